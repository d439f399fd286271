"""Whether a wording depends on where it was written. Nothing here reads or writes anything."""

import re

from faq_store.answers import Wording
from faq_store.collections import Collection
from nlp.text import normalise

# A duration is not a place in the clip: "bake for 10 minutes" holds anywhere.
_POINTS_AT_ITS_CLIP = re.compile(
    r"(?<![\d:])\d{1,3}:[0-5]\d(?!\d)"
    r"|\b(?:at|from|around) (?:the )?(?:(?:minute|min\.?) \d|\d+m ?\d+s)"
    r"|\d[ -]?(?:minute|second|min) mark"
    r"|\b\d+ (?:minutes?|seconds?) in(?:to the (?:video|clip|reel)|[,.!]|$)"
    r"|\b(?:descriptions?|captions?|pinned|bio|info ?box|end ?screen|subtitles|timestamps?)\b"
    r"|\b(?:link(?:ed|s)?|listed|recipe|down) (?:is |are )?(?:below|above)"
    r"|\b(?:below|under) the (?:video|clip)"
    r"|(?:วิ)?นาทีที่ ?\d|(?:ช่วง|ตรง|ตอน)นาที|คำอธิบาย|คำบรรยาย"
    r"|ใต้(?:คลิป|วิดีโอ|วีดีโอ|โพสต์)|แคปชั่?น|ปักหมุด|ไบโอ"
    r"|(?:ลิงก์|ลิ้งค์|ลิงค์|รายละเอียด|สูตร).{0,8}(?:ด้าน|ข้าง)ล่าง"
    r"|\d+ ?분 ?\d+ ?초|\d+ ?[분초] ?(?:쯤|경|대|부터|부분|지점)|영상 ?\d+ ?[분초]"
    r"|더 ?보기|설명 ?[란글창]|영상 ?(?:설명|아래|하단)|고정 ?(?:된 )?댓글|캡션|본문|프로필|자막",
    re.IGNORECASE,
)


def points_at_its_clip(text: str) -> bool:
    """By a time in it, or by its description, caption or pinned comment."""
    return bool(_POINTS_AT_ITS_CLIP.search(normalise(text)))


def may_not_fit(wording: Wording, home: Collection, clip: Collection, *, captioned: bool) -> bool:
    """On `clip`, which may be `captioned`, for an answer whose group began on `home`."""
    if home.link and home.link == clip.link:
        # A shared group does not say which of its clips the writer had in mind.
        is_elsewhere = home.id != clip.id or wording.written_at >= (home.linked_at or 0)
    elif home.platform and clip.platform:
        is_elsewhere = home.platform != clip.platform
    else:
        is_elsewhere = captioned
    return is_elsewhere and points_at_its_clip(wording.text)
