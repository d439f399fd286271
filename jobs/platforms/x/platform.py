"""X as a platform: each keyword's recent posts, up to a daily cap, since every post is billed."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import ClassVar

from faq_store import comments, feeds, notices, preferences, spending
from faq_store.collections import Collection, Kind
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.platforms.errors import PlatformError, Trouble, problem_key
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Allowance, Page, Thread, Traits, Watchable
from jobs.platforms.x import api

_DAY, _POLL_SECONDS = 86_400, 1800


@dataclass
class XPlatform:
    install: Install
    traits: ClassVar = Traits(
        "x",
        "X",
        not_set_up="x-no-token",
        feeds=frozenset({FeedKind.KEYWORD}),
        kept_seconds=_DAY,  # its terms give a day to follow a deletion
        secret_shapes=(re.compile(r"A{15}[\w%]{0,40}[B-Zb-z0-9][\w%]{40,}"),),
    )

    def can_read(self) -> bool:
        return bool(self.install.settings.get("X_TOKEN"))

    def allowance(self) -> Allowance:
        db, now = self.install.db, time.time()
        total = preferences.POSTS_PER_DAY.get(db)
        left = max(0, total - spending.spent(db, "x", _today()))
        has_room = left >= api.SMALLEST_PAGE
        return Allowance(
            left,
            total,
            resets_at=now - now % _DAY + _DAY,
            poll_seconds=_POLL_SECONDS,
            allows_polling=has_room,
            allows_background=has_room,
        )

    def recognises(self, text: str) -> bool:
        return False

    def look_up(self, text: str) -> Watchable:
        keyword = self.key_in(text)
        if not self.can_read():
            raise RefusedError("x-no-token")
        if len(api.query_for(keyword)) > api.MOST_QUERY_CHARACTERS:
            raise RefusedError("x-query")
        return Watchable(FeedKind.KEYWORD, keyword, keyword)

    def key_in(self, text: str) -> str:
        return " ".join(text.split())

    def poll(self, feed: Feed) -> Page:
        return self._read(feed, feed.horizon, None)

    def read_gap(self, feed: Feed, gap: Gap) -> Page:
        try:
            return self._read(feed, gap.until, gap.page_token)
        except PlatformError as error:
            if error.trouble != Trouble.FORBIDDEN:
                raise
            return Page([])  # its token has outlived X's seven days

    def comments(self, ids: Sequence[str]) -> list[Incoming]:
        settings = self.install.settings
        found, billed = api.still_there(
            settings.server("X_URL", "/2"), settings.get("X_TOKEN"), ids
        )
        spending.spend(self.install.db, "x", _today(), billed)
        return found

    def link(self, clip: Collection, comment_id: str) -> str | None:
        is_post = clip.kind == Kind.STREAM and comment_id.isdecimal()
        return f"https://x.com/i/status/{comment_id}" if is_post else None

    def checks(self) -> Mapping[str, Callable[[], str]]:
        return {"X": self._check} if self.can_read() else {}

    def _check(self) -> str:
        """From what the last reading found, since X would bill a trial."""
        db = self.install.db
        if comments.fetched_before(db, "x", time.time() - _DAY - _POLL_SECONDS, 1):
            raise RefusedError("x-kept-too-long")
        if notices.problem_since(db, problem_key("x", Trouble.KEY)):
            raise RefusedError(preferences.LAST_REFUSAL.of("x").get(db) or "x-token")
        allowance = self.allowance()
        return f"{allowance.left} of today's {allowance.total} posts are left to read"

    def _read(self, feed: Feed, since_id: int | None, token: str | None) -> Page:
        db, settings = self.install.db, self.install.settings
        # A busy keyword may take only its share of what is left.
        share = self.allowance().left // max(1, len(feeds.polled(db, "x")))
        size = max(api.SMALLEST_PAGE, min(api.LARGEST_PAGE, share))
        url = settings.server("X_URL", "/2")
        found = api.search(url, settings.get("X_TOKEN"), feed.key, size, since_id, token)
        spending.spend(db, "x", _today(), len(found.posts))
        threads = [Thread(post.id or "", feed.key, post) for post in found.posts]
        return Page(threads, found.next_token, found.newest_id or feed.horizon)


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
