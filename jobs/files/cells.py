"""What a cell holds, as the words that a person saw."""

import html
import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jobs.errors import RefusedError

MOST_CHARACTERS = 100_000
_SURROGATE = re.compile("[\ud800-\udfff]")
_LINE_BREAK = re.compile("_x000[dD]_\r?\n?|\r\n?")
_ERROR = re.compile(
    r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NULL|NUM|ERROR|SPILL|CALC)!|이름\?)|Err:5\d\d"
)
_NOTHING = re.compile(
    r"nan|nat|null|none|nil|undefined|n[/.]a\.?|<na>|\\N|[-\u2010-\u2015_ㅡ]+", re.I
)
_NO_ANSWER_YET = re.compile(
    r"na|tb[acd]|to ?do|pending|unanswered|not answered|no answer( yet)?|not applicable|blank"
    r"|empty|true|false|x+|[.…?*/\\]+|ไม่มีคำตอบ|ยังไม่มีคำตอบ|ยังไม่(ได้)?ตอบ|รอ(คำ)?ตอบ|ไม่ระบุ|ไม่มีข้อมูล|ว่าง"
    r"|없음|해당 ?(사항)? ?없음|답변 ?(없음|대기|예정)|미답변|미정|미작성|보류",
    re.I,
)
_YES = {"true", "1", "yes", "y", "t", "o", "✓", "✔", "ใช่", "จริง", "예", "네", "참"}
_NO = {"false", "0", "no", "n", "f", "x", "ไม่", "ไม่ใช่", "เท็จ", "아니요", "아니오", "거짓"}
_COUNT = re.compile(r"\d[\d.,]* ?(?:[km천만개건]|พัน|หมื่น|รายการ|comments?|replies|reply)?", re.I)
_TAG = re.compile(
    r"<br ?/?>|</?(?:b|i|s|del|em|strong|p)>|<(?:a|img|span) [^<>]*>|</(?:a|span)>", re.I
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|amp|lt|gt|quot|apos|nbsp);", re.I)
_SURELY_HTML = re.compile(
    rf'{_ENTITY.pattern}|<a href="http|\S<br ?/?>|<br ?/?>\S|<p>.*</p>$', re.I
)
_ANCHOR = re.compile(r'<a [^<>]*?href="(http[^"<>]*)"[^<>]*>([^<>]*)</a>', re.I)


@dataclass(frozen=True, slots=True)
class Shown:
    """A workbook's cell that is more than its text."""

    text: str
    value: Any = None
    link: str | None = None
    flaw: str | None = None
    """`error`, `struck` through, or a `date` that Excel may have made of something else."""

    def __str__(self) -> str:
        return self.text


def as_text(value: Any, field: str, line: int) -> str | None:
    if not isinstance(value, str):
        if isinstance(value, dict | list) and (value := joined_pieces(value)) is None:
            if field in ("text", "id", "clip", "answer", "label"):
                raise RefusedError("file-not-text", line=line, field=field)
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        value = "" if value is None else str(value)
    if len(value) > MOST_CHARACTERS:
        raise RefusedError("file-cell-too-long", line=line, limit=MOST_CHARACTERS)
    return as_cell(value) or None


def as_cell(text: str) -> str:
    """What a text is once it has been through a file."""
    # Half an emoji, left by a tool that cut the text short, cannot be stored.
    text = _SURROGATE.sub("\ufffd", unicodedata.normalize("NFC", text))
    # A workbook's escape for a carriage return lives on in what scripts make of it.
    return _LINE_BREAK.sub("\n", text).strip()


def flaw_of(value: Any) -> str | None:
    if isinstance(value, Shown):
        return value.flaw
    return "error" if isinstance(value, str) and _ERROR.fullmatch(value.strip()) else None


def is_nothing(text: str) -> bool:
    """As scripts write an empty cell."""
    return bool(_NOTHING.fullmatch(text))


def is_placeholder(answer: str) -> bool:
    bare = answer.strip("()[] ") or "-"
    return is_nothing(bare) or bool(_NO_ANSWER_YET.fullmatch(bare))


def is_yes(text: str) -> bool:
    return text.casefold() in _YES


def is_yes_or_no(text: str) -> bool:
    return is_yes(text) or text.casefold() in _NO


def is_count(text: str) -> bool:
    return bool(_COUNT.fullmatch(text))


def joined_pieces(value: Any) -> str | None:
    """Google Takeout gives a text as a list of JSON pieces. None for anything else."""
    if isinstance(value, str):
        try:
            value = json.loads(f"[{value}]") if value.startswith(("{", "[")) else None
        except (ValueError, RecursionError):
            return None
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("takeoutSegments") or value.get("runs") or [value]
    if not (isinstance(value, list) and all(isinstance(piece, dict) for piece in value)):
        return None
    if not any(piece.keys() & {"text", "emoji"} for piece in value):
        return None
    return "".join(str(piece.get("text") or "") for piece in value)


def holds_html(sample: Sequence[str]) -> bool:
    """More cells are plainly HTML than plainly not, so a question about <br> keeps it."""
    marked = sum(bool(_SURELY_HTML.search(text)) and _is_well_formed(text) for text in sample)
    bare = (_ENTITY.sub("", _TAG.sub("", text)) for text in sample if not _SURELY_HTML.search(text))
    return marked >= max(1, sum(bool(re.search("[&<>'\"]", text)) for text in bare) / 3)


def from_html(text: str, *, keep_links: bool = False) -> str:
    if keep_links:
        text = _ANCHOR.sub(lambda anchor: with_link(anchor[2], anchor[1]), text)
    text = _TAG.sub("", re.sub(r"<br ?/?>\n?|</p>\s*(?=<p>)", "\n", text, flags=re.I))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).strip()


def with_link(text: str, address: str) -> str:
    shown = re.sub("^(https?://|mailto:)", "", address).rstrip("/")
    return text if shown in text else f"{text} {address.removeprefix('mailto:')}"


def _is_well_formed(text: str) -> bool:
    return "<" not in _TAG.sub("", text)
