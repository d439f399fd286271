"""Stores a feed's pages, each in one transaction with the position that it reached."""

from collections.abc import Callable, Sequence

from faq_store import collections, comments, feeds
from faq_store.collections import Kind
from faq_store.database import Database, transaction
from faq_store.feeds import Feed, Gap
from jobs.ingest.clips import store_clips, store_threads
from jobs.ingest.importing import without_relayed_posts
from jobs.ingest.storing import store
from jobs.platforms.protocol import Clip, Page, Platform, with_clips

_DAY = 86_400
_CHECKED_FOR_DUPLICATES = 3000


def poll(db: Database, platform: Platform, feed: Feed) -> int:
    """Returns how many comments were new."""
    page = platform.poll(feed)

    def save_position() -> None:
        if feeds.get(db, feed.id):
            if page.more is not None:
                feeds.add_gap(db, feed.id, page.more, feed.horizon)
            feeds.mark_polled(db, feed.id, page.horizon)

    return _store(db, platform, feed, page, save_position, history=not feed.polled_at)


def read_gap_page(db: Database, platform: Platform, feed: Feed, gap: Gap) -> int:
    page = platform.read_gap(feed, gap)

    def save_position() -> None:
        if page.more is None:
            feeds.close_gap(db, gap.id)
        else:
            feeds.move_gap(db, gap.id, page.more)

    return _store(db, platform, feed, page, save_position, history=gap.until is None)


def _store(
    db: Database,
    platform: Platform,
    feed: Feed,
    page: Page,
    with_it: Callable[[], object],
    *,
    history: bool,
) -> int:
    if clip_platform := with_clips(platform):

        def with_counts() -> None:
            with_it()
            _open_gaps(db, feed, page.counted, history=history)

        return store_threads(db, clip_platform, page.threads, with_counts, history=history)
    with transaction(db):
        if not feeds.get(db, feed.id):
            return 0
        with_it()
        stream_id = collections.ensure_on(db, feed.platform, Kind.STREAM, feed.key)
        seen = comments.recent_texts(db, stream_id, _CHECKED_FOR_DUPLICATES)
        posts = without_relayed_posts([thread.top for thread in page.threads], seen)
        return store(db, stream_id, feed.platform, posts, history=history)["new"]


def _open_gaps(db: Database, feed: Feed, counted: Sequence[Clip], *, history: bool) -> None:
    """One for each clip whose count has changed. The newest is added last, and so read first."""
    if not feeds.get(db, feed.id):
        return
    store_clips(db, feed.platform, counted)
    for clip in sorted(counted, key=lambda clip: clip.published_at or 0):
        known = collections.by_key(db, Kind.CLIP, clip.key, feed.platform)
        if not known or known.muted or known.stated_count == clip.comment_count:
            continue
        collections.recount(db, known.id, clip.comment_count)
        is_old = known.counted_at is None and (clip.published_at or 0) < feed.polled_at - _DAY
        if clip.comment_count:
            until = None if history or is_old else int(known.counted_at or 0)
            feeds.add_gap(db, feed.id, clip.key, until)
