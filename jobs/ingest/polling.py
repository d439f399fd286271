"""Reads a feed's newest page, and then the gap between that page and what was known."""

import time
from collections.abc import Sequence

from faq_store import comments, feeds
from faq_store.database import Database
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.ingest.clips import store_threads
from jobs.services.youtube.api import YouTube
from jobs.services.youtube.errors import Trouble, YouTubeError
from jobs.services.youtube.resources import Thread

_MOST_EMPTY_PAGES = 10


def poll(db: Database, youtube: YouTube, feed: Feed) -> int:
    """Returns how many comments were new."""
    threads, token = youtube.threads(_scope(feed), feed.key, None)
    # A pinned comment comes first whatever its age, so it takes two to see where the page ends.
    for _ in range(_MOST_EMPTY_PAGES):
        if len(threads) > 1 or not token:
            break
        more, token = youtube.threads(_scope(feed), feed.key, token)
        threads += more
    caught_up = _reaches(db, threads[1:], feed.horizon)

    def save_position() -> None:
        if feeds.get(db, feed.id):
            if token and not caught_up:
                feeds.add_gap(db, feed.id, token, feed.horizon)
            newest = max([feed.horizon or 0, *(int(t.top.published_at or 0) for t in threads)])
            feeds.edit(db, feed.id, horizon=newest, polled_at=time.time())

    return store_threads(db, youtube, threads, save_position, history=feed.horizon is None)


def read_gap_page(db: Database, youtube: YouTube, feed: Feed, gap: Gap) -> int:
    try:
        threads, token = youtube.threads(_scope(feed), feed.key, gap.page_token)
    except YouTubeError as error:
        if error.trouble != Trouble.PAGE_TOKEN or not gap.page_token:
            raise
        feeds.move_gap(db, gap.id, None)
        return 0
    closed = not token or _reaches(db, threads if gap.page_token else threads[1:], gap.until)
    return store_threads(
        db,
        youtube,
        threads,
        lambda: feeds.close_gap(db, gap.id) if closed else feeds.move_gap(db, gap.id, token),
        history=gap.until is None,
    )


def _scope(feed: Feed) -> str:
    return "allThreadsRelatedToChannelId" if feed.kind == FeedKind.CHANNEL else "videoId"


def _reaches(db: Database, threads: Sequence[Thread], horizon: int | None) -> bool:
    """Whether the page ends in what was read before. Many comments can share one second."""
    if not threads or horizon is None:
        return False
    last = threads[-1]
    moment = int(last.top.published_at or 0)
    return moment < horizon or (
        moment == horizon and comments.is_stored(db, last.video_id, last.id)
    )
