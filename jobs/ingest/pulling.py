"""One round of reading, most urgent first: new comments, history, refreshing, then the sweep."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from faq_store import collections, feeds, notices, preferences
from faq_store.feeds import Feed, FeedKind
from jobs.errors import RefusedError
from jobs.ingest import clip_troubles, follow_ups, polling, posts, retention, sweeping, watching
from jobs.install import Install
from jobs.platforms.errors import PASSING, PlatformError, Trouble, problem_key
from jobs.platforms.protocol import ClipPlatform, Platform, with_clips
from jobs.platforms.registry import platforms

_DAY, _HOUR = 86_400, 3600
_PASSING_RETRY_SECONDS = 60
_REFRESH_RETRY_SECONDS = 900
_MOST_FAILED_SWEEPS = 3


@dataclass
class Pulled:
    new: int = 0
    problems: list[tuple[RefusedError, str]] = field(default_factory=list)
    """Each with the title of what it concerns."""


class _RoundOverError(Exception):
    """Whatever went wrong would go wrong for every other call too."""


def pull(install: Install, *, now: bool = False, seconds: float = math.inf) -> Pulled:
    """With `now`, feeds are polled whether or not they are due. Each platform gets `seconds`."""
    pulled = Pulled()
    with install.lock("puller"):
        install.mind_the_clock()
        for platform in platforms(install):
            if platform.can_read():
                with suppress(_RoundOverError):
                    _Round(install, platform, pulled, now, time.monotonic() + seconds).read()
            elif now and feeds.polled(install.db, platform.traits.name):
                pulled.problems.append((RefusedError(platform.traits.not_set_up), ""))
            retention.expire(install, platform)
    return pulled


class _Round:
    def __init__(
        self, install: Install, platform: Platform, pulled: Pulled, now: bool, deadline: float
    ) -> None:
        self.install, self.db, self.now, self.deadline = install, install.db, now, deadline
        self.platform, self.name, self.pulled = platform, platform.traits.name, pulled
        self.held_until = preferences.READING_HELD_UNTIL.of(self.name)
        self.unreachable = problem_key(self.name, Trouble.UNREACHABLE)
        self.failed: set[int] = set()

    def read(self) -> None:
        if not self.now and self.held_until.get(self.db) > time.time():
            return
        if clip_platform := with_clips(self.platform):
            self._list_clips(clip_platform)
        else:
            with self._refreshing():
                posts.read_labelled_again(self.db, self.platform)
        self._poll()
        self._close_gaps()
        if clip_platform:
            self._refresh(clip_platform)
            self._sweep(clip_platform)
            clip_troubles.tell(self.db, self.name, more_may_come=not self._has_time())

    def _list_clips(self, platform: ClipPlatform) -> None:
        for feed in feeds.with_clips(self.db, self.name):
            if self._may_try(feed) and feed.listed_at < time.time() - _DAY:
                with self._reading(feed):
                    watching.list_clips(self.db, platform, feed)

    def _poll(self) -> None:
        due_before = time.time() - self.platform.allowance().poll_seconds
        for feed in feeds.polled(self.db, self.name):
            is_due = self._may_try(feed) and (self.now or feed.polled_at <= due_before)
            if is_due and self.platform.allowance().allows_polling:
                with self._reading(feed):
                    self.pulled.new += polling.poll(self.db, self.platform, feed)
                    key = problem_key(self.name, Trouble.KEY)
                    notices.clear_problem(self.db, feed.problem_key, key, self.unreachable)

    def _close_gaps(self) -> None:
        for history in (False, True):
            for feed in feeds.polled(self.db, self.name):
                while self._may_try(feed) and (gaps := feeds.gaps(self.db, feed.id)):
                    allowance = self.platform.allowance()
                    if not allowance.allows_polling or (
                        gaps[0].until is None and not (history and allowance.allows_background)
                    ):
                        break
                    with self._reading(feed):
                        self.pulled.new += polling.read_gap_page(
                            self.db, self.platform, feed, gaps[0]
                        )

    def _refresh(self, platform: ClipPlatform) -> None:
        failed_at = notices.problem_since(self.db, f"refresh failed {self.name}") or 0
        if not self.now and failed_at > time.time() - _REFRESH_RETRY_SECONDS:
            return
        with self._refreshing():
            if self._has_time():
                self.pulled.new += follow_ups.check_replied_threads(self.db, platform)
            if self._has_room():
                self.pulled.new += sweeping.check_waiting_threads(self.db, platform)
            while self._has_room() and retention.refresh_oldest(self.db, platform):
                pass

    @contextmanager
    def _refreshing(self) -> Iterator[None]:
        try:
            yield
        except PlatformError as error:
            # A batch that the platform stumbles on must not keep the sweep waiting.
            if error.trouble == Trouble.NO_ANSWER:
                self.pulled.problems.append((error, ""))
                notices.claim_once_in(self.db, f"refresh failed {self.name}", 0)
            else:
                self._handle(error, "refresh", "")

    def _sweep(self, platform: ClipPlatform) -> None:
        swept_before = time.time() - sweeping.SWEEP_EVERY_SECONDS
        failures = 0
        for due in feeds.due_for_sweep(self.db, self.name, swept_before):
            while (clip := collections.get(self.db, due.id)) and clip.swept_at == due.swept_at:
                goes_on = failures < _MOST_FAILED_SWEEPS and self._has_time()
                if not (goes_on and platform.allowance().allows_sweep):
                    return
                try:
                    self.pulled.new += sweeping.sweep_a_page(self.db, platform, clip)
                except PlatformError as error:
                    if error.trouble == Trouble.NO_ANSWER:
                        failures += 1
                        self.pulled.problems.append((error, clip.title))
                        collections.put_off_sweep(self.db, clip.id, swept_before + _HOUR)
                    else:
                        self._handle(error, clip.key, clip.title, is_clip=True)
                        collections.finish_sweep(self.db, clip.id)

    def _has_time(self) -> bool:
        return time.monotonic() < self.deadline and not self.install.stopping.is_set()

    def _has_room(self) -> bool:
        return self._has_time() and self.platform.allowance().allows_background

    def _may_try(self, feed: Feed) -> bool:
        return (
            self._has_time()
            and feed.id not in self.failed
            and (self.now or feed.retry_at <= time.time())
        )

    @contextmanager
    def _reading(self, feed: Feed) -> Iterator[None]:
        try:
            yield
        except PlatformError as error:
            self.failed.add(feed.id)
            # One feed's server error must not keep the others waiting.
            if error.trouble == Trouble.NO_ANSWER:
                self._note_passing(error)
                feeds.rest(self.db, feed.id, time.time() + _PASSING_RETRY_SECONDS)
            else:
                self._handle(error, feed.key, feed.title, is_clip=feed.kind == FeedKind.CLIP)
                feeds.rest(self.db, feed.id, error.retry_at or time.time() + _DAY)

    def _handle(self, error: PlatformError, key: str, title: str, *, is_clip: bool = False) -> None:
        """Returns only if the trouble is that one clip's or channel's own."""
        trouble, problem = error.trouble, problem_key(self.name, error.trouble)
        if trouble in PASSING:
            self._note_passing(error)
            retry_at = time.time() + _PASSING_RETRY_SECONDS
        elif trouble in (Trouble.QUOTA, Trouble.KEY, Trouble.SIGN_IN):
            self.pulled.problems.append((error, ""))
            retry_at = time.time() + _HOUR
            if trouble == Trouble.QUOTA:
                retry_at = self.platform.allowance().resets_at
                problem = f"{problem} {retry_at:.0f}"
            notices.report_problem(self.db, problem, error.reason)
            preferences.LAST_REFUSAL.of(self.name).set(self.db, error.reason)
        else:
            self.pulled.problems.append((error, title))
            if is_clip:
                clip_troubles.note(self.db, self.name, key, error.reason)
            else:
                notices.report_problem(self.db, f"feed {self.name} {key}", error.reason, title)
            return
        self.held_until.set(self.db, error.retry_at or retry_at)
        raise _RoundOverError

    def _note_passing(self, error: PlatformError) -> None:
        self.pulled.problems.append((error, ""))
        since = notices.note_problem(self.db, self.unreachable)
        if since < time.time() - _HOUR:
            notices.report_problem(self.db, f"{self.unreachable} {since}", self.unreachable)
