"""A place in a long list of comments, with what it takes to know that reading on is useless."""

import json
import zlib
from dataclasses import asdict, dataclass, replace

_TOKENS_REMEMBERED = 200
_MOST_EMPTY_PAGES = 50
_MOST_TRIES = 3


@dataclass(frozen=True)
class Bookmark:
    token: str | None = None
    seen: tuple[int, ...] = ()
    """Checksums of the tokens followed so far."""
    empty_pages: int = 0
    """In a row."""
    restarts: int = 0

    @classmethod
    def read(cls, stored: str | None) -> "Bookmark":
        """The first release stored the bare token."""
        if not (stored and stored.startswith("{")):
            return cls(stored or None)
        return cls(**json.loads(stored))

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    def after(self, token: str | None, *, empty: bool) -> "Bookmark | None":
        """Where to read next, given this page's token for the next. None at the end."""
        empty_pages = self.empty_pages + 1 if empty else 0
        if not token:
            # The page before promised more, so an empty last page is asked for again.
            ask_again = self.token and 0 < empty_pages < _MOST_TRIES
            return replace(self, empty_pages=empty_pages) if ask_again else None
        mark = zlib.crc32(token.encode())
        if mark in self.seen or empty_pages > _MOST_EMPTY_PAGES:
            return None
        return Bookmark(token, (*self.seen, mark)[-_TOKENS_REMEMBERED:], empty_pages, self.restarts)

    def from_the_top(self) -> "Bookmark | None":
        """For when its token has lapsed."""
        return Bookmark(restarts=self.restarts + 1) if self.restarts < _MOST_TRIES else None
