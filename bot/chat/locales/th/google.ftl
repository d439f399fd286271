## YouTube's steps on the checklist

step-client = สร้างแอป Google ของคุณเอง
step-sign-in = เข้าสู่ระบบ YouTube
step-signed-in = เข้าสู่ระบบในนาม { $account } แล้ว
step-sign-in-again = ต่ออายุการเข้าสู่ระบบของ { $account }
step-watch = เลือกสิ่งที่จะติดตาม
path-quick = คุณใช้แบบเร็วอยู่ Google จะให้ออกจากระบบในอีก { $days } วัน และบอทจะชวนต่ออายุล่วงหน้าหนึ่งวัน
path-lasting = คุณใช้แบบถาวรอยู่ จะอยู่ในระบบไปจนกว่าคุณจะยกเลิกเอง
note-other-channel = ⚠ คลิปที่ติดตามอยู่ไม่ใช่ของช่องที่เข้าสู่ระบบไว้ บอทจึงโพสต์ให้ไม่ได้ โปรดเข้าสู่ระบบใหม่แล้วเลือกช่องนั้น บัญชีที่ได้รับเชิญผ่าน YouTube Studio เข้าสู่ระบบแทนช่องไม่ได้ ต้องให้เจ้าของช่องทำเอง
connect-guide =
    <b>Google ให้บอทตอบแทนคุณได้ผ่านแอปของคุณเองเท่านั้น</b> สร้างได้ฟรี ใช้เวลาราว 5 นาทีบนคอมพิวเตอร์
    1. เปิด https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com สร้างโปรเจกต์หากระบบถาม แล้วกด Enable
    2. เปิด https://console.cloud.google.com/auth/overview แล้วกด Get started ตั้งชื่ออะไรก็ได้ ใส่อีเมลของคุณ และเลือก External
    3. เปิด https://console.cloud.google.com/auth/audience แล้วเพิ่มอีเมล Google ที่เป็นเจ้าของช่องในหัวข้อ Test users
    4. เปิด https://console.cloud.google.com/auth/clients/create เลือก Desktop app กด Create แล้วดาวน์โหลดไฟล์ JSON
    5. ส่งไฟล์นั้นมาที่นี่ หรือวาง client ID และ client secret บอทจะลบข้อความให้
    วิธีนี้เป็นแบบเร็ว ต้องเข้าสู่ระบบใหม่ทุก 7 วัน และเปลี่ยนเป็นแบบถาวรทีหลังได้
connect-sign-in =
    1. แตะ "เข้าสู่ระบบ" เลือกช่องของคุณ แล้วกดอนุญาต Google จะเตือนว่าแอปยังไม่ได้รับการยืนยัน แต่แอปนี้เป็นของคุณเอง ทำต่อได้เลย
    2. หากเบราว์เซอร์ไปจบที่หน้าที่โหลดไม่ขึ้น ถือว่าถูกต้องแล้ว ให้วางที่อยู่ของหน้านั้น หรือเฉพาะรหัส code ในที่อยู่ ลงที่นี่ บอทจะลบข้อความให้
    <b>บน iPhone</b> เบราว์เซอร์ในแอป Telegram อาจไม่แสดงที่อยู่นั้น ให้แตะลิงก์นี้เพื่อคัดลอก แล้วเปิดใน Safari หรือบนคอมพิวเตอร์:
signed-in-page = เข้าสู่ระบบแล้ว ปิดหน้านี้แล้วกลับไปที่ Telegram ได้เลย
connected = เชื่อมต่อในนาม { $account } แล้ว จากนี้ข้อความตอบกลับที่คุณอนุมัติจะโพสต์ในคลิปของช่องนี้
renew-soon = <b>วันนี้ต้องต่ออายุการเข้าสู่ระบบ YouTube</b> หากหมดอายุ ข้อความตอบกลับที่อนุมัติแล้วจะรอจนกว่าคุณจะเข้าสู่ระบบ ไม่มีอะไรหาย
watch-guide = แตะปุ่มเพื่อติดตามทุกคลิปในช่องของคุณ หรือวางลิงก์คลิปหรือเพลย์ลิสต์ที่ต้องการ
not-my-channel =
    Google ให้ช่องของบัญชีที่คุณเลือกมา หากช่องของคุณเป็นบัญชีแบรนด์ ให้เข้าสู่ระบบใหม่แล้วเลือกชื่อช่องจากรายการของ Google
    หากไม่มีในรายการ คุณน่าจะได้รับเชิญผ่านเมนูสิทธิ์ใน YouTube Studio ซึ่ง Google ไม่ให้บัญชีแบบนี้เข้าสู่ระบบแทนช่อง ให้เพิ่มอีเมลของเจ้าของช่องใน Test users แล้วให้เจ้าของเข้าสู่ระบบเอง หรือวางลิงก์ช่องที่นี่ แล้วบอทจะให้ข้อความตอบกลับไปคัดลอกเอง
lasting-guide =
    <b>เข้าสู่ระบบแบบถาวร</b> เมื่อเผยแพร่แอปแล้ว Google จะไม่ให้ออกจากระบบอีก แต่ต้องมีหน้าแรกและนโยบายความเป็นส่วนตัวก่อน บอทเขียนไว้ให้แล้วทั้งสองหน้า
    1. แตะ "รับไฟล์หน้าเว็บ" แล้วอ่านดูก่อน เพราะเขียนในนามของคุณ
    2. นำทั้งสองไฟล์ขึ้นเว็บไซต์ของคุณ หากไม่มีเว็บไซต์ ให้สมัครฟรีที่ https://github.com สร้าง repository สาธารณะชื่อ NAME.github.io (NAME คือชื่อผู้ใช้ของคุณ) แล้วอัปโหลดไฟล์ไว้ที่นั่น
    3. ที่ https://console.cloud.google.com/auth/branding ใส่ที่อยู่ของทั้งสองหน้า เช่น https://NAME.github.io และ https://NAME.github.io/privacy.html แล้วเพิ่ม NAME.github.io ใน Authorized domains อย่าใส่โลโก้ เพราะจะต้องรอการตรวจสอบ
    4. ที่ https://console.cloud.google.com/auth/audience กด Publish app แอปที่ใช้เองไม่ต้องขอการยืนยัน
    5. แตะ "เข้าสู่ระบบใหม่" เพราะครั้งเดิมยังหมดอายุตามกำหนด เมื่อเจอคำเตือนให้เลือก Advanced แล้วทำต่อ บอทจะบอกว่าครั้งใหม่เป็นแบบถาวรแล้วหรือยัง
pages-home = หน้าแรก
pages-privacy = นโยบายความเป็นส่วนตัว ใช้เป็นหน้าขอลบข้อมูลสำหรับ Facebook และ Instagram ได้ด้วย
disconnected = ออกจากระบบและเพิกถอนสิทธิ์แล้ว จากนี้ปุ่ม "ใช้" จะให้ข้อความไปคัดลอกเอง
disconnected-no-key = บอทอ่าน YouTube ไม่ได้แล้ว จึงจะลบคอมเมนต์ที่เก็บไว้ในอีก 5 วันตามข้อกำหนดของ YouTube คำตอบของคุณยังอยู่ หากใช้ /connect หรือ /key ก่อนถึงกำหนด คอมเมนต์ก็จะยังอยู่ด้วย
key-guide =
    <b>คีย์ YouTube ช่วยให้บอทอ่านคอมเมนต์สาธารณะได้โดยไม่ต้องเข้าสู่ระบบ</b> แต่คุณต้องคัดลอกข้อความไปตอบเอง หากเข้าสู่ระบบด้วย บอทจะใช้คีย์ตรวจว่าผู้ชมเห็นข้อความตอบกลับของคุณจริง
    1. เปิด https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com สร้างโปรเจกต์หากระบบถาม แล้วกด Enable
    2. เปิด https://console.cloud.google.com/apis/credentials กด Create credentials แล้วเลือก API key
    3. วางคีย์ที่นี่ บอทจะตรวจคีย์และลบข้อความของคุณให้
key-works = คีย์ใช้งานได้
button-sign-in = เข้าสู่ระบบ
button-sign-in-again = เข้าสู่ระบบใหม่
button-other-client = ใช้ไคลเอนต์อื่น
button-refused = Google ไม่ให้เข้า
button-lasting = เปลี่ยนเป็นแบบถาวร
button-pages = รับไฟล์หน้าเว็บ
button-key-instead = อ่านอย่างเดียวด้วยคีย์
button-watch-own = ติดตาม { $account }
button-not-mine = ไม่ใช่ช่องของฉัน

## Why a sign-in fails

refusals-title = <b>ดูว่า Google แสดงข้อความใด</b>
error-sign-in-denied = <b>การเข้าถึงถูกบล็อก หรือ access_denied:</b> หากคุณไม่ได้กดยกเลิกเอง แสดงว่าบัญชีนี้ยังไม่เป็นผู้ใช้ทดสอบ ให้เพิ่มอีเมลใน Test users ที่ https://console.cloud.google.com/auth/audience แล้วใช้ลิงก์เดิมอีกครั้ง
error-sign-in-internal = <b>org_internal:</b> แอปนี้เปิดให้เฉพาะคนในองค์กร ให้กด Make external ที่ https://console.cloud.google.com/auth/audience แล้วเพิ่มตัวเองใน Test users
error-sign-in-admin = <b>admin_policy_enforced:</b> ผู้ดูแลบัญชีที่ทำงานหรือสถานศึกษาบล็อกแอปประเภทนี้ โปรดขอให้ผู้ดูแลอนุญาตแอปของคุณ
error-sign-in-browser = <b>disallowed_useragent:</b> Google ไม่ให้เข้าสู่ระบบผ่านเบราว์เซอร์ในแอป ให้คัดลอกลิงก์ไปเปิดใน Safari หรือ Chrome
error-sign-in-web-client = <b>redirect_uri_mismatch:</b> ไคลเอนต์นี้เป็นแบบเว็บแอปพลิเคชัน ให้สร้างแบบ Desktop app ที่ https://console.cloud.google.com/auth/clients/create แล้วส่งไฟล์มาใหม่
error-sign-in-bad-client = <b>invalid_client หรือ deleted_client:</b> ไคลเอนต์ถูกลบแล้ว หรือ ID หรือ secret ไม่ถูกต้อง ให้สร้างไคลเอนต์ Desktop app ใหม่ที่ https://console.cloud.google.com/auth/clients/create แล้วส่งไฟล์มา
error-sign-in-no-channel = <b>ไม่มีช่อง หรือไม่ใช่ช่องของคุณ:</b> เข้าสู่ระบบใหม่แล้วเลือกชื่อช่องจากรายการของ Google บัญชีที่ได้รับเชิญผ่านเมนูสิทธิ์ใน YouTube Studio เข้าสู่ระบบแทนช่องไม่ได้ ต้องเป็นเจ้าของช่องหรือผู้จัดการบัญชีแบรนด์เท่านั้น
error-sign-in-scope = เข้าสู่ระบบแล้ว แต่ยังไม่ได้ติ๊กอนุญาตให้เข้าถึง YouTube โปรดใช้ลิงก์เดิมอีกครั้งแล้วติ๊กช่องนั้น
error-sign-in-code = Google ไม่รับรหัสนี้ รหัสใช้ได้ครั้งเดียวภายในไม่กี่นาที และต้องคัดลอกมาให้ครบ โปรดใช้ลิงก์เดิมอีกครั้ง
error-sign-in-api-off = โปรเจกต์ของไคลเอนต์นี้ยังไม่ได้เปิดใช้ YouTube Data API เปิดได้ที่ https://console.cloud.google.com/apis/library/youtube.googleapis.com แล้วใช้ลิงก์เดิมอีกครั้ง
error-sign-in-client = ต้องใช้ทั้ง client ID ที่ลงท้ายด้วย .apps.googleusercontent.com และ client secret ที่ขึ้นต้นด้วย GOCSPX- โปรดส่งไฟล์ JSON ที่ดาวน์โหลดมา หรือวางทั้งสองอย่าง
error-sign-in-secret-next = ได้รับ client ID แล้ว ต่อไปวาง client secret ที่ขึ้นต้นด้วย GOCSPX-
error-sign-in-id-next = ได้รับ client secret แล้ว ต่อไปวาง client ID ที่ลงท้ายด้วย .apps.googleusercontent.com
error-sign-in-address = ที่อยู่นี้ไม่ได้มาจากลิงก์เข้าสู่ระบบล่าสุด โปรดส่ง /connect เข้าสู่ระบบ แล้ววางที่อยู่ทั้งหมดของหน้าที่โหลดไม่ขึ้น
error-sign-in-done = คุณเข้าสู่ระบบอยู่แล้ว จึงไม่ต้องส่งมาอีก ดูสถานะได้ที่ /connect
error-sign-in-refused = Google ไม่ได้ให้สิทธิ์ โปรดส่ง /connect เพื่อลองใหม่ และกดอนุญาตให้เข้าถึง YouTube เมื่อระบบถาม
error-sign-in-other-channel = เข้าสู่ระบบในนาม { $account } อยู่ แต่คลิปที่ติดตามไม่ใช่ของช่องนี้ จึงโพสต์ไม่ได้ โปรดส่ง /connect แล้วเข้าสู่ระบบด้วยบัญชีเจ้าของช่อง
error-youtube-no-key = บอทยังอ่าน YouTube ไม่ได้ ส่ง /connect ให้บอทเพื่อเข้าสู่ระบบ หรือ /key เพื่ออ่านด้วยคีย์
error-youtube-sign-in = คุณยังไม่ได้เข้าสู่ระบบ YouTube หรือการเข้าสู่ระบบหมดอายุแล้ว โปรดส่ง /connect ระหว่างนี้ข้อความตอบกลับที่อนุมัติแล้วจะรออยู่ หากเป็นแบบนี้ทุก 7 วัน ให้แตะ "เปลี่ยนเป็นแบบถาวร" ในหน้านั้น
error-youtube-forbidden = YouTube ไม่ให้เข้าถึงรายการนี้ คลิปสำหรับสมาชิกจะอ่านได้เมื่อช่องของคลิปเข้าสู่ระบบด้วย /connect แล้ว ส่ง /unwatch เพื่อให้บอทหยุดลอง
