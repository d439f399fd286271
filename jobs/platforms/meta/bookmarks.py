"""Where a long reading has got to. Meta's cursors must not be stored, so they stay in memory.

The database holds only what is being read and a ticket. After a restart the reading starts over.
"""

import secrets
from collections import deque
from dataclasses import dataclass

_REMEMBERED = 500


@dataclass(frozen=True)
class Bookmark:
    after: str | None = None
    edge: int = 0
    """Of the lists that an account's clips are spread over."""
    twins: frozenset[str] = frozenset()
    """The posts that only carry a video which has been listed."""
    pages_beyond: int = 0
    """Read since reaching what was known."""


_kept: deque[tuple[str, Bookmark]] = deque(maxlen=_REMEMBERED)


def keep(subject: str, bookmark: Bookmark) -> str:
    token = f"{subject} {secrets.token_hex(8)}"
    _kept.append((token, bookmark))
    return token


def find(token: str | None) -> Bookmark:
    return dict(_kept.copy()).get(token or "", Bookmark())


def subject_of(token: str | None) -> str:
    return (token or "").partition(" ")[0]
