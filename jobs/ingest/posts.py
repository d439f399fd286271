"""A keyword's posts must follow deletions within a day. Reading one again is billed, so its text
is erased instead, unless the owner keeps it to learn from."""

import time

from faq_store import comments, posts, preferences
from faq_store.database import Database, transaction
from faq_store.feeds import FeedKind
from jobs.ingest.clips import IDS_AT_ONCE
from jobs.ingest.storing import let_go
from jobs.platforms.protocol import Platform
from jobs.platforms.registry import TRAITS

_DAY = 86_400
_ERASE_AT_ONCE = 500


def set_training(db: Database, *, allowed: bool) -> None:
    preferences.TRAIN_ON_POSTS.set(db, allowed)


def read_labelled_again(db: Database, platform: Platform) -> None:
    """As each day begins, before polling has used up the cap. What is not found soon expires."""
    name, now = platform.traits.name, time.time()
    checked_at = preferences.THREADS_CHECKED_AT.of(name)
    if not preferences.TRAIN_ON_POSTS.get(db) or checked_at.get(db) >= now - now % _DAY:
        return
    allowance = platform.allowance()
    kept = posts.labelled_by_people(db, name, min(allowance.left, allowance.total // 2))
    due = [post for post in kept if post.fetched_at < now - now % _DAY]
    for start in range(0, len(due), IDS_AT_ONCE):
        ids = {post.source_id: post.id for post in due[start : start + IDS_AT_ONCE]}
        comments.mark_fetched(db, [ids[found.id or ""] for found in platform.comments(list(ids))])
    checked_at.set(db, now)


def erase_posts(db: Database, fetched_before: float) -> bool:
    """Whether there were any. Their counts stay."""
    erased = False
    for name in (name for name, traits in TRAITS.items() if FeedKind.KEYWORD in traits.feeds):
        while leaving := comments.fetched_before(db, name, fetched_before, _ERASE_AT_ONCE):
            with transaction(db):
                posts.keep_count_of(db, [post.id for post in leaving])
                posts.erase_quotes_of(db, leaving)
                let_go(db, leaving, may_return=False)
            erased = True
    return erased
