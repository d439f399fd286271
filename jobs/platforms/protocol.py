"""What the rest of the program may assume of a platform. Any call may raise PlatformError."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from faq_store.collections import Collection
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.platforms.incoming import Incoming


@dataclass(frozen=True)
class Clip:
    key: str
    title: str
    channel_id: str
    channel_title: str
    description: str = ""
    listed: bool = True
    """Whether polling its channel brings its comments."""
    thumbnail: str | None = None
    published_at: float | None = None
    address: str = ""
    comment_count: int = 0


@dataclass(frozen=True)
class Thread:
    id: str
    clip: str | None
    """The key of its clip or, for a post, its keyword."""
    top: Incoming
    replies: Sequence[Incoming] = ()
    can_reply: bool = True

    @property
    def is_whole(self) -> bool:
        return len(self.replies) >= self.top.reply_count


@dataclass(frozen=True)
class Page:
    threads: Sequence[Thread]
    more: str | None = None
    """Where to read on: None when there is no need, and empty to start from the top."""
    horizon: int | None = None
    """From a poll. It comes back as the feed's, and as the `until` of the next poll's gap."""
    counted: Sequence[Clip] = ()
    """Each whose `comment_count` has changed gets a gap, with its key for a token."""


@dataclass(frozen=True)
class Watchable:
    kind: FeedKind
    key: str
    title: str
    clip: Clip | None = None


@dataclass(frozen=True)
class Account:
    channel_id: str
    name: str


@dataclass(frozen=True)
class Allowance:
    left: int
    total: int
    """Both in the platform's own units."""
    resets_at: float
    poll_seconds: float
    writes_left: int = 0
    allows_polling: bool = True
    allows_background: bool = True
    allows_sweep: bool = False


@dataclass(frozen=True)
class Traits:
    name: str
    """As stored with its feeds, clips and comments. Its messages are named after it."""
    title: str
    not_set_up: str
    """The refusal for when it cannot read."""
    feeds: frozenset[FeedKind]
    can: frozenset[str] = frozenset()
    """The kinds of action that it carries out."""
    moderated_at_once: int = 1
    """How many comments one call to `moderate` takes. It must do all of them or none."""
    longest_text: int = 0
    pace_seconds: float = 0
    same_text_a_day: int = 0
    """On one clip; more looks like spam."""
    threads_an_hour: int = 500
    """How many of those with a waiting question can be read again."""
    has_captions: bool = False
    """In place of descriptions."""
    refresh_after: float | None = None
    kept_seconds: float | None = None
    """How long a text may be kept without being read again."""
    secret_shapes: Sequence[re.Pattern[str]] = ()


class Platform(Protocol):
    """The least that one can do: be watched and polled."""

    @property
    def traits(self) -> Traits: ...

    def can_read(self) -> bool:
        """Whether it has been given what reading needs. No request is made."""

    def allowance(self) -> Allowance: ...

    def recognises(self, text: str) -> bool:
        """Whether the text holds one of its links. No request is made."""

    def look_up(self, text: str) -> Watchable:
        """What a link that it recognises, or a keyword, stands for."""

    def key_in(self, text: str) -> str:
        """The feed's or clip's key for such a link, also when that can no longer be read."""

    def poll(self, feed: Feed) -> Page:
        """The newest comments. `more` is set only if they do not reach back to the horizon."""

    def read_gap(self, feed: Feed, gap: Gap) -> Page: ...

    def comments(self, ids: Sequence[str]) -> list[Incoming]:
        """As any viewer sees them."""

    def link(self, clip: Collection, comment_id: str) -> str | None:
        """Also asked about clips known only from files: None unless the ids look like its own."""

    def checks(self) -> Mapping[str, Callable[[], str]]:
        """For the doctor, by subject. Each says how things stand, or raises."""


class ClipPlatform(Platform, Protocol):
    """One with clips and threads, which can be read again and written to."""

    def account(self) -> Account | None:
        """Who is signed in. No request is made."""

    def clips(self, keys: Sequence[str]) -> list[Clip]: ...

    def clips_of(self, feed: Feed) -> list[Clip]:
        """A channel's or a playlist's."""

    def search(self, words: str, count: int) -> list[Clip]: ...

    def sweep(self, clip: Collection, token: str | None) -> Page:
        """A page of a reading from start to end, in whole threads."""

    def threads(self, ids: Sequence[str], *, as_owner: bool = False) -> list[Thread]:
        """Those that it shows now. One that is left out may only be out of sight."""

    def whole(self, thread: Thread, *, as_owner: bool = False) -> Thread:
        """With every reply."""

    def reply(self, thread_id: str, text: str) -> str:
        """Returns the reply's id. Like every write it is sent once, and never retried here."""

    def edit(self, reply_id: str, text: str) -> None: ...

    def delete(self, reply_id: str) -> None: ...

    def moderate(self, kind: str, comment_ids: Sequence[str]) -> None:
        """Viewers' comments: hide, show, remove or ban, as far as `traits.can` has them."""


def with_clips(platform: Platform) -> ClipPlatform | None:
    return cast("ClipPlatform", platform) if FeedKind.CLIP in platform.traits.feeds else None
