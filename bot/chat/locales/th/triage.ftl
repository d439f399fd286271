## Hiding and removing

caution-spam = อาจเป็นสแปม
caution-may-matter = คุณเคยตอบแล้ว หรือเป็นการแจ้งปัญหา
not-posted-taken-down = คอมเมนต์นั้นถูกซ่อนหรือลบไปแล้ว
not-posted-own-comment = คอมเมนต์นั้นเป็นของคุณเอง
notice-not-moderated = <b>ซ่อน ลบ หรือเลิกซ่อนบางคอมเมนต์ไม่ได้:</b> { $reason }
error-moderation-spent = โควตาวันนี้ไม่พอให้ซ่อนหรือลบคอมเมนต์เพิ่ม รายการจะรอในคิวส่งจนกว่าโควตาจะเริ่มรอบใหม่
change-take-down = การซ่อนหรือลบคอมเมนต์
change-show-again = การเลิกซ่อนคอมเมนต์

## Spam

button-spam = 🚫 สแปม ({ $count })
spam-title = คอมเมนต์ที่อาจเป็นสแปม: { $count } รายการ
spam-hint = คอมเมนต์ที่ซ่อนไว้นำกลับมาแสดงได้ และเจ้าของคอมเมนต์ยังโพสต์ใหม่ได้
spam-ticks = บอทเลือกไว้ให้เฉพาะรายการที่มีคนระบุว่าเป็นสแปมหรือใช้ชื่อเลียนแบบช่อง รายการอื่นโปรดอ่านก่อนเลือก
spam-by-hand = บอทซ่อนได้เฉพาะในคลิปของคุณเอง หลังเชื่อมต่อด้วย /connect แตะตัวเลขเพื่อเปิดคอมเมนต์และจัดการเองได้
spam-copies = โพสต์ซ้ำ { $count } ครั้ง
spam-impostor = 🎭 ใช้ชื่อเลียนแบบช่อง
no-spam = ไม่มีสแปมที่รอจัดการ
button-hide = ซ่อน { $count } รายการ
button-remove = ลบ { $count } รายการ…
button-not-spam = ไม่ใช่สแปม ({ $count })
button-leave-all = ปล่อยไว้ทั้ง { $count } รายการ
closed-spam-done = คอมเมนต์ยังแสดงตามเดิม และไม่อยู่ในรายการที่รอแล้ว
confirm-removal = <b>ลบ { $count } คอมเมนต์นี้ถาวรไหม</b> การตอบกลับใต้คอมเมนต์จะหายไปด้วย และบอทกู้คืนไม่ได้ บัญชีที่โพสต์:
confirm-removal-ban = หากแบน ทุกคอมเมนต์ที่บัญชีเหล่านี้โพสต์ในช่องของคุณต่อจากนี้จะไม่แสดง <b>บอทยกเลิกการแบนไม่ได้</b> ต้องไปยกเลิกในการตั้งค่าของแพลตฟอร์มเอง
button-remove-and-ban = ลบและแบน
button-remove-only = ลบอย่างเดียว
queued-hide = จะซ่อน { $count } คอมเมนต์ในอีก { $seconds } วินาที
queued-remove = จะลบ { $count } คอมเมนต์ในอีก { $seconds } วินาที
queued-ban = จะลบ { $count } คอมเมนต์และแบนผู้โพสต์ในอีก { $seconds } วินาที
queued-show = จะเลิกซ่อน { $count } คอมเมนต์ในอีก { $seconds } วินาที
left-as-they-are = ข้ามไป { $count } คอมเมนต์ เพราะถูกแก้ไข จัดการไปแล้ว หรือบอทไม่มีสิทธิ์จัดการ
button-hidden = คอมเมนต์ที่ซ่อนไว้
hidden-title = ซ่อนไว้ในช่วง 60 วันที่ผ่านมา
nothing-hidden = ไม่มีคอมเมนต์ที่ซ่อนไว้
text-not-kept = (ไม่ได้เก็บข้อความไว้แล้ว)
button-show-again = เลิกซ่อน { $count } รายการ

## Harm

button-harm = ⚠ แจ้งอันตราย ({ $count })
harm-title = ผู้ชมที่แจ้งว่าเจ็บป่วยหรือเกิดอันตราย
harm-hint = แตะตัวเลขเพื่ออ่านทั้งหมดและตอบกลับ
no-harm = ไม่มีการแจ้งอันตรายที่รอจัดการ
button-harm-done = จัดการแล้ว ({ $count })
closed-harm-done = บันทึกว่าจัดการแล้ว

## Mistakes and requests

button-mistakes = 🛠 แจ้งจุดผิด ({ $count })
button-ideas = 💡 ไอเดียคลิป ({ $count })
button-all-ideas = 💡 คลิปที่ผู้ชมขอมา
mistakes-title = จุดผิดที่ผู้ชมแจ้งมา
requests-title = ไอเดียคลิปถัดไป เรียงตามจำนวนคนที่ขอ
no-mistakes = ไม่มีการแจ้งจุดผิดที่รอตรวจ
no-requests = ไม่มีคำขอคลิปที่ค้างอยู่
mistake-viewers = ผู้ชม { $count } คนแจ้งเรื่องนี้
request-viewers = ผู้ชม { $count } คนขอมา
theme-clips = จาก { $count } คลิป
theme-new = ใหม่
button-all-done = จัดการครบแล้ว
button-noted = รับทราบ
button-mistake-done = จัดการแล้ว
button-request-done = เอาออกจากรายการ
button-no-mistake = ไม่ใช่การแจ้งจุดผิด
button-no-request = ไม่ใช่คำขอคลิป
button-reply-to-all = ตอบผู้ชมกลุ่มนี้
type-theme-reply = พิมพ์ข้อความตอบผู้ชมกลุ่มนี้ คุณจะได้ตรวจรายชื่อผู้รับก่อนส่ง
closed-mistake-done = บันทึกว่าจัดการแล้ว หากมีคนแจ้งอีกจะกลับมาแสดง
closed-request-done = เอาออกจากรายการแล้ว หากมีคนขออีกจะกลับมาแสดง
closed-request-noted = เอาออกจากรายการที่รอแล้ว ยังดูอันดับได้ที่ /stats
unflagged = ขอบคุณ บอทจะนำไปเรียนรู้
change-close-concerns = การเอาคอมเมนต์ออกจากรายการ
digest-impostor = 🎭 <b>มีคนใช้ชื่อคล้ายช่องมาคอมเมนต์</b> ดูได้ที่ปุ่มสแปม
digest-proposals = ผู้ช่วยเสนอคำตอบเข้ามา

## Flags and progress in /review

button-flag = ติดป้าย…
review-flag = คอมเมนต์นี้เข้าข่ายข้อไหน ข้อที่มีจุดคือป้ายปัจจุบัน
flag-harm = มีคนเจ็บหรือป่วย
flag-health = ถามเรื่องสุขภาพ
flag-mistake = แจ้งจุดผิดในคลิป
flag-request = ขอคลิปใหม่
flag-spam = สแปม
flag-none = ไม่เข้าข่ายข้อใด
reflagged = เปลี่ยนป้ายเป็น "{ $flag }" แล้ว
change-flag = การแก้ป้ายของคอมเมนต์
review-progress = รอบนี้ตรวจแล้ว { $done } · เหลือ { $left }
review-given = คุณตรวจไปแล้วทั้งหมด { $count }

## Answers that helpers propose

button-propose-answers = เสนอคำตอบ
type-proposal = พิมพ์คำตอบที่จะเสนอ จะไม่มีการส่งจนกว่าเจ้าของช่องจะเลือกใช้
nothing-to-propose = ตอนนี้ไม่มีคำถามอื่นที่ต้องการคำตอบ
proposal-passed-on = ขอบคุณ เจ้าของช่องจะเข้ามาตรวจดู
error-answered-meanwhile = คำถามนี้มีคำตอบไปแล้ว
button-proposals = 🤝 ผู้ช่วยเสนอ ({ $count })
proposed-by = { $name } เสนอคำตอบนี้ โปรดตรวจก่อนนำไปใช้:
button-save-proposal = ใช้เป็นคำตอบ
button-discard = ไม่ใช้
proposal-discarded = ตัดคำตอบที่เสนอมาออกแล้ว
no-proposals = ไม่มีคำตอบจากผู้ช่วยที่รอตรวจ
change-discard-proposal = การตัดคำตอบที่ผู้ช่วยเสนอ

## Viewers

viewer-nearest = ไม่พบคำตอบที่ตรงกับคำถาม คำถามที่ใกล้เคียงที่สุดคือ
viewer-not-passed-on = หากไม่มีข้อไหนตรง แตะปุ่มด้านล่างเพื่อส่งคำถามให้ครีเอเตอร์
button-ask-creator = ส่งคำถามให้ครีเอเตอร์
viewer-courtesy = 😊 มีคำถามเมื่อไร พิมพ์มาได้เลย

## The inbox

only-concerns-left = ไม่มีคำถามที่รอตอบแล้ว เหลือเพียงรายการเหล่านี้
