## Inbox and groups

inbox-title = คำถามที่รอตอบ เรียงตามที่ถามบ่อย
inbox-newest = คำถามที่รอตอบ เรียงจากใหม่ไปเก่า
inbox-empty = ไม่มีคำถามที่รอตอบ
inbox-end = ไม่มีคำถามที่ยังไม่ได้ตอบเหลือแล้ว
group-counts = ถาม { $asked } ครั้ง รอตอบ { $waiting }
group-everywhere = ทุกคลิป
group-ignored = ละเว้นไว้
group-automatic = ตอบกลับอัตโนมัติ
asked-in-bot = ถามในบอทนี้
you-replied = คุณตอบกลับว่า:
button-inbox = กล่องคำถาม
button-newest = เรียงจากล่าสุด
button-most-asked = เรียงตามที่ถามบ่อย
button-suggestions = ข้อความตอบกลับที่แนะนำ ({ $count })
button-answer = เขียนคำตอบ
button-see-all = ดูทั้ง { $count } รายการ
button-wrong-group = ผิดกลุ่ม
button-relabel = แก้หมวด
button-skip = ข้าม
button-next = คำถามถัดไป
button-its-group = เปิดกลุ่ม
button-no-reply = ไม่ต้องตอบกลับ
dismissed = นำออกจากรายการรอตอบแล้ว ส่ง /undo เพื่อนำกลับมา

## Answers

type-answer = พิมพ์คำตอบของคุณ
type-answer-in = พิมพ์คำตอบเป็นภาษา{ $language }
type-replacement = พิมพ์ข้อความใหม่ แตะข้อความเดิมเพื่อคัดลอกได้
type-entry-question = พิมพ์คำถามแบบที่ผู้ชมจะถาม
answer-in = คำตอบของคุณ ({ $language }):
answer-saved = บันทึกแล้ว
answer-replaced = บันทึกแล้ว ข้อความเดิมยังอยู่ในประวัติ ส่ง /undo เพื่อนำกลับมาได้
bare-yes-or-no = ⚠ คำตอบนี้ขึ้นต้นด้วยคำตอบรับหรือปฏิเสธสั้นๆ แต่ผู้ชมอาจถามได้ทั้งสองทาง ("ไม่ใส่ได้ไหม" กับ "ต้องใส่ไหม") ตอบเป็นประโยคเต็มจะชัดเจนกว่า
draft-from = ฉบับร่างจากคำตอบของคุณในคลิป { $clip } โปรดตรวจว่าใช้กับคลิปนี้ได้ด้วย:
wording-deleted = ลบแล้ว แต่ยังอยู่ในประวัติ
history-title = ประวัติคำตอบ เรียงจากใหม่ไปเก่า
history-current = ใช้อยู่
button-use-draft = ใช้ฉบับร่าง
button-edit-answer = แก้คำตอบ
button-replace = แก้ข้อ { $number }
button-delete = ลบข้อ { $number }
button-restore = กู้คืนข้อ { $number }
button-add-wording = เพิ่มภาษา{ $language }
button-another-wording = เพิ่มคำตอบอีกแบบ
button-history = ประวัติ

## Arranging groups

button-merge = รวมกับ…
button-split = แยกกลุ่ม
button-rename = เปลี่ยนชื่อ
button-snooze = พักไว้ { $days } วัน
button-ignore = ละเว้น
button-unignore = เลิกละเว้น
button-everywhere = ใช้กับทุกคลิป
button-one-clip = ใช้เฉพาะคลิปนี้
button-take-out = แยกออก { $count } รายการ
button-own-group = แยกเป็นกลุ่มใหม่
button-move = ย้ายไปกลุ่มอื่น
pick-twin = กลุ่มไหนถามเรื่องเดียวกัน หากมีคำตอบทั้งคู่ จะใช้คำตอบของกลุ่มที่คุณเลือก
no-twins = คลิปนี้ไม่มีกลุ่มอื่น
pick-strays = ติ๊กคอมเมนต์ที่ไม่ได้ถามเรื่องนี้
pick-new-group = ควรอยู่กลุ่มไหน
type-title = พิมพ์หัวข้อคำถามตามที่ต้องการ
done-merged = รวมแล้ว
done-split = แยกเป็นกลุ่มใหม่แล้ว
done-moved = ย้ายแล้ว
done-snoozed = พักไว้แล้ว
done-ignored = ละเว้นคำถามนี้แล้ว รวมถึงที่จะถามซ้ำเข้ามาอีก ยังเปิดดูได้ใน /faq
done-unignored = กลับมาอยู่ในกล่องคำถามแล้ว
done-everywhere = จากนี้บอทจะแนะนำคำตอบนี้ในทุกคลิป
done-one-clip = จากนี้บอทจะแนะนำคำตอบนี้เฉพาะในคลิปเดิม
undo-hint = ส่ง /undo เพื่อเลิกทำ
undone = เลิกทำแล้ว: { $change }
change-answer = คำตอบล่าสุดของคุณ
change-delete-answer = การลบคำตอบ
change-rename = การเปลี่ยนชื่อกลุ่ม
change-ignore = การละเว้นกลุ่ม
change-snooze = การพักกลุ่มไว้
change-everywhere = การเลือกคลิปที่ใช้คำตอบ
change-merge = การรวมสองกลุ่ม
change-move = การย้ายคอมเมนต์
change-split = การแยกกลุ่ม
change-rule-out = การปฏิเสธคำตอบสำหรับคอมเมนต์
change-dismiss = การนำคอมเมนต์ออกจากรายการรอตอบ
change-relabel = การแก้หมวดล่าสุด
change-reply = ข้อความตอบกลับที่ยังไม่ได้ส่ง

## Browsing and searching

no-clips = ไม่พบคลิป วางลิงก์ YouTube เพื่อเริ่มติดตาม
pick-clip-faq = เลือกคลิป หากมีหลายคลิป ให้ส่ง /faq ตามด้วยชื่อคลิปบางส่วน
pick-clip-add = จะเพิ่มรายการนี้ในคลิปไหน
pick-clip-publish = จะเผยแพร่ FAQ ของคลิปไหน
pick-clip-forget = จะลบคลิปไหนออกจากบอท
pick-clip-replies = คลิปเหล่านี้มีข้อความตอบกลับของคุณที่ใช้เป็นคำตอบได้
clip-summary = คอมเมนต์: { $comments } · กลุ่ม: { $groups }
rescue-hint = บอทไม่พบคำถามในคอมเมนต์เหล่านี้ หากบอทเข้าใจผิด ให้เปิดคอมเมนต์แล้วแตะ "แก้หมวด"
button-add-entry = เขียนรายการใหม่
type-question = พิมพ์คำถามแบบที่ผู้ชมจะถาม
type-search = พิมพ์คำที่ต้องการค้นหา
ask-nothing = ยังไม่มีคำตอบให้เทียบ
ask-would = บอทจะแนะนำคำตอบนี้จาก { $clip } โอกาสถูก { $chance }%
ask-would-not = บอทจะไม่แนะนำคำตอบใด คำตอบที่ใกล้ที่สุดมาจาก { $clip } มีโอกาสถูก { $chance }% แต่ต้องถึง { $needed }%
ask-closest = คำถามเดิมที่ใกล้เคียงที่สุด:
found-nothing = ไม่พบผลการค้นหา
found-answers = คำตอบ
found-comments = คอมเมนต์

## Digest and figures

digest-title = คำถามใหม่ { $count } ข้อ
digest-rising = ถามกันมากขึ้น
digest-new = รอคำตอบ
digest-suggested = ข้อความตอบกลับที่แนะนำและรอคุณยืนยัน: { $count }
digest-automatic = ส่งอัตโนมัติแล้ว
notice-hazard = 🚨 <b>คอมเมนต์นี้อาจแจ้งเรื่องอาการป่วยหรืออันตราย</b>
stats-title = { $days } วันที่ผ่านมา
stats-asked = คำถาม { $count } ข้อ จัดการแล้ว { $answered }%
stats-saved = ข้อความตอบกลับที่คุณไม่ต้องพิมพ์เอง รวมทั้งหมด: { $count }
stats-posts = โพสต์ที่เกี่ยวข้องกับ "{ $keyword }": { $count }
stats-ideas = ถามบ่อยและยังไม่มีคำตอบ: ไอเดียสำหรับคลิปถัดไป
chart-questions = คำถามรายวัน
chart-posts = โพสต์ที่เกี่ยวข้องรายวัน

## Files
