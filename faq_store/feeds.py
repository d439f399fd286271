"""What is watched, and how far each has been read."""

import time
from dataclasses import dataclass
from enum import StrEnum

from faq_store.collections import Collection
from faq_store.database import Database, change, fetch, fetch_one, insert, rows, scalar, update

_WATCHED = """kind = 'clip' AND NOT muted AND (key IN (SELECT key FROM feeds WHERE kind = 'clip')
    OR channel_id IN (SELECT key FROM feeds WHERE kind = 'channel'))"""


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


@dataclass(frozen=True)
class Gap:
    id: int
    feed_id: int
    page_token: str | None
    until: int | None


def get(db: Database, feed_id: int) -> Feed | None:
    return fetch_one(db, Feed, "SELECT * FROM feeds WHERE id = ?", feed_id)


def by_key(db: Database, kind: FeedKind, key: str) -> Feed | None:
    return fetch_one(db, Feed, "SELECT * FROM feeds WHERE kind = ? AND key = ?", kind, key)


def add(db: Database, kind: FeedKind, key: str, title: str, parent_id: int | None = None) -> None:
    """Watching something by name makes it outlast the playlist that it came with."""
    sql = """INSERT INTO feeds (kind, key, title, parent_id) VALUES (?, ?, ?, ?)
        ON CONFLICT (kind, key) DO UPDATE SET parent_id = NULL, retry_at = 0
        WHERE excluded.parent_id IS NULL"""
    change(db, sql, kind, key, title, parent_id)


def edit(db: Database, feed_id: int, **values: object) -> None:
    update(db, "feeds", feed_id, **values)


def remove(db: Database, kind: str, key: str) -> None:
    change(db, "DELETE FROM feeds WHERE kind = ? AND key = ?", kind, key)


def chosen(db: Database, limit: int = -1, offset: int = 0) -> list[Feed]:
    """Those that the owner named, without the clips that came with them."""
    sql = "SELECT * FROM feeds WHERE parent_id IS NULL ORDER BY id LIMIT ? OFFSET ?"
    return fetch(db, Feed, sql, limit, offset)


def of_kind(db: Database, *kinds: FeedKind) -> list[Feed]:
    sql = "SELECT * FROM feeds WHERE kind = ? ORDER BY polled_at"
    return [feed for kind in kinds for feed in fetch(db, Feed, sql, kind)]


def polled(db: Database) -> list[Feed]:
    """Channels, and the clips that no channel's poll covers."""
    sql = """SELECT * FROM feeds WHERE kind = 'channel' OR kind = 'clip' AND key NOT IN (
            SELECT key FROM collections WHERE kind = 'clip' AND (muted OR listed
                AND channel_id IN (SELECT key FROM feeds WHERE kind = 'channel')))
        ORDER BY polled_at"""
    return fetch(db, Feed, sql)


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
    sql = """SELECT * FROM collections WHERE channel_id = ?1 OR key = ?1 AND kind = ?3
        OR kind = 'clip' AND key IN (SELECT key FROM feeds WHERE parent_id = ?2)
        ORDER BY comments DESC"""
    kind = "stream" if feed.kind == FeedKind.KEYWORD else "clip"
    return fetch(db, Collection, sql, feed.key, feed.id, kind)


def is_watched(db: Database, collection_id: int) -> bool:
    return bool(scalar(db, f"SELECT 1 FROM collections WHERE id = ? AND {_WATCHED}", collection_id))


def due_for_sweep(db: Database, every_seconds: float) -> list[Collection]:
    sql = f"""SELECT * FROM collections WHERE {_WATCHED} AND swept_at < ?
        ORDER BY sweep_started_at IS NULL, swept_at"""
    return fetch(db, Collection, sql, time.time() - every_seconds)


def threads_with_waiting_questions(db: Database, limit: int) -> dict[str, int]:
    """The newest, each with its collection's id."""
    sql = f"""SELECT DISTINCT coalesce(parent, source_id), comments.collection_id
        FROM questions INDEXED BY questions_waiting
        CROSS JOIN comments ON comments.id = comment_id WHERE waiting AND source = 'youtube'
        AND comments.collection_id IN (SELECT id FROM collections WHERE {_WATCHED})
        ORDER BY asked_at DESC LIMIT ?"""
    return dict(rows(db, sql, limit))
