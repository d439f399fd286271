## Hiding and removing

caution-spam = อาจเป็นสแปม
caution-may-matter = คุณเคยตอบแล้ว หรือเป็นการแจ้งปัญหา
not-posted-taken-down = คอมเมนต์นั้นถูกซ่อนหรือลบไปแล้ว
not-posted-own-comment = คอมเมนต์นั้นเป็นของคุณเอง
notice-not-moderated = <b>ซ่อน ลบ หรือเลิกซ่อนบางคอมเมนต์ไม่ได้:</b> { $reason }
error-moderation-spent = โควตาวันนี้ไม่พอให้ซ่อนหรือลบคอมเมนต์เพิ่ม รายการจะรอในคิวส่งจนกว่าโควตาจะเริ่มรอบใหม่
change-take-down = การซ่อนหรือลบคอมเมนต์
change-show-again = การเลิกซ่อนคอมเมนต์
