"""Wording that calls for a person's eye. These err towards caution."""

import re

from nlp.text import fingerprint, normalise


def _any_of(english: str, thai: str, korean: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{english})|{thai}|{korean}", re.IGNORECASE)


_HEALTH = _any_of(
    r"allerg|anaphyla|epi-?pen|intoleran|co?eliac|diabet|pregnan|breast-?fe|nursing|infant|newborn"
    r"|toddler|bab(?:y|ies)\b(?! (?:spinach|potato|carrot|corn|back|bok|kale|bella|arugula))"
    r"|\d+[ -]?(?:months?|mo)[ -]old|kidney(?! bean)|blood (?:pressure|sugar|thinner)|hypertens"
    r"|cholesterol|cancer|chemo|medica|disease|illness|ill\b|sick|gout\b|ibs\b|crohn|immun|doctor"
    r"|heart (?:condition|failure|attack)|eczema|asthma|trimester|expecting a|lactose|surgery",
    "แพ้|เบาหวาน|ตั้งครรภ์|คนท้อง|ท้องอยู่|กำลังท้อง|ตั้งท้อง|ท้อง ?\\d|ให้นม|ทารก|เด็กเล็ก|เด็กอ่อน"
    "|ลูกน้อย|ลูก.{0,8}\\d+ ?(?:เดือน|ขวบ)|ขวบ|โรค|ความดัน|มะเร็ง|ป่วย|เก๊าท์|เกาต์|หมอ(?:ห้าม|สั่ง|บอก)|กินยา",
    "알레르기|알러지|알레지|알르레기|아토피|당뇨|임신|임산부|임당|산모|수유"
    "|아기|애기|신생아|이유식|돌쟁이|돌 ?지난"
    "|\\d+ ?개월 ?(?:아|된|딸)|고혈압|혈당|신장|투석|항암|환자|질환|통풍|유당|불내증|복용|수술",
)
_HAZARD = _any_of(
    r"(?:made|got|gave|making) (?:\w+ ){0,3}(?:sick|ill|nauseous|a rash)\b|food poison|threw up"
    r"|throwing up|vomit|diarrh|hospital|emergency room|allergic reaction|anaphylactic"
    r"|caught (?:on )?fire|(?:started|caused) a fire|(?:jar|bottle|glass|pyrex|dish|oil|pan|battery"
    r"|cooker|it) (?:\w+ )?(?:exploded|shattered)|burn(?:ed|t) my (?:hand|arm|face|skin|scalp|eye)"
    r"|electric shock|electrocuted|botulism|chok(?:ed|ing) on",
    "ท้องเสีย|ท้องร่วง|อาเจียน|อ้วก|อาหารเป็นพิษ|ปวดท้อง|โรงพยาบาล|เข้า ?รพ|ผื่นขึ้น|ขึ้นผื่น|ไฟไหม้|ไฟลุก"
    "|ระเบิดใส่|(?:ขวด|หม้อ|เตา|แบต).{0,6}ระเบิด|ลวกมือ|ลวกแขน|ไฟดูด|ไฟช็อต|ติดคอ",
    "식중독|배탈|설사|토했|구토|응급실|병원 ?(?:갔|다녀|가)|두드러기|장염"
    "|화상|불이? ?났|불 ?붙었|폭발했|감전|목에 ?걸",
)
_BARE_YES_OR_NO = re.compile(
    r"(?:yes|yeah|yep|yup|sure|no|nope|of course|absolutely)\s*(?:[,.!]|$|you\b|it\b)"
    r"|(?:ไม่)?(?:ได้|ใช่)(?:เลย|นะ)?(?:ค่ะ|คะ|ครับ|คับ|จ้า|จ้ะ|\s|$)"
    r"|(?:네+|넵|예|응|아니요|아니오|아뇨|돼요|됩니다|안 ?돼요|안 ?됩니다)(?:[\s,.!~^]|$)",
    re.IGNORECASE,
)
_PLEASANTRY = _any_of(
    r"(?:thanks?|thank you|thx|ty|you're welcome|so|very|much|a lot|for|watching|asking|your|the"
    r"|comment|glad|you|like[ds]?|love[ds]?|it|enjoy(?:ed)?|hi|hello|hope|good|great|question)\b",
    "ขอบคุณ|ขอบใจ|ยินดี|มาก|ที่|ติดตาม|รับชม|ชอบ|เลย|นะ|ค่ะ|คะ|ครับ|คับ|จ้า|ๆ|สวัสดี",
    "감사\\w*|고맙\\w*|고마워\\w*|시청\\w*|봐주셔서|정말|너무|댓글|맛있게|드세요|안녕하세요",
)
_PERSONAL = re.compile(
    r"@\S|(?i:\b(?:today|tomorrow|yesterday|tonight|(?:next|last|this) (?:week|month|year))\b)"
    r"|\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|June|July"
    r"|August|September|October|November|December|May \d|20[2-9]\d\b|\d\d?[/.-]\d\d?[/.-]\d\d)"
    r"|\b(?i:hi|hey|hello|dear|thanks|thank you),? [A-Z][a-z]+|, [A-Z][a-z]+[!.]?$"
    r"|วันนี้|พรุ่งนี้|เมื่อวาน|(?:สัปดาห์|อาทิตย์|เดือน)หน้า|วันที่ ?\d|(?<!ขอบ)คุณ(?!ภาพ|สมบัติ|ค่า)"
    r"|오늘|내일|어제|(?:다음|이번) ?(?:주|달)|\d+ ?월 ?\d|[월화수목금토일]요일|\w님"
)


def mentions_health(text: str) -> bool:
    """Allergy, illness, pregnancy or infants."""
    return bool(_HEALTH.search(normalise(text))) or reports_hazard(text)


def reports_hazard(text: str) -> bool:
    return bool(_HAZARD.search(normalise(text)))


def opens_with_bare_yes_or_no(answer: str) -> bool:
    """ "Can I skip it?" and "Do I need it?" share a group, and yes is wrong for one of them."""
    return bool(_BARE_YES_OR_NO.match(normalise(answer)))


def is_mere_thanks(reply: str) -> bool:
    rest = _PLEASANTRY.sub("", re.sub(r"@\S+", "", normalise(reply)))
    return not any(character.isalnum() for character in fingerprint(rest + "x")[:-1])


def names_a_person_or_date(reply: str, asker: str | None) -> bool:
    name = re.sub(r"[\W\d_].*", "", (asker or "").lstrip("@")).casefold()
    return bool(_PERSONAL.search(normalise(reply))) or (len(name) > 2 and name in reply.casefold())
