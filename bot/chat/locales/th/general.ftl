# Messages are Telegram HTML, except buttons and commands, which are plain text.

language-th = ไทย
language-ko = เกาหลี
language-en = อังกฤษ
language-und = ภาษาที่ระบุไม่ได้
language-zxx = ทุกภาษา
label-how_to = วิธีทำ
label-ingredients = วัตถุดิบ
label-tools = อุปกรณ์
label-general = ทั่วไป
label-other = อื่นๆ
label-irrelevant = ไม่เกี่ยวข้อง
channel-wide = ทุกคลิป
cancelled = ยกเลิกแล้ว
button-back = กลับ
button-confirm = ยืนยัน
button-not-now = ไว้ก่อน
button-more = เพิ่มเติม…

## Welcome and help

welcome-owner = <b>คุณเป็นเจ้าของบอทนี้</b> บอทจะหาคำถามใต้คลิปของคุณและรวมคำถามที่ซ้ำกันเป็นกลุ่ม คุณจึงตอบแค่กลุ่มละครั้ง
welcome-applicant = ขอบคุณ คุณจะเป็นเจ้าของร่วมเมื่อเจ้าของยืนยันแล้ว
welcome-helper = ขอบคุณที่มาช่วย บอทจะแสดงคอมเมนต์ให้ดู แล้วคุณแตะเลือกหมวดที่ตรง
paste-a-link = วางลิงก์คลิป เพลย์ลิสต์ หรือช่องของคุณ แล้วบอทจะติดตามคอมเมนต์ให้
loose-text = หากจะตอบคำถาม ให้ตอบกลับการ์ดของคำถามนั้น หรือแตะ "เขียนคำตอบ" ใน /inbox หากจะติดตามคลิป ให้วางลิงก์ ดูคำสั่งอื่นได้ที่ /help
help-owner = วางลิงก์ YouTube เพื่อเริ่มติดตาม ตอบคำถามได้โดยแตะคำถามใน /inbox หรือตอบกลับการ์ดของคำถามนั้น บอทจะไม่โพสต์อะไรถ้าคุณไม่ได้สั่ง
help-helper = คุณเป็นผู้ช่วยจัดหมวดคอมเมนต์ หากหมวดผิด ให้ตอบกลับการ์ดนั้นด้วย /relabel
help-viewer = บอทนี้เป็นบอทส่วนตัว หากครีเอเตอร์ให้ลิงก์ FAQ ไว้ โปรดเปิดลิงก์นั้น

## The command menu

command-inbox = คำถามที่รอตอบ เรียงตามที่ถามบ่อย
command-suggestions = ข้อความตอบกลับที่รอคุณยืนยัน
command-faq = ดูคลิป หมวด และกลุ่ม
command-undo = เลิกทำสิ่งที่เปลี่ยนล่าสุด
command-add = เขียนรายการ FAQ เอง
command-ask = ลองถามดูว่าจะได้คำตอบไหน
command-find = ค้นหาคอมเมนต์และคำตอบ
command-watch = ติดตามคลิป เพลย์ลิสต์ ช่อง หรือคีย์เวิร์ด
command-search = ค้นหาคลิปบน YouTube
command-clips = รายการที่ติดตามอยู่
command-unwatch = เลิกติดตาม
command-forget = ลบคลิปและคำตอบออกจากบอท
command-replies = ใช้ข้อความที่เคยตอบไว้เป็นคำตอบ
command-publish = เผยแพร่ FAQ ของคลิปให้ผู้ชม
command-relabel = แก้หมวด
command-review = เลือกหมวดให้คอมเมนต์ที่บอทไม่แน่ใจ
command-retrain = ให้บอทเรียนรู้จากการแก้ไขทันที
command-labels = เพิ่ม เปลี่ยนชื่อ หรือเลิกใช้หมวด
command-stats = สถิติและไอเดียสำหรับคลิปถัดไป
command-outbox = ข้อความตอบกลับที่รอส่ง และโควตาวันนี้
command-pause = พักการโพสต์ทั้งหมด
command-resume = เริ่มโพสต์ต่อ
command-key = ตั้งค่าคีย์ YouTube
command-connect = เข้าสู่ระบบเพื่อโพสต์ข้อความตอบกลับ
command-disconnect = ยกเลิกการเชื่อมต่อบัญชี
command-people = เจ้าของร่วมและผู้ช่วย
command-settings = ภาษา สรุปคำถาม และช่วงงดแจ้งเตือน
command-cancel = ยกเลิกสิ่งที่กำลังพิมพ์
command-help = วิธีใช้งาน

## Settings

settings-title = การตั้งค่า
setting-language = ภาษา: { $value }
setting-pace = สรุปคำถาม: { $value }
setting-zone = เขตเวลา: { $value }
setting-quiet = งดแจ้งเตือน: { $value }
setting-posts = อ่านโพสต์ X วันละ: { $value }
choose-language = ต้องการให้บอทใช้ภาษาใดกับคุณ
choose-pace = ให้บอทแจ้งคำถามใหม่ได้บ่อยที่สุดแค่ไหน
choose-zone = เลือกเขตเวลา หรือพิมพ์ชื่อเมืองใหญ่ที่ใกล้ที่สุดเป็นภาษาอังกฤษ เช่น Tokyo
choose-quiet = ให้งดส่งสรุปคำถามช่วงไหน หากมีคนแจ้งเรื่องอาการป่วยหรืออันตราย บอทยังจะแจ้งทันที
choose-posts = X คิดเงินทุกโพสต์ที่อ่าน ให้อ่านได้ไม่เกินวันละกี่โพสต์
language-of-telegram = ตาม Telegram
pace-minutes = ทุก { $count } นาที
pace-hours = ทุก { $count } ชั่วโมง
quiet-none = ไม่มี
button-people = ทีมงาน
button-labels = หมวด
button-outbox = คิวส่ง
button-key = คีย์ YouTube
button-connect = เข้าสู่ระบบ YouTube

## People

role-owner = เจ้าของ
role-helper = ผู้ช่วย
role-banned = ถูกแบน
helper-record = โหวต { $votes } ครั้ง ตรงกับคุณ { $agreed } จาก { $judged } ครั้ง
people-hint = หากจะใช้บอทในแชทกลุ่ม ให้เพิ่มบอทเข้าไป แล้วส่ง /here ในนั้น
button-invite-owner = เชิญเจ้าของร่วม
button-invite-helpers = เชิญผู้ช่วย
button-remove-owner = นำ { $name } ออก
button-remove-helper = แบน { $name }
button-remove-banned = ปลดแบน { $name }
button-close-chat = เลิกใช้ใน { $name }
button-refuse = ปฏิเสธ
invitation-owner =
    ส่งลิงก์นี้ให้เจ้าของร่วม ใช้ได้ครั้งเดียวภายใน 24 ชั่วโมง และบอทจะขอให้คุณยืนยันอีกครั้ง
    { $link }
invitation-helpers =
    ทุกคนที่เปิดลิงก์นี้ภายใน 7 วันจะโหวตหมวดได้ แต่ทำอย่างอื่นไม่ได้ หากสร้างลิงก์ใหม่ ลิงก์นี้จะใช้ไม่ได้อีก
    { $link }
notice-applicant = { $name } เปิดคำเชิญของคุณแล้ว เจ้าของร่วมทำได้ทุกอย่างเหมือนคุณ รวมถึงโพสต์ในนามของคุณ ยืนยันไหม
notice-made-owner = คุณเป็นเจ้าของร่วมแล้ว เริ่มได้ที่ /inbox
applicant-accepted = { $name } เป็นเจ้าของร่วมแล้ว
applicant-refused = ปฏิเสธคำขอเป็นเจ้าของร่วมของ { $name } แล้ว
confirm-remove-owner = นำ { $name } ออกจากการเป็นเจ้าของไหม คำตอบที่เขาเขียนไว้จะยังอยู่ หากมีแชทกลุ่มของทีม โปรดนำเขาออกจากที่นั่นด้วย
confirm-ban = แบน { $name } และถอนโหวตทั้งหมดของเขาไหม
person-removed = { $name } ไม่มีสิทธิ์ในบอทนี้แล้ว
ban-lifted = เชิญ { $name } ได้อีกครั้งแล้ว หากเขากลับมา โหวตเดิมจะนับอีกครั้ง
here-question = แชทกลุ่มนี้ใช้ทำอะไร สมาชิกทุกคนจะอ่านสิ่งที่บอทส่งมาที่นี่ได้
button-use-for-team = ทีม: รับสรุปคำถาม
button-use-for-labelling = ให้ทุกคนโหวตหมวด
opened-for-team = จากนี้สรุปคำถามจะส่งมาที่นี่ เฉพาะเจ้าของเท่านั้นที่สั่งงานได้
opened-for-labelling = ทุกคนที่นี่ส่ง /review เพื่อโหวตหมวดได้แล้ว
purpose-team = แชทกลุ่มของทีม
purpose-labelling = แชทกลุ่มโหวตหมวด
