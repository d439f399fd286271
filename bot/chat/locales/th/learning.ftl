## Labels and votes

pick-label-comment = คอมเมนต์นี้อยู่หมวดไหน
pick-label-group = คอมเมนต์ในกลุ่มนี้อยู่หมวดไหน
relabelled = จัดเข้าหมวด { $label } แล้ว
vote-counted = นับโหวตของคุณแล้ว ขอบคุณ
review-label = คอมเมนต์นี้ถามเรื่องอะไร หากไม่ต้องตอบ ให้แตะ "อื่นๆ"
review-pair = ทั้งสองข้อใช้คำตอบสั้นๆ เดียวกันได้ไหม
review-done = ตอนนี้ไม่มีรายการที่บอทไม่แน่ใจ
notice-disputes = ผู้ช่วยยังสรุปหมวดของบางคอมเมนต์ไม่ได้ รายการเหล่านี้จะขึ้นก่อนใน /review
labels-title = แตะหมวดเพื่อเปลี่ยนชื่อ บอทจะเรียนรู้หมวดใหม่จากคอมเมนต์ที่คุณจัดเข้าหมวดนั้นด้วย /relabel
type-label-name = พิมพ์ชื่อหมวด
send-training-rows = ส่งไฟล์ CSV, Excel หรือ JSON Lines ที่มีคอลัมน์ text และ label
training-rows-added = เพิ่มข้อมูลฝึกแล้ว { $count } แถว
button-review = ตรวจคอมเมนต์
button-same = คำถามเดียวกัน
button-different = คนละคำถาม
button-retire = เลิกใช้
button-use-again = นำกลับมาใช้
button-add-label = เพิ่มหมวด
button-training-rows = เพิ่มข้อมูลฝึก
button-retrain = ฝึกใหม่ตอนนี้

## Retraining

retraining = กำลังฝึกโมเดลใหม่ ระหว่างนี้ใช้งานต่อได้ตามปกติ
retrained = เริ่มใช้โมเดล { $version } แล้ว โดยเรียนรู้จากตัวอย่างที่จัดหมวดไว้ { $count } รายการ
retrained-kept = โมเดลใหม่ไม่ได้ดีกว่าเดิม จึงใช้โมเดลเดิมต่อ
too-few-to-tell = ตัวอย่างที่จัดหมวดไว้ยังน้อยเกินกว่าจะบอกได้ว่าดีขึ้นหรือไม่
scores-title = ก่อน → หลัง วัดจากตัวอย่าง { $count } รายการ โดยกันแต่ละรายการออกจากการฝึกขณะทดสอบ:
scores-line = ความแม่นยำ { $precision }, ความครบถ้วน { $recall }, F1 { $f1 }
confusion-title = หมวดที่โมเดลใหม่เลือก เทียบกับที่คุณเลือก
confusion-true = หมวดที่คุณเลือก
confusion-predicted = หมวดที่โมเดลเลือก
notice-retrained = บอทเรียนรู้จากการแก้ไขล่าสุดแล้ว ตอนนี้ใช้โมเดล { $version }
version-line = โมเดล { $version }, { $date }, ตัวอย่าง { $count } รายการ
version-shipped = โมเดล 0 ที่มากับการติดตั้ง
version-in-use = ตอนนี้ใช้โมเดล { $version }
button-versions = โมเดล
button-use-version = ใช้ { $version }
