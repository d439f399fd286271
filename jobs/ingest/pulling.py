"""One round of reading, most urgent first: new comments, history, refreshing, then the sweep."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from faq_store import collections, feeds, notices, preferences
from faq_store.feeds import Feed, FeedKind
from jobs import youtube_access
from jobs.errors import RefusedError
from jobs.ingest import polling, retention, sweeping, watching
from jobs.ingest.streams import pull_streams
from jobs.install import Install
from jobs.quota import current_quota, next_quota_day_at, quota_day
from jobs.services.youtube.errors import PASSING, Trouble, YouTubeError

_DAY, _HOUR = 86_400, 3600
_PASSING_RETRY_SECONDS = 60
_UNREACHABLE = "youtube unreachable"


@dataclass
class Pulled:
    new: int = 0
    problems: list[tuple[RefusedError, str]] = field(default_factory=list)
    """Each with the title of what it concerns."""


class _RoundOverError(Exception):
    """Whatever went wrong would go wrong for every other call too."""


def pull(install: Install, *, now: bool = False, seconds: float = math.inf) -> Pulled:
    """With `now`, feeds are polled whether or not they are due."""
    with install.lock("puller"):
        round_ = _Round(install, now, time.monotonic() + seconds)
        if install.settings.get("YOUTUBE_KEY"):
            round_.read_youtube()
        elif now and feeds.polled(install.db):
            round_.pulled.problems.append((RefusedError("youtube-no-key"), ""))
        new, errors = pull_streams(install, now=now)
        retention.expire(install)
        return Pulled(
            round_.pulled.new + new, [*round_.pulled.problems, *((e, "") for e in errors)]
        )


class _Round:
    def __init__(self, install: Install, now: bool, deadline: float) -> None:
        self.install, self.db, self.now, self.deadline = install, install.db, now, deadline
        self.pulled = Pulled()
        self.failed: set[str] = set()

    def read_youtube(self) -> None:
        if not self.now and preferences.READING_HELD_UNTIL.get(self.db) > time.time():
            return
        self.youtube = youtube_access.reader(self.install)
        try:
            self._list_clips()
            self._poll()
            self._close_gaps()
            self._refresh_and_sweep()
        except _RoundOverError:
            return

    def _list_clips(self) -> None:
        for feed in feeds.of_kind(self.db, FeedKind.PLAYLIST, FeedKind.CHANNEL):
            if self._may_try(feed) and feed.listed_at < time.time() - _DAY:
                with self._reading(feed):
                    watching.list_clips(self.install, self.youtube, feed)

    def _poll(self) -> None:
        due_before = time.time() - current_quota(self.install).poll_seconds
        for feed in feeds.polled(self.db):
            if self._may_try(feed) and (self.now or feed.polled_at <= due_before):
                with self._reading(feed):
                    self.pulled.new += polling.poll(self.db, self.youtube, feed)
                    notices.clear_problem(self.db, f"feed {feed.key}", Trouble.KEY, _UNREACHABLE)

    def _close_gaps(self) -> None:
        for history in (False, True):
            for feed in feeds.polled(self.db):
                while self._may_try(feed) and (gaps := feeds.gaps(self.db, feed.id)):
                    is_history = gaps[0].until is None
                    if is_history and not (history and self._has_room()):
                        break
                    with self._reading(feed):
                        self.pulled.new += polling.read_gap_page(
                            self.db, self.youtube, feed, gaps[0]
                        )

    def _refresh_and_sweep(self) -> None:
        with self._reading(None):
            if self._has_room():
                self.pulled.new += sweeping.check_waiting_threads(self.db, self.youtube)
            while self._has_room() and retention.refresh_oldest(self.install, self.youtube):
                pass
        sweeper = youtube_access.reader(self.install, "sweep")
        for due in feeds.due_for_sweep(self.db, sweeping.SWEEP_EVERY_SECONDS):
            while (clip := collections.get(self.db, due.id)) and clip.swept_at == due.swept_at:
                if not (self._has_time() and current_quota(self.install).allows_sweep):
                    return
                try:
                    self.pulled.new += sweeping.sweep_a_page(self.db, sweeper, clip)
                except YouTubeError as error:
                    self._handle(error, clip.key, clip.title)
                    sweeping.finish_sweep(self.db, clip)

    def _has_time(self) -> bool:
        return time.monotonic() < self.deadline and not self.install.stopping.is_set()

    def _has_room(self) -> bool:
        return self._has_time() and current_quota(self.install).allows_background

    def _may_try(self, feed: Feed) -> bool:
        return (
            self._has_time()
            and feed.key not in self.failed
            and (self.now or feed.retry_at <= time.time())
        )

    @contextmanager
    def _reading(self, feed: Feed | None) -> Iterator[None]:
        try:
            yield
        except YouTubeError as error:
            if not feed:
                self._handle(error, "refresh", "")
                return
            self.failed.add(feed.key)
            # One feed's server error must not keep the others waiting.
            if error.trouble == Trouble.NO_ANSWER:
                self._note_passing(error)
                feeds.edit(self.db, feed.id, retry_at=time.time() + _PASSING_RETRY_SECONDS)
            else:
                self._handle(error, feed.key, feed.title)
                if error.trouble != Trouble.SIGN_IN:
                    feeds.edit(self.db, feed.id, retry_at=time.time() + _DAY)

    def _handle(self, error: YouTubeError, key: str, title: str) -> None:
        """Returns only if the trouble is that one clip's or channel's own."""
        trouble = error.trouble
        if trouble in PASSING:
            self._note_passing(error)
            retry_at = time.time() + _PASSING_RETRY_SECONDS
        elif trouble in (Trouble.QUOTA, Trouble.KEY):
            self.pulled.problems.append((error, ""))
            is_quota = trouble == Trouble.QUOTA
            notices.report_problem(
                self.db, f"{trouble} {quota_day()}" if is_quota else trouble, trouble
            )
            retry_at = next_quota_day_at() if is_quota else time.time() + _HOUR
        else:
            self.pulled.problems.append((error, title))
            notices.report_problem(
                self.db, trouble if trouble == Trouble.SIGN_IN else f"feed {key}", trouble, title
            )
            return
        preferences.READING_HELD_UNTIL.set(self.db, retry_at)
        raise _RoundOverError

    def _note_passing(self, error: YouTubeError) -> None:
        self.pulled.problems.append((error, ""))
        since = notices.note_problem(self.db, _UNREACHABLE)
        if since < time.time() - _HOUR:
            notices.report_problem(self.db, f"{_UNREACHABLE} {since}", Trouble.UNREACHABLE)
