"""A reply does not lift its thread, so those that the owner has replied in are read again."""

import time

from faq_store import threads
from faq_store.database import Database
from jobs.ingest.clips import store_threads
from jobs.platforms.protocol import ClipPlatform

_EVERY_SECONDS = 50 * 60
_FOLLOWED_SECONDS = 14 * 86_400
_MOST_THREADS = 1000


def check_replied_threads(db: Database, platform: ClipPlatform) -> int:
    """Returns how many comments were new."""
    name, now = platform.traits.name, time.time()
    checked_at = threads.REPLIED_CHECKED_AT.of(name)
    if 0 <= now - checked_at.get(db) < _EVERY_SECONDS or not platform.allowance().left:
        return 0
    checked_at.set(db, now)
    ids = threads.replied_in_since(db, name, now - _FOLLOWED_SECONDS, _MOST_THREADS)
    return store_threads(db, platform, platform.threads(ids)) if ids else 0
