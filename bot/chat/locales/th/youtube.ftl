## Watching

type-link = วางลิงก์คลิป เพลย์ลิสต์ หรือช่อง หรือพิมพ์ @handle ของช่อง
now-watching = เริ่มติดตาม <b>{ $title }</b> แล้ว บอทกำลังอ่านคอมเมนต์ และจะส่งสรุปครั้งเดียวเมื่อจัดเสร็จ
already-watching = บอทติดตาม <b>{ $title }</b> อยู่
unwatched = เลิกติดตาม <b>{ $title }</b> แล้ว คำถามและคำตอบของคุณยังอยู่ใน /faq
watching-nothing = ไม่มีรายการที่ติดตามอยู่
keyword-cost = ติดตาม "{ $keyword }" บน X ไหม X คิดเงินทุกโพสต์ที่อ่าน บอทจะอ่านไม่เกินวันละ { $posts } โพสต์ เปลี่ยนได้ที่ /settings
notice-progress = กำลังอ่าน <b>{ $title }</b> ได้ { $comments } คอมเมนต์แล้ว
notice-summary =
    จัดคอมเมนต์ของ <b>{ $title }</b> เสร็จแล้ว
    คลิป: { $clips } · คอมเมนต์: { $comments } · คำถาม: { $questions } · กลุ่ม: { $groups }
feed-clip = คลิป
feed-playlist = เพลย์ลิสต์
feed-channel = ช่อง
feed-keyword = คีย์เวิร์ดบน X
feed-current = อ่านถึงล่าสุดแล้ว
feed-reading = กำลังอ่านย้อนหลัง
feed-problem = ⚠ อ่านไม่ได้
comment-count = คอมเมนต์: { $count }
confirm-forget = ลบ <b>{ $clip }</b> พร้อม { $comments } คอมเมนต์ กลุ่มทั้งหมด และ<b>คำตอบของคุณในกลุ่มเหล่านั้น</b>ไหม ลบแล้วกู้คืนไม่ได้ คำตอบที่ใช้กับทุกคลิปจะยังอยู่ และไม่มีอะไรเปลี่ยนบนแพลตฟอร์ม
forgotten = ลบแล้ว ข้อมูลจะยังอยู่ในไฟล์สำรองรายวันอีกไม่เกิน 7 วัน
button-watch = ติดตาม
button-watch-keyword = ติดตามบน X
button-unwatch = เลิกติดตาม
button-unwatch-named = เลิกติดตาม: { $title }
button-browse = ดูรายการคลิป
button-erase = ลบ
button-keep = เก็บไว้

## Past replies

past-replies-title = คุณเคยตอบคอมเมนต์เหล่านี้ไว้ ติ๊กรายการที่ต้องการเก็บเป็นคำตอบ
past-reply-personal = ⚠ ข้อความนี้มีชื่อคนหรือวันที่ โปรดแก้ก่อน
no-past-replies = ไม่มีข้อความตอบกลับเก่าเหลือให้ดูแล้ว
answers-adopted = บันทึกแล้ว { $count } คำตอบ
button-past-replies = ใช้ข้อความที่เคยตอบ
button-save-answers = บันทึก { $count } คำตอบ
button-edit-numbered = แก้ข้อ { $number }

## Replying

offer-answer = ข้อความตอบกลับที่แนะนำ (มั่นใจ { $chance }%):
offer-own-words = ข้อความตอบกลับของคุณ เฉพาะคอมเมนต์นี้:
offer-refused = บอทจะไม่แนะนำคำตอบนั้นกับคอมเมนต์นี้อีก
suggestions-title = <b>ข้อความตอบกลับที่แนะนำ</b> ตอบกลับรายการที่ติ๊กไว้ไหม
reply-to-ticked = ตอบกลับรายการที่ติ๊กไว้ไหม
no-suggestions = ไม่มีข้อความตอบกลับที่รอคุณยืนยัน
nobody-waiting = ตอนนี้ไม่มีใครรอคำตอบนี้ บอทจะแนะนำเมื่อมีคนถาม
type-edited = พิมพ์ข้อความตอบกลับสำหรับคอมเมนต์นี้ แตะข้อความที่แนะนำเพื่อคัดลอกได้ คำตอบที่บันทึกไว้จะไม่เปลี่ยน
type-own-words = พิมพ์ข้อความตอบกลับ บอทจะส่งถึงคนนี้คนเดียว และไม่บันทึกเป็นคำตอบ
caution-health = เรื่องสุขภาพ โปรดอ่านก่อน
caution-doubtful = อาจถามเรื่องอื่น
caution-language = ยังไม่มีคำตอบภาษา{ $language }
caution-old = เก่ากว่า 30 วัน
caution-asks-more = ถามเรื่องอื่นที่ยังไม่มีคำตอบด้วย
goes-out-posted = จะโพสต์ในนาม <b>{ $account }</b> วันนี้ตอบกลับได้อีก { $left } ครั้ง
goes-out-by-hand = คุณจะได้ข้อความไว้คัดลอกพร้อมลิงก์ เมื่อ /connect แล้ว บอทจะโพสต์ในคลิปของคุณให้เอง
goes-out-to-viewer = บอทจะส่งให้ผู้ชมทาง Telegram
copy-this = แตะเพื่อคัดลอก:
copy-to = แล้ววางเพื่อตอบกลับ { $count } คอมเมนต์ต่อไปนี้:
replies-queued = มีข้อความตอบกลับรอส่ง { $count } รายการ จะเริ่มส่งในอีก { $seconds } วินาที
offers-out-of-date = ข้ามไป { $count } รายการ เพราะจัดการไปแล้ว หรือคอมเมนต์หรือคำตอบเปลี่ยนไป
replies-stopped = หยุดส่งข้อความตอบกลับแล้ว { $count } รายการ
too-late-to-stop = ส่งไปหรือหยุดไปก่อนแล้ว { $count } รายการ
posted-with-old-answer = คอมเมนต์ที่ตอบไปแล้วด้วยข้อความเดิม: { $count }
updating-posted = ข้อความตอบกลับที่จะอัปเดต: { $count }
button-use = ใช้
button-edit = แก้ไข
button-not-this = ไม่ใช่อันนี้
button-not-this-part = ไม่ใช่ส่วนที่ { $number }
button-answer-other = ตอบอีกคำถาม
button-reply-once = ตอบกลับแค่คนนี้
button-reply-to = ตอบกลับ { $count } รายการ
button-reply-waiting = ตอบคอมเมนต์ที่รออยู่ ({ $count })
button-more-waiting = อีก { $count } รายการ
button-only-save = บันทึกอย่างเดียว
button-copy = คัดลอกข้อความ
button-open = เปิดคอมเมนต์
button-undo = เลิกทำ
button-update-posted = อัปเดต { $count } รายการ

## The outbox

outbox-account = โพสต์ในนาม <b>{ $account }</b>
outbox-no-account = ยังไม่ได้เข้าสู่ระบบ บอทจึงไม่โพสต์อะไร ส่ง /connect เพื่อเข้าสู่ระบบ
outbox-counts = รอส่ง: { $queued } · โพสต์แล้ว: { $posted } · YouTube ไม่แสดง: { $hidden } · ไม่ทราบผล: { $unknown }
outbox-quota-youtube = โควตา YouTube วันนี้เหลือ { $left } จาก { $allowance } หน่วย พอตอบกลับได้ { $replies } ครั้ง โควตาจะเริ่มใหม่ตอนเที่ยงคืนตามเวลาแปซิฟิก
posting-is-paused = ⏸ พักการโพสต์อยู่ ส่ง /resume เพื่อโพสต์ต่อ
posting-resumed = เริ่มโพสต์ต่อแล้ว ข้อความตอบกลับที่รอส่ง: { $count }
notice-unknown-reply = ไม่แน่ใจว่าข้อความตอบกลับนี้ไปถึงแพลตฟอร์มหรือไม่ บอทหาไม่พบ แต่แพลตฟอร์มอาจซ่อนไว้ โปรดเปิดดูที่คอมเมนต์ หากโพสต์อีกครั้งแล้วข้อความแรกปรากฏขึ้น จะซ้ำเป็นสองข้อความ
notice-hidden-reply = แพลตฟอร์มรับข้อความตอบกลับนี้แล้ว แต่ไม่แสดงให้ผู้ชมเห็น มักเกิดเมื่อมีลิงก์หรือข้อความซ้ำ บอทจะไม่โพสต์อีก
notice-not-changed = แพลตฟอร์มไม่ยอมให้แก้หรือลบข้อความตอบกลับนี้ โปรดทำด้วยตัวเอง
notice-not-posted = <b>บอทไม่ได้โพสต์ข้อความตอบกลับ:</b> { $reason }
not-posted-gone = คอมเมนต์ถูกลบหรือมองไม่เห็นแล้ว
not-posted-already-replied = คุณตอบกลับคอมเมนต์นั้นไปแล้ว
not-posted-not-own-clip = ไม่ได้ติดตามคลิปนี้แล้ว หรือไม่ใช่คลิปของช่องที่เชื่อมต่อไว้
not-posted-closed = คอมเมนต์นี้ไม่เปิดให้ตอบกลับ
not-posted-edited = ผู้ชมแก้ไขคอมเมนต์ จึงนำกลับเข้ากล่องคำถามแล้ว
not-posted-answer-changed = คำตอบเปลี่ยนไป จึงนำคอมเมนต์กลับเข้ากล่องคำถามแล้ว
not-posted-withdrawn = การอนุมัติถูกถอนแล้ว
not-posted-refused = แพลตฟอร์มปฏิเสธ จึงนำคอมเมนต์กลับเข้ากล่องคำถามแล้ว
reply-sent-again = บอทจะตรวจใต้คอมเมนต์นั้นอีกครั้ง แล้วจึงโพสต์
reply-left = ปล่อยไว้ตามเดิม บอทจะไม่โพสต์อีก
retracting = กำลังถอนข้อความตอบกลับนั้น และคำตอบนี้จะไม่ตอบกลับอัตโนมัติอีก
button-pause = พักการโพสต์
button-resume = โพสต์ต่อ
button-leave-it = ปล่อยไว้
button-post-again = โพสต์อีกครั้ง
button-retract = ถอนข้อ { $number }

## Replying automatically

automatic-earned = คุณยอมรับคำตอบนี้หลายครั้งติดกันแล้ว หากต้องการ บอทโพสต์ให้โดยไม่ต้องถามก่อนได้
automatic-consent =
    <b>อนุญาตให้บอทโพสต์คำตอบนี้ในนาม { $account } โดยไม่ถามคุณก่อนไหม</b>
    บอทจะโพสต์เฉพาะเมื่อมั่นใจมาก ไม่เกินวันละ { $most } ครั้งรวมทุกคำตอบ และจะไม่ตอบกลับคอมเมนต์ที่เก่า พูดถึงสุขภาพ หรือเป็นภาษาอื่น แต่บอทก็ยังผิดพลาดได้ และข้อความตอบกลับจะแสดงต่อสาธารณะในนามของคุณ
    ทุกข้อความจะแสดงในสรุปคำถามพร้อมปุ่ม "ถอน" ส่ง /pause เพื่อพักการโพสต์ทั้งหมด และหากแก้คำตอบ การตอบกลับอัตโนมัติของคำตอบนี้จะปิดลง
automatic-on = คำตอบนี้จะตอบกลับอัตโนมัติแล้ว
automatic-off = คำตอบนี้จะกลับมารอคุณยืนยันก่อนส่ง
button-automatic = ตอบกลับอัตโนมัติ…
button-automatic-off = ปิดตอบกลับอัตโนมัติ
button-consent = ยินยอมให้โพสต์แทน
