"""JSON values one after another, with long lists kept on disk.

Streaming parsers refuse the NaN and the half emoji that scripts write, so this feeds Python's own.
"""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from jobs.errors import RefusedError
from jobs.files.spool import Spool
from jobs.files.tables import MOST_COLUMNS, MOST_ROWS

MOST_NESTING = 100
_AT_ONCE = 2_000_000
_ARCHIVE_PREFIX = re.compile(r"[\s\ufeff]*window\.YTD\.[\w.]+\s*=")
_SPACE = re.compile(r"[\s\ufeff]*")
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def looks_like_json(start: str) -> bool:
    return bool(
        _ARCHIVE_PREFIX.match(start) or re.match(r'[\s\ufeff]*(\{\s*["}]|\[\s*[\[\]{"])', start)
    )


def json_values(text: IO[str]) -> Iterator[tuple[int, Any]]:
    """With their lines. There may be many, as in JSON Lines or pages appended to one file."""
    cursor = _Cursor(text)
    while cursor.peek():
        yield cursor.line(), cursor.value(0)


class _Cursor:
    def __init__(self, text: IO[str]) -> None:
        text.seek(0)
        self._text, self._held, self._ended = text, text.read(100), False
        prefix = _ARCHIVE_PREFIX.match(self._held)
        self._at, self._counted, self._line = prefix.end() if prefix else 0, 0, 1

    def line(self) -> int:
        self._line += self._held.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def peek(self) -> str:
        """The next character that is not a space, with plenty held beyond it."""
        while True:
            self._at = space.end() if (space := _SPACE.match(self._held, self._at)) else self._at
            if self._ended or len(self._held) - self._at >= _AT_ONCE:
                return self._held[self._at : self._at + 1]
            self.line()
            more = self._text.read(_AT_ONCE)
            self._held, self._ended = self._held[self._at :] + more, not more
            self._at = self._counted = 0

    def value(self, depth: int) -> Any:
        opening = self.peek()
        try:
            if depth > MOST_NESTING:
                raise RecursionError
            value, self._at = _DECODER.raw_decode(self._held, self._at)
        except RecursionError as error:
            raise RefusedError("file-too-deep", limit=MOST_NESTING) from error
        except ValueError as error:
            if self._ended or opening not in ("[", "{"):
                self._at = getattr(error, "pos", self._at)
                raise self._broken(getattr(error, "msg", str(error))) from error
        else:
            return value
        return self._long_list(depth + 1) if opening == "[" else self._long_object(depth + 1)

    def _long_list(self, depth: int) -> Spool[Any]:
        items: Spool[Any] = Spool()
        for _ in self._members("]"):
            if len(items) >= MOST_ROWS:
                raise RefusedError("file-too-many-rows", limit=MOST_ROWS)
            items.append(self.value(depth))
        return items

    def _long_object(self, depth: int) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for _ in self._members("}"):
            if len(members) >= MOST_COLUMNS:
                raise RefusedError("file-too-many-columns", limit=MOST_COLUMNS)
            name = str(self.value(depth))
            self._take(":")
            members[name] = self.value(depth)
        return members

    def _members(self, closing: str) -> Iterator[None]:
        self._at += 1
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._at += 1

    def _take(self, delimiter: str) -> None:
        if self.peek() != delimiter:
            raise self._broken(f"Expecting '{delimiter}' delimiter")
        self._at += 1

    def _broken(self, reason: str) -> RefusedError:
        return RefusedError("file-bad-json", line=self.line(), reason=reason)
