## Publishing

nothing-to-publish = คลิปนี้ยังไม่มีคำตอบให้เผยแพร่
publish-preview = ผู้ชมจะเห็นคำถามที่ติ๊กไว้พร้อมคำตอบของคุณ หัวข้ออาจเป็นคำพูดของผู้ชมเอง หากต้องการเปลี่ยน ให้ตอบกลับข้อความนี้ด้วยหมายเลขและหัวข้อใหม่
for-pinned-comment = สำหรับคอมเมนต์ปักหมุด (ใส่ได้ { $count } จาก { $total } คำถาม):
for-description = สำหรับคำอธิบายคลิป (ใส่ได้ { $count } จาก { $total } คำถามในพื้นที่ครึ่งหนึ่ง):
published =
    เผยแพร่แล้ว ผู้ชมเปิดดูและถามได้ที่:
    { $link }
unpublished = เลิกเผยแพร่แล้ว ลิงก์นี้ใช้ไม่ได้อีก
notice-stale-faq = คำตอบของ <b>{ $clip }</b> เปลี่ยนไปหลังจากเผยแพร่ ข้อความที่คุณปักหมุดไว้จึงอาจไม่เป็นปัจจุบัน
button-publish = เผยแพร่ FAQ
button-publish-count = เผยแพร่ { $count } ข้อ
button-unpublish = เลิกเผยแพร่

## What viewers see

viewer-welcome = เลือกหัวข้อ หรือพิมพ์คำถามได้เลย
viewer-similar = ครีเอเตอร์เคยตอบคำถามที่คล้ายกันไว้:
viewer-not-answered = คำถามนี้ยังไม่มีคำตอบ บอทส่งต่อให้แล้ว และจะแจ้งที่นี่เมื่อครีเอเตอร์ตอบกลับ
viewer-you-asked = คุณถามว่า:
viewer-answer = คำตอบจากครีเอเตอร์:
button-not-my-question = ไม่ตรงกับที่ถาม
button-all-questions = ทุกหัวข้อ

## The exported page
