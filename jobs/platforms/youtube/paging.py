"""Reads a feed's newest page, and then the gap between that page and what was known."""

from collections.abc import Sequence

from faq_store import comments
from faq_store.database import Database
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.platforms.errors import Trouble
from jobs.platforms.protocol import Page, Thread
from jobs.platforms.youtube.api import YouTube
from jobs.platforms.youtube.errors import YouTubeError

_MOST_EMPTY_PAGES = 10


def poll(db: Database, youtube: YouTube, feed: Feed) -> Page:
    threads, token = youtube.threads(_scope(feed), feed.key, None)
    # A pinned comment comes first whatever its age, so it takes two to see where the page ends.
    for _ in range(_MOST_EMPTY_PAGES):
        if len(threads) > 1 or not token:
            break
        more, token = youtube.threads(_scope(feed), feed.key, token)
        threads += more
    newest = max([feed.horizon or 0, *(int(thread.top.published_at or 0) for thread in threads)])
    return Page(threads, None if _reaches(db, threads[1:], feed.horizon) else token, newest)


def read_gap(db: Database, youtube: YouTube, feed: Feed, gap: Gap) -> Page:
    page = read_on(youtube, _scope(feed), feed.key, gap.page_token)
    in_order = page.threads if gap.page_token else page.threads[1:]
    return Page(page.threads) if _reaches(db, in_order, gap.until) else page


def read_on(youtube: YouTube, scope: str, key: str, token: str | None) -> Page:
    """A token that has lapsed means starting over."""
    try:
        threads, more = youtube.threads(scope, key, token or None)
    except YouTubeError as error:
        if error.trouble != Trouble.PAGE_TOKEN or not token:
            raise
        return Page([], more="")
    return Page(threads, more or None)


def _scope(feed: Feed) -> str:
    return "allThreadsRelatedToChannelId" if feed.kind == FeedKind.CHANNEL else "videoId"


def _reaches(db: Database, threads: Sequence[Thread], horizon: int | None) -> bool:
    """Whether the page ends in what was read before. Many comments can share one second."""
    if not threads or horizon is None:
        return False
    last = threads[-1]
    moment = int(last.top.published_at or 0)
    return moment < horizon or (
        moment == horizon and comments.is_stored(db, "youtube", last.clip, last.id)
    )
