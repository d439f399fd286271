"""Turns a table's rows into comments, and counts what it leaves out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from jobs.errors import RefusedError
from jobs.files import cells
from jobs.files.cells import Shown
from jobs.files.columns import Column
from jobs.files.dates import column_orders, moment
from jobs.files.headings import fields_named, plain
from jobs.files.links import clip_key, is_video_address
from jobs.files.tables import Table
from jobs.platforms.incoming import Incoming

THE_COMMENT_ABOVE = "\0"
"""The parent of a reply whose thread is known only by its place in the file."""
_WORDS = ("text", "answer", "reply")
_NEVER_HTML = {"textoriginal", "suggested", "answerid", "authorisuploader", "timeparsed"}
_REPLY_ID = re.compile(r"([\w-]{20,})\.[\w-]+")


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    """Each key names the message imported-KEY."""
    descriptions: dict[str, str] = field(default_factory=dict)
    """By clip."""


class RowReader:
    def __init__(self, table: Table, columns: Sequence[Column], findings: Findings) -> None:
        self._table, self._findings = table, findings
        used = [column for column in columns if column.field]
        self._columns = sorted(used, key=_precedence)
        self._has_answers = any(column.field == "answer" for column in used)
        self._pieces = {c.position for c in used if c.field in _WORDS and _holds_pieces(c)}
        # Our own exports, and tools known to write plain text, are never read as HTML.
        is_plain = _NEVER_HTML & {plain(column.heading) for column in columns}
        self._html = {
            c.position
            for c in used
            if c.field in _WORDS
            and ("textdisplay" in plain(c.heading) or (not is_plain and cells.holds_html(c.sample)))
        }
        dates = [column for column in used if column.field == "published_at"]
        self._orders = column_orders(
            [text for column in dates for text in column.sample],
            year_first=any(re.search("[가-힣]", column.heading) for column in dates),
        )

    def comments(self, default_clip: str | None, last_resort: str) -> Iterator[Incoming]:
        top = None
        for row in self._table.rows:
            if isinstance(row, Incoming):
                yield row if row.clip else replace(row, clip=default_clip or last_resort)
                continue
            line, values, is_reply = row
            found = self._fields(line, values)
            if "answer_id" in found and ("unread" in found or not self._has_answers):
                continue  # an answer that cannot be read has not been deleted
            is_reply = is_reply or ("reply" in found and "text" not in found)
            clip = found.get("clip") or (top.clip if top and is_reply else None)
            clip = clip or default_clip or found.get("title") or last_resort
            if "description" in found:
                self._findings.descriptions.setdefault(clip, found["description"])
            comment = self._comment(found, clip)
            if is_reply and "text" in found:
                yield replace(comment, parent=THE_COMMENT_ABOVE if top else None)
            elif "text" in found:
                # Some tools write a comment out again beside each of its replies.
                if not ("reply" in found and top and _is_same(top, comment)):
                    yield comment
                top = comment
            elif "reply" not in found:
                self._findings.counts["empty"] += "text" not in found.get("unread", ())
                top = None
            if "reply" in found:
                yield _reply(found, comment, has_top=top is not None)

    def _comment(self, found: dict[str, Any], clip: str) -> Incoming:
        comment_id, parent = found.get("id"), found.get("parent")
        # youtube-comment-downloader names no parent, but a reply's id is parent.suffix.
        if not parent and comment_id and (reply := _REPLY_ID.fullmatch(comment_id)):
            parent = reply[1]
        elif parent and (comment_id or "").isdecimal():
            parent = parent.removesuffix(".0")  # pandas makes floats of a column with gaps
        date = found.get("published_at")
        published_at = moment(date, self._orders) if date else None
        return Incoming(
            text=found.get("text", ""),
            id=comment_id,
            id_is_number=found.get("id_is_number", False),
            clip=clip,
            title=found.get("title"),
            parent=None if parent in ("root", "0", comment_id) else parent,
            author=found.get("author"),
            author_id=found.get("author_id"),
            by_owner=cells.is_yes(found.get("by_owner", "")),
            published_at=published_at,
            date_unread=bool(date and not published_at),
            label=found.get("label"),
            answer=found.get("answer"),
            answer_id=found.get("answer_id"),
        )

    def _fields(self, line: int, values: Sequence[Any]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for column in self._columns:
            name = column.field or ""
            value = values[column.position] if column.position < len(values) else None
            if value is None or value == "" or name in found:
                continue
            if self._is_flawed(value, column, line):
                found.setdefault("unread", set()).add(name)
            elif not (text := self._text(value, column, line)):
                continue
            elif name == "answer" and cells.is_placeholder(text):
                self._findings.counts["placeholders"] += 1
                found.setdefault("unread", set()).add(name)
            else:
                found[name] = text
                if name == "id":
                    found["id_is_number"] = type(value) is int
                elif name == "clip" and isinstance(value, Shown) and text != clip_key(value.text):
                    found["title"] = value.text
        if "answer" in found and not ("text" in found or "text" in found.get("unread", ())):
            raise RefusedError("file-answer-without-question", line=line)
        return found

    def _is_flawed(self, value: Any, column: Column, line: int) -> bool:
        flaw = cells.flaw_of(value)
        if flaw == "error" and column.field == "clip":
            raise RefusedError("file-error-cell", line=line, name=column.heading, shown=str(value))
        if flaw == "date" and column.field == "answer":
            raise RefusedError("file-date-cell", line=line, name=column.heading, shown=str(value))
        if flaw in ("error", "struck") and column.field in _WORDS:
            self._findings.counts[f"{flaw}-cells"] += 1
            return True
        return flaw == "error"

    def _text(self, value: Any, column: Column, line: int) -> str | None:
        name, link = column.field or "", None
        if isinstance(value, Shown):
            link = value.link
            is_date = isinstance(value.value, datetime)
            if value.value is not None and name in ("id", "parent", "published_at"):
                value = value.value.isoformat() if is_date else value.value
        if column.position in self._pieces and (joined := cells.joined_pieces(value)) is not None:
            value = joined
        if not (text := cells.as_text(value, name, line)):
            return None
        if column.position in self._html:
            text = cells.from_html(text, keep_links=name == "answer")
        if name == "answer":
            return cells.with_link(text, link) if link else text
        if name != "text" and cells.is_nothing(text):
            return None
        if name == "clip":
            return clip_key(link if link and is_video_address(link) else text)
        return text


def _precedence(column: Column) -> int:
    return fields_named(column.heading).get(column.field or "", (0, True))[0]


def _holds_pieces(column: Column) -> bool:
    pieces = sum(cells.joined_pieces(text) is not None for text in column.sample)
    return 2 * pieces >= len(column.sample) > 0


def _is_same(one: Incoming, other: Incoming) -> bool:
    return (one.text, one.author, one.clip, one.id) == (
        other.text,
        other.author,
        other.clip,
        other.id,
    )


def _reply(found: dict[str, Any], row: Incoming, *, has_top: bool) -> Incoming:
    """On a row of its own, the row's other cells are about the reply."""
    own = row if "text" not in found else Incoming("", clip=row.clip, published_at=row.published_at)
    return replace(
        own,
        text=found["reply"],
        author=found.get("reply_author") or own.author,
        parent=own.parent or (THE_COMMENT_ABOVE if has_top else None),
    )
