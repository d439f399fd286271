"""Reads a feed's newest page, and then the gap between that page and what was known."""

from collections.abc import Sequence

from faq_store import comments
from faq_store.database import Database
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.platforms.errors import Trouble
from jobs.platforms.protocol import Page, Thread
from jobs.platforms.youtube.api import YouTube
from jobs.platforms.youtube.bookmarks import Bookmark
from jobs.platforms.youtube.errors import YouTubeError

_PAGES_A_POLL = 10


def poll(db: Database, youtube: YouTube, feed: Feed) -> Page:
    threads: list[Thread] = []
    place: Bookmark | None = Bookmark()
    # A pinned comment comes first whatever its age, so it takes two to see where the page ends.
    for _ in range(_PAGES_A_POLL):
        if len(threads) > 1 or not place:
            break
        more, place = _read(youtube, _scope(feed), feed.key, place)
        threads += more
    newest = max([feed.horizon or 0, *(int(thread.top.published_at or 0) for thread in threads)])
    is_done = not place or _reaches(db, threads[1:], feed.horizon)
    return Page(threads, None if is_done else str(place), newest)


def read_gap(db: Database, youtube: YouTube, feed: Feed, gap: Gap) -> Page:
    page = read_on(youtube, _scope(feed), feed.key, gap.page_token)
    in_order = page.threads if Bookmark.read(gap.page_token).token else page.threads[1:]
    return Page(page.threads) if _reaches(db, in_order, gap.until) else page


def read_on(youtube: YouTube, scope: str, key: str, stored: str | None) -> Page:
    threads, place = _read(youtube, scope, key, Bookmark.read(stored))
    return Page(threads, str(place) if place else None)


def _read(
    youtube: YouTube, scope: str, key: str, place: Bookmark
) -> tuple[list[Thread], Bookmark | None]:
    try:
        threads, token = youtube.threads(scope, key, place.token)
    except YouTubeError as error:
        if error.trouble != Trouble.PAGE_TOKEN or not place.token:
            raise
        return [], place.from_the_top()
    return threads, place.after(token, empty=not threads)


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
