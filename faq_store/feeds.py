"""What is watched, and how far each has been read."""

import time
from dataclasses import dataclass
from enum import StrEnum

from faq_store.collections import Collection, Kind
from faq_store.database import Database, change, fetch, fetch_one, insert, rows, scalar, update

_WATCHED = """kind = 'clip' AND NOT muted AND (
    (platform, key) IN (SELECT platform, key FROM feeds WHERE kind = 'clip')
    OR (platform, channel_id) IN (SELECT platform, key FROM feeds WHERE kind = 'channel'))"""


class FeedKind(StrEnum):
    CLIP = "clip"
    PLAYLIST = "playlist"
    CHANNEL = "channel"
    KEYWORD = "keyword"


@dataclass(frozen=True)
class Feed:
    id: int
    kind: str
    key: str
    title: str
    parent_id: int | None
    horizon: int | None
    polled_at: float
    listed_at: float
    retry_at: float
    announced: bool
    reported: int
    platform: str

    @property
    def problem_key(self) -> str:
        return f"feed {self.platform} {self.key}"


@dataclass(frozen=True)
class Gap:
    id: int
    feed_id: int
    page_token: str | None
    until: int | None


def get(db: Database, feed_id: int) -> Feed | None:
    return fetch_one(db, Feed, "SELECT * FROM feeds WHERE id = ?", feed_id)


def by_key(db: Database, platform: str, kind: FeedKind, key: str) -> Feed | None:
    sql = "SELECT * FROM feeds WHERE platform = ? AND kind = ? AND key = ?"
    return fetch_one(db, Feed, sql, platform, kind, key)


def of_collection(db: Database, collection: Collection) -> Feed | None:
    """Its own, as against its channel's."""
    kind = FeedKind.KEYWORD if collection.kind == Kind.STREAM else FeedKind.CLIP
    return by_key(db, collection.platform, kind, collection.key)


def add(
    db: Database, platform: str, kind: FeedKind, key: str, title: str, parent_id: int | None = None
) -> None:
    """Watching something by name makes it outlast the playlist that it came with."""
    sql = """INSERT INTO feeds (platform, kind, key, title, parent_id) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (kind, key, platform) DO UPDATE SET parent_id = NULL, retry_at = 0
        WHERE excluded.parent_id IS NULL"""
    change(db, sql, platform, kind, key, title, parent_id)


def mark_polled(db: Database, feed_id: int, horizon: int | None) -> None:
    update(db, "feeds", feed_id, horizon=horizon, polled_at=time.time())


def mark_listed(db: Database, feed_id: int) -> None:
    update(db, "feeds", feed_id, listed_at=time.time())


def mark_announced(db: Database, feed_id: int) -> None:
    update(db, "feeds", feed_id, announced=True)


def mark_reported(db: Database, feed_id: int, comments: int) -> None:
    update(db, "feeds", feed_id, reported=comments)


def rest(db: Database, feed_id: int, until: float) -> None:
    update(db, "feeds", feed_id, retry_at=until)


def end_rests(db: Database, platform: str) -> None:
    change(db, "UPDATE feeds SET retry_at = 0 WHERE platform = ?", platform)


def remove(db: Database, feed_id: int) -> None:
    change(db, "DELETE FROM feeds WHERE id = ?", feed_id)


def with_clips(db: Database, platform: str) -> list[Feed]:
    """Playlists and channels."""
    sql = """SELECT * FROM feeds WHERE platform = ? AND kind IN ('playlist', 'channel')
        ORDER BY listed_at"""
    return fetch(db, Feed, sql, platform)


def chosen(db: Database, limit: int = -1, offset: int = 0) -> list[Feed]:
    """Those that the owner named, without the clips that came with them."""
    sql = "SELECT * FROM feeds WHERE parent_id IS NULL ORDER BY id LIMIT ? OFFSET ?"
    return fetch(db, Feed, sql, limit, offset)


def polled(db: Database, platform: str) -> list[Feed]:
    """Channels, keywords, and the clips that no channel's poll covers."""
    sql = """SELECT * FROM feeds WHERE platform = ?1 AND (kind IN ('channel', 'keyword')
        OR kind = 'clip' AND key NOT IN (
            SELECT key FROM collections WHERE kind = 'clip' AND platform = ?1 AND (muted OR listed
                AND channel_id IN (SELECT key FROM feeds WHERE kind = 'channel'))))
        ORDER BY polled_at"""
    return fetch(db, Feed, sql, platform)


def add_gap(db: Database, feed_id: int, page_token: str, until: int | None) -> None:
    insert(db, "gaps", feed_id=feed_id, page_token=page_token, until=until)


def gaps(db: Database, feed_id: int) -> list[Gap]:
    """The most recent stretch first."""
    return fetch(db, Gap, "SELECT * FROM gaps WHERE feed_id = ? ORDER BY id DESC", feed_id)


def move_gap(db: Database, gap_id: int, page_token: str | None) -> None:
    update(db, "gaps", gap_id, page_token=page_token)


def close_gap(db: Database, gap_id: int) -> None:
    change(db, "DELETE FROM gaps WHERE id = ?", gap_id)


def clips_of(db: Database, feed: Feed) -> list[Collection]:
    sql = """SELECT * FROM collections WHERE platform = ?4 AND (channel_id = ?1
        OR key = ?1 AND kind = ?3
        OR kind = 'clip' AND key IN (SELECT key FROM feeds WHERE parent_id = ?2))
        ORDER BY comments DESC"""
    kind = Kind.STREAM if feed.kind == FeedKind.KEYWORD else Kind.CLIP
    return fetch(db, Collection, sql, feed.key, feed.id, kind, feed.platform)


def is_watched(db: Database, collection_id: int) -> bool:
    return bool(scalar(db, f"SELECT 1 FROM collections WHERE id = ? AND {_WATCHED}", collection_id))


def due_for_sweep(db: Database, platform: str, swept_before: float) -> list[Collection]:
    sql = f"""SELECT * FROM collections WHERE {_WATCHED} AND platform = ? AND swept_at < ?
        ORDER BY sweep_started_at IS NULL, swept_at"""
    return fetch(db, Collection, sql, platform, swept_before)


def threads_with_waiting_questions(db: Database, platform: str, limit: int) -> dict[str, int]:
    """The newest, each with its collection's id."""
    sql = f"""SELECT DISTINCT coalesce(parent, source_id), comments.collection_id
        FROM questions INDEXED BY questions_waiting
        CROSS JOIN comments ON comments.id = comment_id WHERE waiting AND source = ?
        AND comments.collection_id IN (SELECT id FROM collections WHERE {_WATCHED})
        ORDER BY asked_at DESC LIMIT ?"""
    return dict(rows(db, sql, platform, limit))
