## Connecting

facebook-guide =
    <b>การเชื่อมต่อเพจ Facebook ต้องใช้แอป Meta ของคุณเอง</b> สร้างได้ฟรีและไม่ต้องส่งตรวจ แนะนำให้ทำบนคอมพิวเตอร์
    1. สร้างแอปที่ https://developers.facebook.com/apps โดยเลือกกรณีการใช้งาน "Manage everything on your Page" แล้วเพิ่มสิทธิ์เหล่านี้: { $permissions }
    2. ในการตั้งค่าพื้นฐานของแอป ใส่ลิงก์นโยบายความเป็นส่วนตัวและลิงก์วิธีขอลบข้อมูล แล้วกด Publish หากยังไม่กด ผู้ชมจะไม่เห็นข้อความตอบกลับของคุณ
    3. ที่ https://developers.facebook.com/tools/explorer เลือกแอปและสิทธิ์ชุดเดิม กด Generate Access Token แล้วติ๊กเพจของคุณ
    4. นำโทเค็นนั้นไปวางที่ https://developers.facebook.com/tools/debug/accesstoken แล้วกด Extend Access Token
    5. วางโทเค็นที่ต่ออายุแล้วที่นี่ บอทจะตรวจสอบ เก็บไว้เฉพาะโทเค็นของเพจ และลบข้อความของคุณ
instagram-guide =
    <b>การเชื่อมต่อ Instagram ต้องใช้บัญชีธุรกิจหรือครีเอเตอร์ที่เป็นสาธารณะ และแอป Meta ของคุณเอง</b> สร้างได้ฟรีและไม่ต้องส่งตรวจ แนะนำให้ทำบนคอมพิวเตอร์
    1. สร้างแอปที่ https://developers.facebook.com/apps โดยเลือกกรณีการใช้งาน "Manage messaging and content on Instagram" แล้วเพิ่มสิทธิ์ instagram_business_basic และ instagram_business_manage_comments
    2. ที่ App roles เพิ่มบัญชีของคุณเป็น Instagram tester แล้วไปกดยอมรับใน Instagram ที่ แอปและเว็บไซต์ หัวข้อคำเชิญผู้ทดสอบ
    3. ในการตั้งค่าพื้นฐานของแอป ใส่ลิงก์นโยบายความเป็นส่วนตัวและลิงก์วิธีขอลบข้อมูล แล้วกด Publish หากยังไม่กด บอทจะไม่เห็นคอมเมนต์
    4. ที่ API setup with Instagram login กด Generate token แล้วนำมาวางที่นี่ บอทจะตรวจสอบ ต่ออายุให้ทุกสัปดาห์ และลบข้อความของคุณ
step-token = วางโทเค็นจากแอป Meta ของคุณ
step-comments-come = ตรวจว่าบอทอ่านคอมเมนต์ได้
meta-connected = เชื่อมต่อในนาม <b>{ $account }</b> แล้ว
meta-comments-come = บอทอ่านคอมเมนต์ได้แล้ว และจะส่งสรุปครั้งเดียวเมื่อจัดเสร็จ
meta-watch-guide = เลือกติดตามทั้งบัญชี หรือวางลิงก์โพสต์ของบัญชีนี้
button-new-token = โทเค็นใหม่
button-disconnect = ยกเลิกการเชื่อมต่อ…
choose-page = ต้องการให้บอทดูแลเพจไหน
meta-nothing-to-check = โพสต์ล่าสุดยังไม่มีคอมเมนต์ บอทจึงยังตรวจไม่ได้ว่าอ่านคอมเมนต์ได้จริง หากอ่านไม่ได้บอทจะแจ้งให้ทราบ
facebook-check-published = Facebook ไม่แจ้งว่าแอปของคุณเผยแพร่แล้วหรือยัง ลองออกจากระบบแล้วดูข้อความตอบกลับแรกของคุณ หากไม่เห็น ให้กด Publish ในแอป
choose-disconnect = ต้องการยกเลิกการเชื่อมต่อบัญชีไหน
confirm-disconnect = ยกเลิกการเชื่อมต่อ <b>{ $account }</b> ไหม ตามข้อกำหนดของ Meta บอทจะลบคอมเมนต์ทั้ง { $comments } รายการและทุกอย่างที่ได้จากคอมเมนต์เหล่านั้น รวมถึงหมวดที่คุณแก้ไว้ ลบแล้วกู้คืนไม่ได้ <b>คำตอบของคุณจะยังอยู่</b>พร้อมหัวข้อ เช่นเดียวกับข้อความตอบกลับที่โพสต์ไปแล้ว
meta-disconnected = ยกเลิกการเชื่อมต่อและลบข้อมูลแล้ว คอมเมนต์จะยังอยู่ในไฟล์สำรองรายวันอีกไม่เกิน 7 วัน หากต้องการยกเลิกโทเค็นด้วย ให้ลบแอปในการตั้งค่าของบัญชีนั้น
confirm-forget-viewer = ลบคอมเมนต์ของผู้ชมคนนี้ ({ $comments } รายการ) และไม่อ่านคอมเมนต์ของเขาอีกไหม ลบแล้วกู้คืนไม่ได้ คอมเมนต์บนแพลตฟอร์มจะยังอยู่ตามเดิม หากหัวข้อคำตอบของคุณใช้ถ้อยคำของเขา โปรดเปลี่ยนชื่อหัวข้อ
forget-keeps-shared = คลิปนี้เชื่อมกับคลิปอื่นอยู่ คำตอบจึงจะย้ายไปอยู่กับคลิปนั้น
error-own-comment-kept = คอมเมนต์นี้เป็นของคุณเอง โปรดระบุหมายเลขคอมเมนต์ของผู้ชม เช่น /forget #12
button-check-again = ตรวจอีกครั้ง
button-disconnect-erase = ยกเลิกการเชื่อมต่อและลบ
outbox-quota-facebook = Facebook: โควตาเหลือ { $left }% วันนี้ตอบกลับได้อีก { $replies } ครั้ง
outbox-quota-instagram = Instagram: โควตาเหลือ { $left }% วันนี้ตอบกลับได้อีก { $replies } ครั้ง

## The same clip in several places

notice-same-clips = บางโพสต์ของคุณน่าจะเป็นคลิปเดียวกัน หากเชื่อมเข้าด้วยกันจะใช้กลุ่มคำถามและคำตอบร่วมกันได้
same-clips-title = <b>คู่เหล่านี้เป็นคลิปเดียวกันไหม</b> คู่ที่ติ๊กจะใช้กลุ่มคำถามและคำตอบร่วมกัน ส่วนคู่ที่ไม่ติ๊กบอทจะไม่ถามอีก
no-same-clips = ไม่มีโพสต์ที่น่าจะเป็นคลิปเดียวกันแล้ว หากต้องการเชื่อมเอง ให้เปิดคลิปใน /faq
clips-linked = เชื่อมแล้ว { $count } คู่ จากนี้จะใช้กลุ่มคำถามและคำตอบร่วมกัน คำตอบของคลิปเหล่านี้ที่เคยตอบอัตโนมัติจะกลับมารอให้คุณแตะก่อน
none-linked = บอทจะไม่ถามถึงคู่เหล่านี้อีก
change-link = การเชื่อมคลิป
change-unlink = การเลิกเชื่อมคลิป
clips-unlinked = เลิกเชื่อมแล้ว แต่ละคำตอบจะอยู่กับคลิปที่มีคนถามคำถามนั้นเป็นครั้งแรก
linked-with = รายการเหล่านี้เป็นคลิปเดียวกัน และใช้กลุ่มคำถามกับคำตอบร่วมกัน:
pick-same-clip = โพสต์ไหนเป็นคลิปเดียวกับ <b>{ $clip }</b> ตอบกลับด้วยบางส่วนของชื่อเพื่อค้นหาได้
caution-elsewhere = อ้างถึงเวลาในคลิปหรือคำอธิบาย ซึ่งที่นี่อาจไม่ตรงกัน
button-same-clips = ดูรายการ
button-more-same-clips = โพสต์ที่อาจเป็นคลิปเดียวกัน
button-link-count = เชื่อม { $count } คู่
button-none-same = ไม่ใช่คลิปเดียวกันเลย
button-same-clip = คลิปเดียวกันที่อื่น…
button-unlink = เลิกเชื่อม: { $title }

## Refusals

error-meta-share-link = ลิงก์จากปุ่มแชร์ไม่บอกว่าเป็นโพสต์ไหน โปรดเปิดในเบราว์เซอร์แล้ววางที่อยู่ของหน้าที่เปิดขึ้นมา
error-meta-not-own = ไม่พบรายการนี้ในโพสต์ของ { $account } บนแพลตฟอร์มนี้บอทอ่านได้เฉพาะโพสต์ของบัญชีที่เชื่อมต่อไว้
error-meta-other-account = ตอนนี้เชื่อมต่อกับ { $account } อยู่ แต่โทเค็นนี้เป็นของบัญชีอื่น หากต้องการเปลี่ยนบัญชี ให้ส่ง /disconnect ก่อน
error-facebook-lacks = โทเค็นนี้ขาดสิทธิ์: { $missing } โปรดเพิ่มใน Graph API Explorer แล้วสร้างโทเค็นใหม่และต่ออายุอีกครั้ง
error-facebook-not-extended = โทเค็นนี้จะหมดอายุในไม่ช้า ให้นำโทเค็นผู้ใช้ไปวางที่ https://developers.facebook.com/tools/debug/accesstoken กด Extend Access Token แล้วส่งโทเค็นใหม่มา
error-facebook-no-page = โทเค็นนี้เข้าถึงเพจใดไม่ได้เลย โปรดสร้างใหม่และติ๊กเพจของคุณ หากเพจอยู่ในพอร์ตโฟลิโอธุรกิจ ต้องมีสิทธิ์ business_management ด้วย
error-facebook-no-role = บทบาทของคุณในเพจนี้ต้องทั้งสร้างเนื้อหาและดูแลคอมเมนต์ได้ โปรดขอสิทธิ์ทั้งสองอย่างจากผู้ดูแลเพจ
error-facebook-choice-lapsed = บอทไม่ได้เก็บโทเค็นนั้นไว้แล้ว โปรดวางอีกครั้ง
error-facebook-user-token = Facebook แจ้งว่าคลิปของคุณมีคอมเมนต์ แต่ไม่ส่งมาให้บอท เพราะโทเค็นที่บันทึกไว้เป็นของผู้ใช้ ไม่ใช่ของเพจ ส่ง /connect แล้ววางโทเค็นที่นั่น บอทจะดึงโทเค็นของเพจให้เอง
error-facebook-permission = Facebook แจ้งว่าขาดสิทธิ์ การอ่านคอมเมนต์ต้องใช้ pages_read_user_content และการตอบกลับต้องใช้ pages_manage_engagement สิทธิ์ที่ไม่ได้ใช้ 90 วันจะหมดอายุ ส่ง /connect เพื่อขอโทเค็นใหม่ ระหว่างนี้ข้อความตอบกลับที่อนุมัติแล้วจะรออยู่
error-instagram-permission = Instagram แจ้งว่าขาดสิทธิ์ โปรดเพิ่ม instagram_business_manage_comments ในแอป แล้วส่ง /connect เพื่อขอโทเค็นใหม่ ระหว่างนี้ข้อความตอบกลับที่อนุมัติแล้วจะรออยู่
error-instagram-no-tester = Instagram ปฏิเสธทุกคำขอที่ใช้โทเค็นนี้ น่าจะเป็นเพราะบัญชียังไม่ได้เป็นผู้ทดสอบของแอป ให้เพิ่มที่ App roles กดยอมรับคำเชิญใน Instagram แล้วสร้างโทเค็นใหม่
error-instagram-not-renewed = บอทต่ออายุโทเค็น Instagram ไม่ได้มาหลายสัปดาห์แล้ว และโทเค็นจะหมดอายุ 60 วันหลังการต่ออายุครั้งล่าสุด ส่ง /connect เพื่อขอโทเค็นใหม่

## Refusals that both have

-meta-quota = { $name } ขอให้บอทเรียกใช้งานน้อยลง บอทจะรอตามเวลาที่แจ้งมา และไม่มีข้อมูลใดหายไป
error-facebook-quota = { -meta-quota(name: "Facebook") }
error-instagram-quota = { -meta-quota(name: "Instagram") }
-meta-blocked = { $name } ระงับการโพสต์ชั่วคราว ซึ่งมักเกิดเมื่อข้อความตอบกลับดูเหมือนสแปม ข้อความที่อนุมัติแล้วจะรออยู่ และบอทจะลองใหม่ทุกชั่วโมง หากต้องการหยุดให้ส่ง /pause
error-facebook-blocked = { -meta-blocked(name: "Facebook") }
error-instagram-blocked = { -meta-blocked(name: "Instagram") }
-meta-sign-in = { $name } ไม่รับโทเค็นนี้ อาจเป็นเพราะเปลี่ยนรหัสผ่าน ลบแอป ถูกถอดบทบาท หรือโทเค็นหมดอายุ ส่ง /connect เพื่อขอโทเค็นใหม่ ระหว่างนี้ข้อความตอบกลับที่อนุมัติแล้วจะรออยู่
error-facebook-sign-in = { -meta-sign-in(name: "Facebook") }
error-instagram-sign-in = { -meta-sign-in(name: "Instagram") }
-meta-gone = { $name } หารายการนี้ไม่พบ อาจถูกลบหรือไม่ได้เปิดเป็นสาธารณะแล้ว
error-facebook-gone = { -meta-gone(name: "Facebook") }
error-instagram-gone = { -meta-gone(name: "Instagram") }
-meta-forbidden = { $name } ปฏิเสธคำขอนี้ ตรวจการเชื่อมต่อได้ด้วย clipfaq doctor หรือส่ง /connect เพื่อเชื่อมต่อใหม่
error-facebook-forbidden = { -meta-forbidden(name: "Facebook") }
error-instagram-forbidden = { -meta-forbidden(name: "Instagram") }
-meta-unreachable = บอทติดต่อ { $name } ไม่ได้ โปรดตรวจเครือข่ายของเซิร์ฟเวอร์ เมื่อกลับมาใช้ได้บอทจะอ่านต่อเอง
error-facebook-unreachable = { -meta-unreachable(name: "Facebook") }
error-instagram-unreachable = { -meta-unreachable(name: "Instagram") }
-meta-no-answer = { $name } ตอบกลับมาไม่สมบูรณ์ โปรดลองใหม่ในอีกสักครู่
error-facebook-no-answer = { -meta-no-answer(name: "Facebook") }
error-instagram-no-answer = { -meta-no-answer(name: "Instagram") }
-meta-development = { $name } แจ้งว่าคลิปของคุณมีคอมเมนต์ แต่ไม่ส่งมาให้บอทเลย น่าจะเป็นเพราะแอปยังอยู่ในโหมดพัฒนา ให้เปิดแอปที่ https://developers.facebook.com/apps แล้วกด Publish บอทจะตรวจใหม่ทุกสิบนาที
error-facebook-development = { -meta-development(name: "Facebook") }
error-instagram-development = { -meta-development(name: "Instagram") }
-meta-not-connected = ยังไม่ได้เชื่อมต่อ { $name } ส่ง /connect ให้บอทแล้วเลือกแพลตฟอร์มนี้
error-facebook-not-connected = { -meta-not-connected(name: "Facebook") }
error-instagram-not-connected = { -meta-not-connected(name: "Instagram") }
