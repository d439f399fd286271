"""The names that people and their tools give to columns, and how cells become a comment."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from jobs.errors import RefusedError
from jobs.files.dates import moment
from jobs.platforms.incoming import Incoming

MOST_CHARACTERS = 100_000
# Where a file has several of a field's names, the earliest here wins.
_NAMES = {
    "text": "text commenttext textoriginal textdisplay comment comments question questions content "
    "body message sentence texts ข้อความ ความคิดเห็น คอมเมนต์ คอมเม้นต์ คอมเม้น คำถาม "
    "댓글 댓글내용 질문 내용 텍스트 본문",
    "id": "id cid commentid รหัส ไอดี 아이디 댓글id",
    "clip": "clip clipid videoid video videourl คลิป วิดีโอ 클립 영상 동영상 영상id",
    "title": "title videotitle cliptitle ชื่อคลิป ชื่อเรื่อง หัวข้อ 제목 영상제목",
    "label": "label category class ป้าย ป้ายกำกับ หมวด หมวดหมู่ ประเภท 라벨 레이블 분류 카테고리",
    "answer": "answer answers คำตอบ 답변 답 대답",
    "author": "author authordisplayname authorname username ผู้เขียน 작성자",
    "author_id": "authorid authorchannelid channel",
    "parent": "parent parentid parentcommentid",
    "by_owner": "authorisuploader byowner",
    "published_at": "publishedat timestamp timeparsed commentcreatetimestamp date วันที่ 날짜 작성일",
}
_SURROGATE = re.compile("[\ud800-\udfff]")


class Record(NamedTuple):
    line: int
    cells: dict[str, Any]


@dataclass(frozen=True)
class Columns:
    text_column: str | None = None

    def has_text(self, header: Sequence[Any]) -> bool:
        return not set(self._names("text")).isdisjoint(_plain(str(name)) for name in header)

    def fields(self, header: Sequence[Any]) -> dict[str, int]:
        """Each field's position in `header`."""
        return _fields(self, tuple(map(str, header)))

    def missing(self, found: str) -> RefusedError:
        return RefusedError(
            "file-no-text-column", wanted=self.text_column or "text", found=found[:120]
        )

    def _names(self, field: str) -> list[str]:
        return (
            [_plain(self.text_column)]
            if field == "text" and self.text_column
            else _NAMES[field].split()
        )


@lru_cache(64)
def _fields(columns: Columns, header: tuple[str, ...]) -> dict[str, int]:
    names = [_plain(name) for name in header]
    found: dict[str, int] = {}
    for field in _NAMES:
        for name in columns._names(field):
            if names.count(name) > 1 and field in ("text", "answer", "id", "clip", "label"):
                raise RefusedError("file-column-twice", name=name)
            if name in names and names.index(name) not in found.values():
                found[field] = names.index(name)
                break
    return found


def _plain(name: str) -> str:
    return re.sub(r"[\s_.:*\-\u200b\ufeff]", "", unicodedata.normalize("NFC", name).casefold())


def incoming(record: Record) -> Incoming:
    """Its text is empty if the row has none."""
    cells = record.cells

    def cell(field: str) -> str | None:
        return _as_text(cells.get(field), field, record.line)

    comment_id, parent = cell("id"), cell("parent")
    # youtube-comment-downloader names no parent, but a reply's id is parent.suffix.
    if not parent and comment_id and (reply := re.fullmatch(r"([\w-]{20,})\.[\w-]+", comment_id)):
        parent = reply[1]
    if cell("answer") and not cell("text"):
        raise RefusedError("file-answer-without-question", line=record.line)
    published_at = moment(date) if (date := cell("published_at")) else None
    return Incoming(
        text=cell("text") or "",
        id=comment_id,
        id_is_number=type(cells.get("id")) is int,
        clip=cell("clip"),
        title=cell("title"),
        parent=None if parent == "root" else parent,
        author=cell("author"),
        author_id=cell("author_id"),
        by_owner=(cell("by_owner") or "").casefold() in ("true", "1", "yes"),
        published_at=published_at,
        date_unread=bool(date and not published_at),
        label=cell("label"),
        answer=cell("answer"),
    )


def _as_text(value: Any, field: str, line: int) -> str | None:
    if isinstance(value, dict | list):
        if field in ("text", "id", "clip", "answer", "label"):
            raise RefusedError("file-not-text", line=line, field=field)
        return None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    if len(text) > MOST_CHARACTERS:
        raise RefusedError("file-cell-too-long", line=line, limit=MOST_CHARACTERS)
    # Half an emoji, left by a tool that cut the text short, cannot be stored.
    text = _SURROGATE.sub("\ufffd", unicodedata.normalize("NFC", text))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip() or None
