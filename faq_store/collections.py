"""Clips, keyword streams and the channel-wide FAQ."""

from dataclasses import dataclass
from enum import StrEnum

from faq_store.database import Database, change, column, fetch, fetch_one, scalar, update


class Kind(StrEnum):
    CLIP = "clip"
    STREAM = "stream"
    CHANNEL = "channel"


@dataclass(frozen=True)
class Collection:
    id: int
    kind: str
    key: str
    title: str
    channel_id: str | None
    channel_title: str | None
    listed: bool
    muted: bool
    swept_at: float
    sweep_token: str | None
    sweep_started_at: float | None
    rematch: bool
    public_token: str | None
    published_digest: str | None
    comments: int


def get(db: Database, collection_id: int) -> Collection | None:
    return fetch_one(db, Collection, "SELECT * FROM collections WHERE id = ?", collection_id)


def by_key(db: Database, kind: Kind, key: str) -> Collection | None:
    sql = "SELECT * FROM collections WHERE kind = ? AND key = ?"
    return fetch_one(db, Collection, sql, kind, key)


def by_public_token(db: Database, token: str) -> Collection | None:
    return fetch_one(db, Collection, "SELECT * FROM collections WHERE public_token = ?", token)


def ensure(db: Database, kind: Kind, key: str, title: str | None = None) -> int:
    if existing := by_key(db, kind, key):
        if title and existing.title == key:
            edit(db, existing.id, title=title)
        return existing.id
    sql = "INSERT OR IGNORE INTO collections (kind, key, title) VALUES (?, ?, ?)"
    change(db, sql, kind, key, title or key)
    return ensure(db, kind, key)


def channel_wide(db: Database) -> int:
    return ensure(db, Kind.CHANNEL, "*")


def edit(db: Database, collection_id: int, **values: object) -> None:
    update(db, "collections", collection_id, **values)


def every(db: Database) -> list[Collection]:
    return matching(db, "")


def matching(db: Database, wanted: str, limit: int = -1, offset: int = 0) -> list[Collection]:
    """By part of the title, or by a text that holds the key, such as a link. Channel-wide first."""
    sql = """SELECT * FROM collections WHERE NOT (muted AND title = key AND NOT comments)
        AND (instr(lower(title), lower(?1)) OR key = ?1 OR length(key) > 10 AND instr(?1, key))
        ORDER BY kind != 'channel', comments DESC, id LIMIT ?2 OFFSET ?3"""
    return fetch(db, Collection, sql, wanted, limit, offset)


def published(db: Database) -> list[Collection]:
    return fetch(db, Collection, "SELECT * FROM collections WHERE public_token IS NOT NULL")


def ask_rematch(db: Database, collection_id: int | None) -> None:
    """After answers change. None stands for every collection."""
    change(db, "UPDATE collections SET rematch = 1 WHERE id = coalesce(?, id)", collection_id)


def to_rematch(db: Database) -> list[int]:
    return column(db, "SELECT id FROM collections WHERE rematch")


def comment_count(db: Database) -> int:
    return int(scalar(db, "SELECT total(comments) FROM collections"))


def erase(db: Database, collection_id: int) -> None:
    """Channel-wide answers that began on this clip move out first."""
    home = channel_wide(db)
    kept = "SELECT id FROM groups WHERE collection_id = ?2 AND everywhere"
    sql = (
        f"UPDATE questions SET collection_id = ?1 WHERE comment_id IS NULL AND group_id IN ({kept})"
    )
    change(db, sql, home, collection_id)
    change(db, f"UPDATE groups SET collection_id = ?1 WHERE id IN ({kept})", home, collection_id)
    change(db, "DELETE FROM collections WHERE id = ?", collection_id)


def ids_of_kind(db: Database, kind: Kind) -> set[int]:
    return set(column(db, "SELECT id FROM collections WHERE kind = ?", kind))
