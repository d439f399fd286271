"""Catches what polling cannot see: replies on old threads, late approvals, edits, deletions."""

import time

from faq_store import collections, comments, departures, feeds, preferences
from faq_store.collections import Collection
from faq_store.database import Database
from jobs.ingest.clips import IDS_AT_ONCE, refresh_comments, store_clips, store_threads
from jobs.platforms.protocol import ClipPlatform

SWEEP_EVERY_SECONDS = 7 * 86_400
_WAITING_EVERY_SECONDS = 3600
_LOOKED_FOR_SECONDS = 3 * 86_400
_ALL_READ = "all read"


def check_waiting_threads(db: Database, platform: ClipPlatform) -> int:
    """So that a question answered on the platform, edited or deleted soon leaves the inbox."""
    name = platform.traits.name
    if preferences.THREADS_CHECKED_AT.of(name).get(db) > time.time() - _WAITING_EVERY_SECONDS:
        return 0
    preferences.THREADS_CHECKED_AT.of(name).set(db, time.time())
    waiting = feeds.threads_with_waiting_questions(db, name, platform.traits.threads_an_hour)
    # A clip that was private for a while shows its comments again.
    missed = departures.threads_missed_since(
        db, name, time.time() - _LOOKED_FOR_SECONDS, platform.traits.threads_an_hour
    )
    threads = platform.threads(list({*waiting, *missed}))
    new = store_threads(db, platform, threads)
    missing = waiting.keys() - {thread.id for thread in threads}
    refresh_comments(
        db, platform, [c for top in missing for c in comments.thread(db, waiting[top], top)]
    )
    return new


def sweep_a_page(db: Database, platform: ClipPlatform, clip: Collection) -> int:
    """Reads the clip through again. What that misses is asked for by id before it leaves."""
    started_at = clip.sweep_started_at or time.time()
    if clip.sweep_token != _ALL_READ:
        page = platform.sweep(clip, clip.sweep_token)
        token = _ALL_READ if page.more is None else page.more
        return store_threads(
            db,
            platform,
            page.threads,
            lambda: collections.advance_sweep(db, clip.id, token, started_at),
        )
    if missed := comments.missed_by_sweep(db, clip, started_at, IDS_AT_ONCE):
        refresh_comments(db, platform, missed)
    else:
        if feeds.of_collection(db, clip):  # a channel's clips are listed daily as it is
            store_clips(db, clip.platform, platform.clips([clip.key]))
        collections.finish_sweep(db, clip.id)
    return 0
