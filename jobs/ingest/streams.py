"""Pulls each keyword's recent posts from X, up to a daily cap, since every post read is billed."""

import time
from datetime import UTC, datetime

from faq_store import collections, comments, feeds, notices, preferences, spending
from faq_store.collections import Kind
from faq_store.comments import Source
from faq_store.database import transaction
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.ingest.importing import without_relayed_posts
from jobs.ingest.storing import store
from jobs.install import Install
from jobs.services import x

_POLL_SECONDS = 1800
_CHECKED_FOR_DUPLICATES = 3000
_PASSING = ("x-busy", "x-unreachable")


def pull_streams(install: Install, *, now: bool = False) -> tuple[int, list[x.XError]]:
    """Returns how many posts were new, and what went wrong."""
    db, new, errors = install.db, 0, []
    streams = feeds.of_kind(db, FeedKind.KEYWORD)
    for number, feed in enumerate(streams):
        if feed.retry_at > time.time() or (
            not now and feed.polled_at > time.time() - _POLL_SECONDS
        ):
            continue
        # A busy keyword may take only its share of what is left.
        keep_back = (
            posts_left_today(install) * (len(streams) - number - 1) // (len(streams) - number)
        )
        try:
            new += _read_page(install, feed, None, keep_back)
            while (gaps := feeds.gaps(db, feed.id)) and posts_left_today(
                install
            ) - keep_back >= x.SMALLEST_PAGE:
                new += _read_page(install, feed, gaps[0], keep_back)
            notices.clear_problem(db, f"feed {feed.key}")
        except x.XError as error:
            errors.append(error)
            feeds.edit(db, feed.id, retry_at=error.retry_at)
            if error.reason == "x-query" and (gaps := feeds.gaps(db, feed.id)):
                feeds.close_gap(db, gaps[0].id)  # its token has outlived X's seven days
            elif error.reason not in _PASSING:
                notices.report_problem(db, f"feed {feed.key}", error.reason, feed.title)
    return new, errors


def posts_left_today(install: Install) -> int:
    return preferences.POSTS_PER_DAY.get(install.db) - spending.spent(install.db, "x", _today())


def _today() -> str:
    return datetime.now(UTC).date().isoformat()


def _read_page(install: Install, feed: Feed, gap: Gap | None, keep_back: int) -> int:
    db, settings = install.db, install.settings
    if (left := posts_left_today(install)) < x.SMALLEST_PAGE:
        return 0
    size = max(x.SMALLEST_PAGE, min(x.LARGEST_PAGE, left - keep_back))
    since_id, token = (gap.until, gap.page_token) if gap else (feed.horizon, None)
    page = x.search(
        settings.server("X_URL", "/2"), settings.get("X_TOKEN"), feed.key, size, since_id, token
    )
    with transaction(db):
        spending.spend(db, "x", _today(), len(page.posts))
        if not feeds.get(db, feed.id):
            return 0
        if not gap:
            feeds.edit(db, feed.id, horizon=page.newest_id or feed.horizon, polled_at=time.time())
            if page.next_token:
                feeds.add_gap(db, feed.id, page.next_token, since_id)
        elif page.next_token:
            feeds.move_gap(db, gap.id, page.next_token)
        else:
            feeds.close_gap(db, gap.id)
        stream_id = collections.ensure(db, Kind.STREAM, feed.key)
        posts = without_relayed_posts(
            page.posts, comments.recent_texts(db, stream_id, _CHECKED_FOR_DUPLICATES)
        )
        return store(db, stream_id, Source.X, posts)["new"]
