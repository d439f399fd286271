"""Each platform's terms say how long its text may be kept without being read again."""

import time

from faq_store import comments, conversation, notices, preferences
from faq_store.database import Database, transaction
from faq_store.feeds import FeedKind
from jobs.ingest.clips import IDS_AT_ONCE, refresh_comments
from jobs.ingest.forgetting import erase_leftovers
from jobs.ingest.posts import erase_posts
from jobs.ingest.storing import let_go
from jobs.install import Install
from jobs.platforms.protocol import ClipPlatform, Platform

_DAY, _HOUR = 86_400, 3600
_HOURS_OF_TRYING = 24
_DELETE_AT_ONCE = 500


def refresh_oldest(db: Database, platform: ClipPlatform) -> bool:
    """One call's worth; False when nothing is due."""
    name, after = platform.traits.name, platform.traits.refresh_after
    due = (
        comments.fetched_before(db, name, _older_than(db, name, after), IDS_AT_ONCE)
        if after
        else []
    )
    if due:
        refresh_comments(db, platform, due)
        _start_afresh(db, name)
    return bool(due)


def expire(install: Install, platform: Platform) -> None:
    """Call it after an attempt to refresh. Answers, groups and imported files are never touched."""
    db, now, traits = install.db, time.time(), platform.traits
    if not traits.kept_seconds or not _has_tried_enough(db, platform):
        return
    # Erasing leftovers is slow, so deletions fall due together, a little early.
    step = min(_DAY, traits.kept_seconds / 4)
    cutoff = _older_than(db, traits.name, traits.kept_seconds - (step - now % step), now)
    deleted = FeedKind.KEYWORD in traits.feeds and erase_posts(db, cutoff)
    while expired := comments.fetched_before(db, traits.name, cutoff, _DELETE_AT_ONCE):
        with transaction(db):
            let_go(db, expired, may_return=False)
            conversation.tidy(db)
        deleted = True
    if deleted:
        erase_leftovers(install)


def _older_than(db: Database, name: str, seconds: float, now: float | None = None) -> float:
    """What was read before a sign-in was revoked counts as old, whatever its age."""
    now, revoked_at = now or time.time(), preferences.REVOKED_AT.of(name).get(db)
    return max(now - seconds, revoked_at if revoked_at <= now else 0)


def _has_tried_enough(db: Database, platform: Platform) -> bool:
    """Only hours in which it ran count as trying, so downtime or a wrong clock costs nothing."""
    traits, now = platform.traits, time.time()
    if not (traits.refresh_after and traits.kept_seconds):
        return True
    if not comments.fetched_before(
        db, traits.name, _older_than(db, traits.name, traits.refresh_after), 1
    ):
        _start_afresh(db, traits.name)
        return False
    tried = preferences.HOURS_REFRESH_FAILED.of(traits.name)
    hours, this_hour = tried.get(db), int(now // _HOUR)
    if len(hours) < _HOURS_OF_TRYING and this_hour not in hours:
        tried.set(db, [*hours, this_hour])
    overdue_for = now - notices.note_problem(db, f"refresh overdue {traits.name}")
    return overdue_for >= traits.kept_seconds - traits.refresh_after and (
        len(hours) >= _HOURS_OF_TRYING or not platform.can_read()
    )


def _start_afresh(db: Database, name: str) -> None:
    notices.clear_problem(db, f"refresh overdue {name}")
    if preferences.HOURS_REFRESH_FAILED.of(name).get(db):
        preferences.HOURS_REFRESH_FAILED.of(name).set(db, [])
