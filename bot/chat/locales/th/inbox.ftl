## The plan

plan-title = แผนตอบคำถาม
plan = มีคำถามรอตอบ { $waiting } รายการ เขียนแค่ { $answers } คำตอบก็ตอบได้ถึง { $covered } รายการ จากนั้นแตะครั้งเดียวเพื่อเก็บที่เหลือไว้ก่อน
the-rest = ยังรอตอบอีก { $count } รายการ จะตอบทีละข้อหรือเก็บไว้ก่อนก็ได้
health-waiting = ⚠ อาจเกี่ยวกับสุขภาพหรืออันตราย { $count } รายการ แตะ "ตอบทีละข้อ" แล้วจะเห็นก่อน
still-reading = ยังอ่านคอมเมนต์อยู่ จัดกลุ่มแล้ว { $sorted } จาก { $stored } คอมเมนต์
still-sorting = กำลังจัดกลุ่ม เสร็จแล้ว { $sorted } จาก { $stored } คอมเมนต์
page-dealt-with = รายการในหน้านี้จัดการไปแล้ว
button-start-plan = เริ่มตอบ
button-look-again = ดูอีกครั้ง
button-finish = พอแค่นี้
button-tick-all = เลือกทั้งหมด
button-tick-none = ไม่เลือกทั้งหมด
done-regrouped = แยกออกแล้ว ตอนนี้อยู่ในกลุ่มเหล่านี้:
done-regrouping = แยกออกแล้ว อีกสักครู่แต่ละคอมเมนต์จะไปรวมกับคำถามที่เหมือนกัน

## Dismissing

pick-dismissal = จะนำคำถามไหนออกจากกล่องโดยไม่ตอบ ถ้ามีคนถามอีก คำถามนั้นจะกลับมา
pick-clip-dismiss = จะนำคำถามที่รอตอบของคลิปไหนออก
type-day = พิมพ์วันที่เป็น ปี-เดือน-วัน เช่น { $example } (ใช้ พ.ศ. ก็ได้) แล้วบอทจะนับคำถามที่ถามก่อนวันนั้น
asked-before = ถามก่อนวันที่ { $day }
waiting-count = รอตอบ { $count } รายการ
done-dismissed = นำออกแล้ว { $count } รายการ ถ้ามีคนถามอีก คำถามนั้นจะกลับมา
done-put-aside = เก็บไว้ก่อนแล้ว { $count } รายการ ถ้ามีคนถามอีก คำถามนั้นจะกลับมา และเมื่อคุณเขียนคำตอบ บอทจะเสนอให้ตอบผู้ชมเหล่านี้ด้วย
done-brought-back = นำกลับเข้ากล่องคำถามแล้ว { $count } รายการ
change-dismiss-several = การนำคำถามออกจากกล่อง
change-bring-back = การนำคำถามกลับเข้ากล่อง
error-nothing-to-dismiss = ไม่มีรายการที่รอตอบในส่วนนี้
error-not-a-day = อ่านวันที่ไม่ออก โปรดพิมพ์ปีสี่หลัก เดือน และวัน คั่นด้วย -
button-put-aside = เก็บที่เหลือไว้ก่อน ({ $count })
button-suggestions-aside = เก็บข้อความที่แนะนำไว้ก่อน ({ $count })
button-dismiss = ไม่ตอบ
button-dismiss-menu = เลือกนำออก…
button-dismiss-count = นำออก { $count } รายการ
button-dismiss-unticked = ไม่ตอบ { $count } รายการที่ไม่ได้เลือก
button-dismiss-clip = นำคำถามที่รอตอบออก
button-older-than = เก่ากว่า { $days } วัน ({ $count })
button-before-day = ก่อนวันที่…
button-a-clip = ทั้งคลิป…
button-bring-back = นำกลับมา
button-bring-back-count = นำกลับมา { $count } รายการ

## One by one

type-to-reply = พิมพ์ข้อความแล้วบอทจะส่งให้ผู้ชมคนนี้เลย หรือแตะข้อความสำเร็จรูปก็ได้
type-stock = พิมพ์ข้อความที่ใช้ตอบได้หลายคำถาม บอทจะเสนอให้กับคอมเมนต์ภาษาเดียวกัน
stock-title = ข้อความสำเร็จรูป
stock-hint = ข้อความที่มากับบอทจะส่งเป็นภาษาของผู้ชม ส่วนข้อความของคุณเอง { $placeholder } จะแทนด้วยชื่อผู้ชม หรือตัดออกถ้าไม่มีชื่อที่ใช้ได้ ส่ง /undo เพื่อเลิกทำ
greeting-hint = ใส่ { $placeholder } เพื่อทักผู้ชมด้วยชื่อ
stock-description = ดูได้ในคำอธิบายใต้คลิปเลย
stock-in-clip = มีบอกไว้ในคลิปแล้ว ลองย้อนดูได้เลย
stock-not-tried = ขอโทษด้วย แบบนี้ยังไม่เคยลองเลย
change-stock = การแก้ข้อความสำเร็จรูป
error-too-many-stock-replies = มีข้อความสำเร็จรูปได้ไม่เกิน { $limit } ข้อความ โปรดลบออกก่อน
error-only-a-name = ข้อความนี้มีแค่ชื่อผู้ชม โปรดเพิ่มสิ่งที่อยากบอก
button-one-by-one = ตอบทีละข้อ
button-saved-answer = ดูคำตอบที่บันทึกไว้
button-answer-and-save = เขียนคำตอบเก็บไว้ใช้อีก
button-stock = ข้อความสำเร็จรูป
button-add-stock = เพิ่มข้อความ

## Threads

thread-before = ก่อนหน้านี้ในเธรด:
thread-replies = การตอบกลับใต้คอมเมนต์นี้ ({ $count }):
thread-you = คุณ
thread-viewer = ผู้ชม
viewer-replied = มีผู้ชมคนอื่นตอบไว้ว่า:
draft-from-viewer = ฉบับร่างนี้มาจากข้อความของผู้ชมคนอื่น ตรวจดูก่อน เพราะจะส่งในชื่อของคุณ
notice-follow-up = ↩ <b>มีคนตอบต่อจากคำตอบของคุณ</b>
caution-follow-up = ถามต่อจากคำตอบของคุณ
button-see-thread = ดูเธรดนั้น
button-adopt = ใช้ข้อ { $number } เป็นฉบับร่าง
button-viewer-answered = มีผู้ชมตอบแล้ว ปิดได้
button-save-as-answer = บันทึกเป็นคำตอบ
