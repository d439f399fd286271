## Drafts on a card

draft-from-description = ฉบับร่างจากคำอธิบายคลิป:
button-use-draft-n = ใช้ฉบับร่างที่ { $number }
notice-lines-changed = คำอธิบายของคลิป <b>{ $clip }</b> มีการแก้ไข คำตอบที่บันทึกไว้ต่อไปนี้อ้างอิงบรรทัดที่ไม่มีแล้ว โปรดตรวจอีกครั้ง ระหว่างนี้บอทจะไม่ใช้คำตอบเหล่านี้ตอบอัตโนมัติ
line-was = เดิม: { $line }
line-is = ตอนนี้: { $line }

## Questions on several clips

asked-elsewhere = มีคนถามแบบนี้ในอีก { $clips } คลิป รอคำตอบอยู่ { $waiting } คอมเมนต์
button-answer-once = ตอบครั้งเดียวใช้หลายคลิป
button-recurring = คำถามที่พบในหลายคลิป
recurring-title = คำถามที่พบในหลายคลิป
recurring-counts = { $clips } คลิป รอตอบ { $waiting } คอมเมนต์
nothing-recurs = ตอนนี้ไม่มีคำถามที่รอตอบซ้ำกันหลายคลิป
pick-clips-for = เลือกคลิปที่ใช้คำตอบเดียวกันได้ หรือตอบสำหรับทุกคลิป
more-clips-ask = และอีก { $count } รายการ
button-for-ticked-clips = ตอบ { $count } คลิปที่เลือก
button-for-all-clips = ตอบสำหรับทุกคลิป
type-answer-for-clips = พิมพ์คำตอบสำหรับ { $count } คลิปที่เลือก
type-answer-for-all-clips = พิมพ์คำตอบได้เลย บอทจะแนะนำคำตอบนี้ในทุกคลิป รวมถึงคลิปใหม่ด้วย
saved-on-clips = บันทึกให้ { $count } คลิปที่เลือกแล้ว

## The owner's language model

button-draft = ร่างคำตอบ
button-translate = แปล
button-notes = ร่างจากที่ฉันพิมพ์
model-at-work = กำลังถามโมเดลภาษาของคุณ… ระหว่างนี้ทำอย่างอื่นต่อได้เลย
type-notes = พิมพ์คำตอบสั้นๆ เป็นภาษาใดก็ได้ บอทจะส่งให้โมเดลภาษาของคุณเรียบเรียง
type-edited-draft = แตะฉบับร่างเพื่อคัดลอก แก้ตามต้องการ แล้วส่งกลับมา
draft-from-model = ฉบับร่างที่โมเดลภาษาเขียนจากคำอธิบายคลิปและคำตอบที่คุณบันทึกไว้ โปรดตรวจก่อนใช้:
draft-from-notes = ฉบับร่างที่โมเดลภาษาเขียนจากข้อความของคุณ โปรดตรวจก่อนใช้:
draft-translated = คำตอบของคุณที่โมเดลภาษาแปลให้ ({ $language }):
translated-by-model = คำแปลจากโมเดลภาษา:
translated-back = แปลกลับได้ว่า:
not-in-sources = ⚠ ไม่พบในข้อมูลต้นทาง: { $what }
sources-hold-no-answer = คำอธิบายคลิปและคำตอบที่บันทึกไว้ไม่มีคำตอบของคำถามนี้ พิมพ์บอกสั้นๆ แล้วบอทจะให้โมเดลเรียบเรียงให้
error-model-not-set-up = ยังไม่ได้ตั้งค่าโมเดลภาษา ต้องกำหนด CLIPFAQ_LLM_URL และ CLIPFAQ_LLM_MODEL
error-model-busy = โมเดลภาษายังทำคำขอก่อนหน้าไม่เสร็จ รอให้เสร็จแล้วลองอีกครั้ง
error-model-slow = โมเดลภาษาตอบไม่ทันภายใน { $seconds } วินาที ลองอีกครั้ง หรือเปลี่ยนไปใช้โมเดลที่เล็กลง
error-model-unreachable = ติดต่อโมเดลภาษาไม่ได้ โปรดตรวจว่าเซิร์ฟเวอร์เปิดอยู่ และ CLIPFAQ_LLM_URL ถูกต้อง
error-model-key = เซิร์ฟเวอร์ของโมเดลภาษาปฏิเสธคำขอ โปรดตรวจ CLIPFAQ_LLM_KEY
error-model-unknown = เซิร์ฟเวอร์ไม่รู้จักที่อยู่หรือโมเดลนี้ โปรดตรวจ CLIPFAQ_LLM_URL และ CLIPFAQ_LLM_MODEL
error-model-limit = เซิร์ฟเวอร์ของโมเดลภาษาไม่ว่าง หรือเครดิตของคุณหมดแล้ว โปรดลองใหม่ภายหลัง
error-model-failed = เซิร์ฟเวอร์ของโมเดลภาษาแจ้งข้อผิดพลาด { $status } ดูสาเหตุได้จากบันทึกของเซิร์ฟเวอร์
error-model-garbled = คำตอบจากโมเดลภาษานำมาใช้ไม่ได้ ลองอีกครั้ง หรือเปลี่ยนโมเดล
