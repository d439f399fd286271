"""Decides what each column is for, from its heading and its cells, and says why not."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from jobs.errors import RefusedError
from jobs.files import cells
from jobs.files.dates import moment
from jobs.files.headings import FIELDS, Choices, fields_named, means_question, plain
from jobs.files.links import clip_key, is_address, is_video_address
from jobs.files.tables import Table, is_filled

_ONLY_ONE = ("text", "answer", "id", "clip", "label")
_TICKS = {"true", "false", "y", "n", "o", "x", "✓", "완료", "미완료", "ตอบแล้ว", "ยังไม่ตอบ"}
_SOMEBODY = re.compile(r"@\S+|\S+@\S+\.\S+|UC[\w-]{22}|.*\*\*+")
_SERIAL = re.compile(r"\d+|(?=.*\d|.*[A-Z])[\w.-]{18,}")
_DATE = re.compile(r"\d{2,4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,4}|\d+ \S+ \d{4}")


@dataclass
class Column:
    position: int
    heading: str
    sample: list[str]
    field: str | None = None
    doubt: str | None = None
    """Why it is not what its heading suggests: names the message column-doubt-DOUBT."""


def guess_columns(table: Table, choices: Choices, is_label: Callable[[str], bool]) -> list[Column]:
    """The owner's choices first. A field may get several columns, if no row fills two of them."""
    columns = [
        Column(at, heading or f"#{at + 1}", [_brief(cell) for cell in table.samples[at]])
        for at, heading in enumerate(table.headings)
    ]
    guess = _Guess(table, columns, is_label)
    for field, heading in choices.items():
        for column in columns:
            if heading and plain(heading) in (plain(column.heading), f"#{column.position + 1}"):
                column.field = field
                break
    for field in (field for field in FIELDS if field not in choices):
        guess.by_heading(field)
    guess.by_cells(choices)
    return columns


@dataclass
class _Guess:
    table: Table
    columns: list[Column]
    is_label: Callable[[str], bool]

    def by_heading(self, field: str) -> None:
        named = [c for c in self.columns if not c.field and field in fields_named(c.heading)]
        named.sort(key=lambda column: self._rank(column, field))
        for column in named:
            taken = self._taken(field)
            if doubt := self._doubt(column, field, sure=fields_named(column.heading)[field][1]):
                column.doubt = doubt
            elif not taken or not self._fills_with(column, taken, mostly=field == "published_at"):
                column.field = field
            elif field in _ONLY_ONE and self._rank(column, field) == self._rank(taken[0], field):
                raise RefusedError("file-column-twice", name=column.heading)

    def by_cells(self, choices: Choices) -> None:
        """What the headings left open."""
        for column in (column for column in self.columns if not column.field and column.sample):
            everywhere = all(self._cell(row, column) for row in self.table.first_rows)
            if column.doubt == "names" and not (self._taken("author") or "author" in choices):
                column.field = "author"
            elif all(map(is_video_address, column.sample)) and everywhere:
                if not (self._taken("clip") or "clip" in choices or self._taken("answer")):
                    column.field, column.doubt = "clip", None
            elif column.doubt or plain(column.heading) == "match":
                column.doubt = column.doubt or "match"
            elif not self._taken("published_at") and _mostly(_DATE.match, column.sample):
                column.doubt = "dates"

    def _rank(self, column: Column, field: str) -> tuple[bool, ...] | tuple[bool, bool, int]:
        """Beside answers, a Comments column holds notes on the Question column."""
        has_answers = any("answer" in fields_named(c.heading) for c in self.columns)
        if field == "published_at":
            behind = not _mostly(moment, column.sample[:20])
        else:
            behind = field == "text" and has_answers and not means_question(column.heading)
        return not column.sample, behind, fields_named(column.heading)[field][0]

    def _doubt(self, column: Column, field: str, *, sure: bool) -> str | None:
        sample = [text for text in column.sample if not cells.is_nothing(text)]
        if field in ("text", "answer", "reply") and column.position in self.table.hidden_columns:
            return "hidden"
        if not sample:
            return None
        wordless = all(cells.is_count(text) or cells.is_yes_or_no(text) for text in sample)
        if wordless and field in ("text", "reply") and plain(column.heading) != "text":
            return "counts"
        values = {text.casefold() for text in sample}
        is_tally = "0" in values and all(text.isdecimal() for text in values)
        if field == "answer" and (is_tally or values <= _TICKS):
            return "counts"
        if field == "id" and _mostly(_SOMEBODY.fullmatch, sample):
            return "names"
        if field == "reply":
            return self._doubt_of_replies(column)
        return None if sure else self._doubt_of_vague_heading(column, field, sample)

    def _doubt_of_vague_heading(self, column: Column, field: str, sample: list[str]) -> str | None:
        match field:
            case "answer" if not any(means_question(c.heading) for c in self._taken("text")):
                return "other"
            case "clip" if not all(map(is_video_address, sample)):
                pages = all(map(is_address, sample)) and not self._taken("answer")
                return None if pages and self._repeats(column) else "other"
            case "title" | "description" if not self._repeats(column):
                return "varies"
            case "label" if not all(map(self.is_label, set(sample))):
                return "labels"
            case "id" if not all(map(_SERIAL.fullmatch, sample)):
                return "names"
            case "by_owner" if not all(map(cells.is_yes_or_no, sample)):
                return "other"
            case "published_at" if not _mostly(moment, sample[:20]):
                return "other"
        return None

    def _doubt_of_replies(self, column: Column) -> str | None:
        """Replies with authors, or on rows of their own, are viewers'. Others may be anyone's."""
        texts, rows = self._taken("text"), self.table.first_rows
        if any("reply_author" in fields_named(other.heading) for other in self.columns):
            return None
        return "whose" if self._fills_with(column, texts) or not rows else None

    def _repeats(self, column: Column) -> bool:
        """Whether it is about the clip: within a clip, its cells mostly say the same."""
        clips = self._taken("clip") or self._taken("title")
        by_clip: dict[object, Counter[str]] = defaultdict(Counter)
        for row in self.table.first_rows:
            if text := self._cell(row, column):
                clip = tuple(clip_key(self._cell(row, other)) for other in clips)
                by_clip[clip][clip_key(text)] += 1
        counts = [n for found in by_clip.values() if found.total() > 1 for n in found.values()]
        return 2 * sum(n for n in counts if n > 1) >= sum(counts)

    def _fills_with(
        self, column: Column, others: Sequence[Column], *, mostly: bool = False
    ) -> bool:
        """Whether a row has both. `mostly` asks for that of every row that has `column`."""
        both = (
            any(self._cell(row, other) for other in others)
            for row in self.table.first_rows
            if self._cell(row, column)
        )
        return all(both) if mostly else any(both) or not column.sample

    def _taken(self, field: str) -> list[Column]:
        return [column for column in self.columns if column.field == field]

    @staticmethod
    def _cell(row: Sequence[Any], column: Column) -> str:
        cell = row[column.position] if column.position < len(row) else None
        return _brief(cell) if is_filled(cell) else ""


def _brief(cell: Any) -> str:
    return str(cell).strip()[:5000]


def _mostly(test: Callable[[str], object], sample: Sequence[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in sample) > len(sample)
