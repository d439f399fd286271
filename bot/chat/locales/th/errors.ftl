## Access

error-not-allowed = คุณไม่มีสิทธิ์ใช้ส่วนนี้ของบอท
error-not-yours = ปุ่มนี้เป็นของคนอื่น ส่ง /review เพื่อรับปุ่มของคุณเอง
error-private-only = ใช้ได้เฉพาะในแชทส่วนตัวกับบอท
error-groups-only = โปรดส่งคำสั่งนี้ในแชทกลุ่มที่ต้องการให้บอททำงาน
error-unknown-group = บอทยังไม่ได้ทำงานในแชทกลุ่มนี้ ส่ง /here เพื่อตั้งค่า
error-slow-down = ส่งถี่เกินไป โปรดรอสักครู่
error-invitation = ลิงก์นี้หมดอายุหรือถูกใช้แล้ว โปรดขอลิงก์ใหม่
error-invitation-own = คุณเป็นเจ้าของบอทอยู่แล้ว ลิงก์นี้มีไว้ส่งต่อให้คนอื่น
error-last-owner = นำเจ้าของที่เหลืออยู่คนเดียวออกไม่ได้

## Conversation

error-unexpected = บอทขัดข้อง ดูรายละเอียดได้ในบันทึกของเซิร์ฟเวอร์ ข้อมูลที่คุณบันทึกไว้ยังอยู่ครบ
error-unknown-command = ไม่รู้จักคำสั่งนี้ ดูคำสั่งทั้งหมดได้ที่ /help
error-old-button = ปุ่มนี้หมดอายุแล้ว โปรดเปิดหน้านั้นอีกครั้ง
error-gone = รายการนี้ถูกลบหรือเปลี่ยนไปแล้ว
error-edited = บอทไม่รับข้อความที่แก้ไขภายหลัง โปรดส่งเป็นข้อความใหม่
error-text-only = ตรงนี้รับได้เฉพาะข้อความ
error-too-long = ยาวเกินไป ใส่ได้ไม่เกิน { $limit } ตัวอักษร
error-already-handled = คอมเมนต์นี้จัดการไปแล้ว หรือไม่มีคำตอบให้แนะนำแล้ว
error-nothing-to-undo = ไม่มีรายการให้เลิกทำ
error-too-many-wordings = คำตอบหนึ่งเขียนได้ไม่เกิน { $limit } แบบ โปรดลบออกสักแบบก่อน
error-unknown-zone = ไม่รู้จักเขตเวลานี้ ลองพิมพ์ชื่อเมืองใหญ่ใกล้คุณเป็นภาษาอังกฤษ หรือชื่อเขตเวลา เช่น Asia/Tokyo
error-title-form = โปรดตอบกลับด้วยหมายเลขคำถามและหัวข้อใหม่ เช่น 2 แช่แข็งได้ไหม
error-not-published = FAQ นี้ไม่ได้เผยแพร่อยู่
error-too-many-questions = คุณมีคำถามรออยู่ { $limit } ข้อแล้ว โปรดถามใหม่พรุ่งนี้

## Labels and models

error-relabel-what = ส่ง /relabel โดยตอบกลับการ์ด หรือใส่หมายเลขคอมเมนต์ เช่น /relabel 12 tools
error-unknown-label = ไม่มีหมวด "{ $name }" หมวดที่มีคือ { $known }
error-label-taken = มีหมวดชื่อ "{ $name }" อยู่แล้ว
error-label-needed = หมวดนี้ใช้รับคอมเมนต์ที่ไม่เข้าหมวดใดเลย จึงเปลี่ยนชื่อได้ แต่เลิกใช้ไม่ได้
error-too-many-labels = มีได้ไม่เกิน { $limit } หมวด โปรดเลิกใช้หนึ่งหมวดก่อน
error-streams-only = หมวดนี้ใช้กับโพสต์จาก X เท่านั้น
error-nothing-taught = ยังไม่มีการแก้หมวดให้บอทเรียนรู้ เริ่มได้ด้วย /relabel หรือ /review
error-already-retraining = กำลังฝึกโมเดลใหม่อยู่แล้ว
error-retraining-stopped = การฝึกใหม่หยุดกลางคัน อาจเพราะหน่วยความจำไม่พอ บอทจะใช้โมเดลเดิมต่อไป
error-no-such-version = ไม่มีโมเดล { $version } ที่ใช้งานได้

## YouTube

error-not-a-link = ลิงก์นี้ไม่ใช่คลิป เพลย์ลิสต์ หรือช่องบน YouTube, Facebook หรือ Instagram ที่บอทรู้จัก
error-not-watched = บอทไม่ได้ติดตามรายการนี้ ดูรายการที่ติดตามได้ที่ /clips
error-youtube-key = YouTube ไม่รับคีย์นี้ โปรดตรวจว่าคัดลอกมาครบ และเปิดใช้ YouTube Data API ในโปรเจกต์ของคีย์แล้ว ดูขั้นตอนได้ที่ /key
error-youtube-quota = โควตา YouTube วันนี้หมดแล้ว บอทจะทำต่อหลังเที่ยงคืนตามเวลาแปซิฟิก ไม่มีข้อมูลใดหาย
error-youtube-comments-off = รายการนี้ปิดคอมเมนต์อยู่ เปิดได้ใน YouTube Studio หรือส่ง /unwatch เพื่อเลิกติดตาม บอทจะกลับมาดูอีกครั้งภายหลัง
error-youtube-gone = YouTube หารายการนี้ไม่พบ อาจเป็นส่วนตัวหรือถูกลบแล้ว โปรดตรวจลิงก์ หรือส่ง /unwatch เพื่อเลิกติดตาม
error-youtube-page-token = YouTube ส่งคอมเมนต์ต่อจากจุดเดิมไม่ได้ บอทจะอ่านใหม่ตั้งแต่ต้น
error-youtube-busy = YouTube ขอให้เว้นช่วง หรือวันนี้ค้นหาครบโควตาแล้ว โปรดลองใหม่ภายหลัง
error-youtube-unreachable = ติดต่อ YouTube ไม่ได้ โปรดตรวจเครือข่ายของเซิร์ฟเวอร์ เมื่อใช้ได้แล้วบอทจะทำส่วนที่ค้างต่อ
error-youtube-no-answer = YouTube ตอบสนองผิดปกติ โปรดลองใหม่ในอีกสักครู่
error-replies-spent = ตอนนี้โควตาของแพลตฟอร์มไม่พอสำหรับตอบกลับเพิ่ม ข้อความจะรออยู่ใน /outbox และโพสต์เมื่อมีโควตาอีกครั้ง
error-same-text = วันนี้ส่งข้อความเดียวกันในคลิปเดียวไปหลายครั้งแล้ว ซึ่งแพลตฟอร์มจะมองว่าเป็นสแปม ที่เหลือจะส่งพรุ่งนี้ เลี่ยงได้โดยแตะ "แก้คำตอบ" แล้วแตะ "เพิ่มคำตอบอีกแบบ"
error-reply-not-posted = เท่าที่บอททราบ ข้อความตอบกลับนี้ไม่ได้โพสต์อยู่ จึงถอนไม่ได้
error-reply-settled = ข้อความตอบกลับนี้จัดการไปแล้ว
error-auto-not-earned = คำตอบจะตอบกลับอัตโนมัติได้ เมื่อคุณยอมรับคำตอบนั้นตามที่บอทแนะนำ { $count } ครั้งติดกัน

## X

error-x-no-token = นี่ไม่ใช่ลิงก์ YouTube หากต้องการติดตามเป็นคีย์เวิร์ดบน X โปรดตั้งค่า CLIPFAQ_X_TOKEN บนเซิร์ฟเวอร์ก่อน
error-x-token = X ไม่รับโทเค็นนี้ โปรดตรวจ CLIPFAQ_X_TOKEN บนเซิร์ฟเวอร์
error-x-credit = บัญชี X เครดิตหมดแล้ว เติมได้ใน developer console ของ X
error-x-query = X ไม่รับคีย์เวิร์ดนี้ ลองใช้คำที่สั้นลงและไม่มีอักขระพิเศษ
error-x-busy = X ขอให้เว้นช่วง บอทจะลองใหม่เมื่อ X อนุญาต
error-x-unreachable = ติดต่อ X ไม่ได้ บอทจะลองใหม่ในอีกสักครู่

## Files. Nothing is stored when one of these is shown.

error-upload-too-big = Telegram ให้บอทดาวน์โหลดได้ไม่เกิน 20 MB โปรดแบ่งไฟล์ หรือใช้ clipfaq import บนเซิร์ฟเวอร์
error-upload-failed = ดาวน์โหลดไฟล์จาก Telegram ไม่สำเร็จ โปรดส่งอีกครั้ง
error-too-few-rows = ต้องมีอย่างน้อย 2 หมวด และข้อความที่ไม่ซ้ำกัน { $folds } ข้อความ

## Running it

error-job-failed = งานนี้ล้มเหลวซ้ำหลายครั้ง ดูรายละเอียดได้ในบันทึกของเซิร์ฟเวอร์ และใช้ clipfaq doctor ตรวจสาเหตุที่พบบ่อยได้ บอทจะลองต่อไปโดยไม่แจ้งซ้ำ
error-setting-not-number = { $name } ต้องเป็นจำนวนเต็มที่มากกว่าศูนย์ ไม่ใช่ "{ $value }"
error-set-in-environment = { $name } ตั้งไว้ในตัวแปรสภาพแวดล้อม (environment) ของเซิร์ฟเวอร์ จึงต้องแก้ที่นั่น
error-file-exists = มี { $name } อยู่แล้ว โปรดใช้ชื่ออื่น
error-not-a-backup = { $name } ไม่ใช่ไฟล์สำรองของ clipfaq หรือไฟล์เสียหาย ข้อมูลเดิมไม่เปลี่ยนแปลง
error-stop-first = โปรดหยุด clipfaq run และคำสั่ง clipfaq อื่นทั้งหมดก่อนกู้คืนข้อมูล
