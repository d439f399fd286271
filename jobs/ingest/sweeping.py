"""Catches what polling cannot see: replies on old threads, late approvals, edits, deletions."""

import time

from faq_store import collections, comments, feeds, preferences
from faq_store.collections import Collection
from faq_store.database import Database
from jobs.ingest.clips import refresh_comments, store_threads
from jobs.services.youtube.api import IDS_AT_ONCE, YouTube
from jobs.services.youtube.errors import Trouble, YouTubeError

SWEEP_EVERY_SECONDS = 7 * 86_400
_WAITING_EVERY_SECONDS = 3600
_WAITING_THREADS = 500
_ALL_READ = "all read"


def check_waiting_threads(db: Database, youtube: YouTube) -> int:
    """So that a question answered in the YouTube app, edited or deleted soon leaves the inbox."""
    if preferences.THREADS_CHECKED_AT.get(db) > time.time() - _WAITING_EVERY_SECONDS:
        return 0
    preferences.THREADS_CHECKED_AT.set(db, time.time())
    waiting = feeds.threads_with_waiting_questions(db, _WAITING_THREADS)
    threads = youtube.threads_by_id(list(waiting))
    new = store_threads(db, youtube, threads)
    for top in waiting.keys() - {thread.id for thread in threads}:
        refresh_comments(db, youtube, comments.thread(db, waiting[top], top))
    return new


def sweep_a_page(db: Database, youtube: YouTube, clip: Collection) -> int:
    """Reads the clip through again. What that misses is asked for by id before it is deleted."""
    started_at = clip.sweep_started_at or time.time()
    if clip.sweep_token == _ALL_READ:
        if missed := comments.missed_by_sweep(db, clip.id, started_at, IDS_AT_ONCE):
            refresh_comments(db, youtube, missed)
        else:
            finish_sweep(db, clip)
        return 0
    try:
        threads, token = youtube.threads("videoId", clip.key, clip.sweep_token)
    except YouTubeError as error:
        if error.trouble != Trouble.PAGE_TOKEN or not clip.sweep_token:
            raise
        collections.edit(db, clip.id, sweep_token=None)
        return 0
    position = {"sweep_token": token or _ALL_READ, "sweep_started_at": started_at}
    return store_threads(
        db, youtube, threads, lambda: collections.edit(db, clip.id, **position), every_reply=True
    )


def finish_sweep(db: Database, clip: Collection) -> None:
    collections.edit(db, clip.id, swept_at=time.time(), sweep_token=None, sweep_started_at=None)
