"""What differs between Facebook and Instagram: the names of their lists and fields."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol

from jobs.platforms.incoming import Incoming
from jobs.platforms.meta.bookmarks import Bookmark
from jobs.platforms.meta.graph import Graph
from jobs.platforms.protocol import Account, Clip

_LONGEST_TITLE = 100


@dataclass(frozen=True)
class Node:
    """A comment or a reply, with what only its owner is told."""

    comment: Incoming
    hidden: bool = False
    can_reply: bool = True

    @property
    def id(self) -> str:
        return self.comment.id or ""


class Listing(NamedTuple):
    clips: list[Clip]
    more: Bookmark | None


class Dialect(Protocol):
    @property
    def graph(self) -> Graph: ...

    @property
    def account(self) -> Account: ...

    def newest_clips(self) -> Listing:
        """The first page of each list, and the start of a full listing if any goes on."""

    def list_clips(self, bookmark: Bookmark) -> Listing: ...

    def clip(self, key: str) -> Clip: ...

    def comments(self, key: str, after: str | None) -> tuple[list[Node], str | None]:
        """A page, newest first. The last that it holds is where the page ends in time."""

    def comment(self, comment_id: str) -> Node: ...

    def replies(self, comment_id: str) -> list[Node]: ...

    def reply(self, comment_id: str, text: str) -> object:
        """Returns the id that it was given, if any."""

    def set_hidden(self, comment_id: str, *, hidden: bool) -> None: ...

    def has_wrong_token(self) -> bool:
        """One that is accepted, but is shown no comments."""


def moment(written: str | None) -> float | None:
    return datetime.fromisoformat(written).timestamp() if written else None


def title_from(caption: str, written_at: str | None, key: str) -> str:
    """A post has no title, so its caption's first words stand in or, with none, its date."""
    lines = (line.strip() for line in caption.splitlines())
    first = next((line for line in lines if any(map(str.isalnum, line))), "")
    return first[:_LONGEST_TITLE] or (written_at or f"#{key}")[:10]


def newest_first(clips: Iterable[Clip]) -> Sequence[Clip]:
    return sorted(clips, key=lambda clip: -(clip.published_at or 0))
