"""Clips, keyword streams and the channel-wide FAQ."""

import time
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
    platform: str
    """Empty if it is known only from files."""
    description: str
    posted_at: float | None
    address: str
    stated_count: int | None
    """Of comments, as its platform last gave it."""
    counted_at: float | None
    link: int | None
    """Equal for the same clip in several places."""
    linked_at: float | None


def linked_to(collection: str) -> str:
    """SQL for the ids of that collection and of those linked to it."""
    return f"""(SELECT {collection} UNION ALL SELECT twin.id FROM collections AS own
        JOIN collections AS twin ON twin.link = own.link WHERE own.id = {collection})"""


def get(db: Database, collection_id: int) -> Collection | None:
    return fetch_one(db, Collection, "SELECT * FROM collections WHERE id = ?", collection_id)


def by_key(db: Database, kind: Kind, key: str, platform: str | None = None) -> Collection | None:
    """With no platform, as a file names it: on any."""
    sql = """SELECT * FROM collections WHERE kind = ? AND key = ?
        AND platform = coalesce(?, platform) ORDER BY id"""
    return fetch_one(db, Collection, sql, kind, key, platform)


def on_platform(db: Database, platform: str) -> list[Collection]:
    sql = "SELECT * FROM collections WHERE kind = 'clip' AND platform = ? ORDER BY id"
    return fetch(db, Collection, sql, platform)


def by_public_token(db: Database, token: str) -> Collection | None:
    return fetch_one(db, Collection, "SELECT * FROM collections WHERE public_token = ?", token)


def ensure(db: Database, kind: Kind, key: str, title: str | None = None) -> int:
    if existing := by_key(db, kind, key):
        if title and existing.title == key:
            update(db, "collections", existing.id, title=title)
        return existing.id
    sql = "INSERT OR IGNORE INTO collections (kind, key, title) VALUES (?, ?, ?)"
    change(db, sql, kind, key, title or key)
    return ensure(db, kind, key)


def ensure_on(db: Database, platform: str, kind: Kind, key: str) -> int:
    """One that came from a file under the same key becomes the platform's."""
    if existing := by_key(db, kind, key, platform):
        return existing.id
    sql = (
        "UPDATE OR IGNORE collections SET platform = ? WHERE kind = ? AND key = ? AND platform = ''"
    )
    change(db, sql, platform, kind, key)
    sql = "INSERT OR IGNORE INTO collections (platform, kind, key, title) VALUES (?1, ?2, ?3, ?3)"
    change(db, sql, platform, kind, key)
    return ensure_on(db, platform, kind, key)


def channel_wide(db: Database) -> int:
    return ensure(db, Kind.CHANNEL, "*")


def identify(
    db: Database,
    collection_id: int,
    title: str,
    channel_id: str,
    channel_title: str,
    *,
    listed: bool,
) -> None:
    """As its platform has it. A new clip's first reading counts as its first sweep."""
    sql = """UPDATE collections SET title = ?, channel_id = ?, channel_title = ?, listed = ?,
        swept_at = iif(channel_id IS NULL, ?, swept_at) WHERE id = ?"""
    change(db, sql, title, channel_id, channel_title, listed, time.time(), collection_id)


def locate(db: Database, collection_id: int, posted_at: float | None, address: str) -> None:
    update(db, "collections", collection_id, posted_at=posted_at, address=address)


def recount(db: Database, collection_id: int, stated_count: int) -> None:
    update(db, "collections", collection_id, stated_count=stated_count, counted_at=time.time())


def describe(db: Database, collection_id: int, description: str) -> bool:
    """Whether that changed it."""
    sql = "UPDATE collections SET description = ?1 WHERE id = ?2 AND description != ?1"
    return bool(change(db, sql, description, collection_id))


def set_muted(db: Database, collection_id: int, *, muted: bool) -> None:
    update(db, "collections", collection_id, muted=muted)


def advance_sweep(db: Database, collection_id: int, token: str, started_at: float) -> None:
    update(db, "collections", collection_id, sweep_token=token, sweep_started_at=started_at)


def put_off_sweep(db: Database, collection_id: int, swept_at: float) -> None:
    """It keeps its place in the clip, and falls due as if it had been swept then."""
    update(db, "collections", collection_id, swept_at=swept_at)


def finish_sweep(db: Database, collection_id: int) -> None:
    update(
        db,
        "collections",
        collection_id,
        swept_at=time.time(),
        sweep_token=None,
        sweep_started_at=None,
    )


def set_published(db: Database, collection_id: int, token: str | None, digest: str | None) -> None:
    update(db, "collections", collection_id, public_token=token, published_digest=digest)


def finish_rematch(db: Database, collection_id: int) -> None:
    update(db, "collections", collection_id, rematch=False)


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
    if collection_id:
        change(
            db, f"UPDATE collections SET rematch = 1 WHERE id IN {linked_to('?1')}", collection_id
        )
    else:
        change(db, "UPDATE collections SET rematch = 1 WHERE NOT rematch")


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
    for table in ("votes", "judgements", "placements"):
        sql = f"""DELETE FROM {table} WHERE comment_id IN (SELECT id FROM comments
            WHERE collection_id = ?1
            UNION ALL SELECT comment_id FROM departures WHERE collection_id = ?1)"""
        change(db, sql, collection_id)
    change(db, "DELETE FROM collections WHERE id = ?", collection_id)


def ids_of_kind(db: Database, kind: Kind) -> set[int]:
    return set(column(db, "SELECT id FROM collections WHERE kind = ?", kind))
