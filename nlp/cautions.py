"""Wording that calls for a person's eye. These err towards caution."""

import re

from nlp.text import fingerprint, normalise


def _any_of(english: str, thai: str, korean: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{english})|{thai}|{korean}", re.IGNORECASE)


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


def opens_with_bare_yes_or_no(answer: str) -> bool:
    """ "Can I skip it?" and "Do I need it?" share a group, and yes is wrong for one of them."""
    return bool(_BARE_YES_OR_NO.match(normalise(answer)))


def is_mere_thanks(reply: str) -> bool:
    rest = _PLEASANTRY.sub("", re.sub(r"@\S+", "", normalise(reply)))
    return not any(character.isalnum() for character in fingerprint(rest + "x")[:-1])


def names_a_person_or_date(reply: str, asker: str | None) -> bool:
    name = re.sub(r"[\W\d_].*", "", (asker or "").lstrip("@")).casefold()
    return bool(_PERSONAL.search(normalise(reply))) or (len(name) > 2 and name in reply.casefold())
