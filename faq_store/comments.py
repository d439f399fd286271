"""Comments as they came in, with the label each has now."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from faq_store.collections import Collection
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    fetch_one,
    insert_many,
    listed,
    scalar,
    update,
)


class Source(StrEnum):
    """Those that are no platform. A platform's comments carry its name."""

    FILE = "file"
    VIEWER = "viewer"


class LabelledBy(StrEnum):
    MODEL = "model"
    CROWD = "crowd"
    OWNER = "owner"


@dataclass(frozen=True)
class Comment:
    id: int
    collection_id: int
    source: str
    source_id: str
    id_is_number: bool
    imported: bool
    is_history: bool
    parent: str | None
    author: str | None
    author_id: str | None
    by_owner: bool
    text: str
    language: str
    revision: int
    published_at: float
    fetched_at: float
    reply_count: int
    owner_reply: str | None
    reply_reviewed: bool
    label: str
    labelled_by: str
    confidence: float
    pending: bool
    flags: str
    """Separated by spaces."""
    sensitive: bool
    """It may be about health or harm, or has not been read yet."""


def get(db: Database, comment_id: int) -> Comment | None:
    return fetch_one(db, Comment, "SELECT * FROM comments WHERE id = ?", comment_id)


def several(db: Database, ids: Iterable[int]) -> list[Comment]:
    return fetch(db, Comment, f"SELECT * FROM comments WHERE id {IN_LIST}", listed(ids))


def by_source_ids(db: Database, collection_id: int, source_ids: Iterable[str]) -> list[Comment]:
    sql = f"SELECT * FROM comments WHERE collection_id = ? AND source_id {IN_LIST}"
    return fetch(db, Comment, sql, collection_id, listed(source_ids))


def thread(db: Database, collection_id: int, top: str) -> list[Comment]:
    sql = """SELECT * FROM comments WHERE collection_id = ?1 AND source_id = ?2
        UNION ALL SELECT * FROM comments WHERE +collection_id = ?1 AND parent = ?2"""
    return fetch(db, Comment, sql, collection_id, top)


def add(db: Database, records: Iterable[dict[str, object]]) -> None:
    insert_many(db, "comments", [record | {"fetched_at": time.time()} for record in records])


def take_thread_facts(
    db: Database,
    comment: Comment,
    source: str,
    *,
    parent: str | None,
    author: str | None,
    author_id: str | None,
    by_owner: bool,
    reply_count: int,
    published_at: float | None,
) -> None:
    """Not every call gives every fact, so one that is missing leaves what is known."""
    facts = {
        "source": source,
        "parent": parent,
        "author": author,
        "author_id": author_id,
        "by_owner": by_owner,
        "reply_count": reply_count,
    }
    if changed := {name: v for name, v in facts.items() if v and v != getattr(comment, name)}:
        update(
            db, "comments", comment.id, **changed, published_at=published_at or comment.published_at
        )


def rewrite(db: Database, comment_id: int, text: str) -> None:
    sql = "UPDATE comments SET text = ?, revision = revision + 1, pending = 1 WHERE id = ?"
    change(db, sql, text, comment_id)


def read_again(db: Database, comment_id: int) -> None:
    update(db, "comments", comment_id, pending=True)


def record_reading(
    db: Database,
    comment_id: int,
    label: str,
    confidence: float,
    language: str,
    flags: Iterable[str],
    *,
    sensitive: bool,
) -> None:
    """A flag that people have settled outranks the model's."""
    if settled := scalar(db, "SELECT flag FROM settled_flags WHERE comment_id = ?", comment_id):
        flags, sensitive = {settled} - {"none"}, sensitive or settled in ("harm", "health")
    update(
        db,
        "comments",
        comment_id,
        label=label,
        confidence=confidence,
        language=language,
        flags=" ".join(sorted(flags)),
        sensitive=sensitive,
        pending=False,
    )


def set_label(db: Database, comment_id: int, label: str, by: LabelledBy) -> None:
    update(db, "comments", comment_id, label=label, labelled_by=by, confidence=1)


def leave_to_model(db: Database, comment_id: int) -> None:
    update(db, "comments", comment_id, labelled_by=LabelledBy.MODEL, pending=True)


def note_owner_reply(db: Database, comment_id: int, reply: str) -> None:
    update(db, "comments", comment_id, owner_reply=reply)


def mark_reply_reviewed(db: Database, comment_id: int) -> None:
    update(db, "comments", comment_id, reply_reviewed=True)


def keep_as_imported(db: Database, comment_id: int) -> None:
    """Its platform no longer shows it, but it came from the owner's own file too."""
    update(db, "comments", comment_id, source=Source.FILE)


def flagged(db: Database, flag: str, limit: int, offset: int = 0) -> list[Comment]:
    """Newest first."""
    sql = """SELECT * FROM comments WHERE id IN (SELECT id FROM comments INDEXED BY comments_flagged
        WHERE flags != '' AND instr(flags, ?) ORDER BY id DESC LIMIT ? OFFSET ?) ORDER BY id DESC"""
    return fetch(db, Comment, sql, flag, limit, offset)


def mark_fetched(db: Database, ids: Iterable[int]) -> None:
    change(db, f"UPDATE comments SET fetched_at = ? WHERE id {IN_LIST}", time.time(), listed(ids))


def pending(db: Database, limit: int) -> list[Comment]:
    """Newest first, so that a fresh comment does not wait behind a backlog."""
    return fetch(
        db, Comment, "SELECT * FROM comments WHERE pending ORDER BY id DESC LIMIT ?", limit
    )


def pending_count(db: Database) -> int:
    return int(scalar(db, "SELECT count(*) FROM comments WHERE pending"))


def below(db: Database, comment_id: int, limit: int) -> list[Comment]:
    sql = "SELECT * FROM comments WHERE id < ? ORDER BY id DESC LIMIT ?"
    return fetch(db, Comment, sql, comment_id, limit)


def above(
    db: Database, comment_id: int, limit: int, collection_id: int | None = None
) -> list[Comment]:
    sql = """SELECT * FROM comments WHERE id > ? AND collection_id = coalesce(?, collection_id)
        ORDER BY id LIMIT ?"""
    return fetch(db, Comment, sql, comment_id, collection_id, limit)


def last_id(db: Database) -> int:
    return int(scalar(db, "SELECT max(id) FROM comments") or 0)


def with_label(
    db: Database, collection_id: int, label: str, limit: int, offset: int
) -> list[Comment]:
    sql = """SELECT * FROM comments WHERE collection_id = ? AND label = ? AND NOT by_owner
        AND NOT pending ORDER BY id DESC LIMIT ? OFFSET ?"""
    return fetch(db, Comment, sql, collection_id, label, limit, offset)


def recent_texts(db: Database, collection_id: int, limit: int) -> list[str]:
    sql = "SELECT text FROM comments WHERE collection_id = ? ORDER BY id DESC LIMIT ?"
    return column(db, sql, collection_id, limit)


def fetched_before(db: Database, source: str, moment: float, limit: int) -> list[Comment]:
    """Oldest first. What came from a file is the owner's own, and is left out."""
    sql = """SELECT * FROM comments WHERE source = ? AND fetched_at < ? AND NOT imported
        ORDER BY fetched_at LIMIT ?"""
    return fetch(db, Comment, sql, source, moment, limit)


def missed_by_sweep(db: Database, clip: Collection, started_at: float, limit: int) -> list[Comment]:
    sql = (
        "SELECT * FROM comments WHERE collection_id = ? AND +source = ? AND fetched_at < ? LIMIT ?"
    )
    return fetch(db, Comment, sql, clip.id, clip.platform, started_at, limit)


def with_unreviewed_reply(db: Database, collection_id: int) -> list[Comment]:
    sql = """SELECT * FROM comments WHERE collection_id = ? AND owner_reply IS NOT NULL
        AND NOT reply_reviewed ORDER BY published_at DESC"""
    return fetch(db, Comment, sql, collection_id)


def is_stored(db: Database, platform: str, clip: str | None, source_id: str) -> bool:
    sql = """SELECT 1 FROM collections JOIN comments ON collection_id = collections.id
        WHERE kind = 'clip' AND platform = ? AND key = ? AND source_id = ?"""
    return bool(scalar(db, sql, platform, clip, source_id))


def clips_with_unreviewed_replies(db: Database, limit: int, offset: int = 0) -> list[int]:
    """Those where the owner has replied to a question whose group has no answer."""
    sql = """SELECT DISTINCT comments.collection_id FROM comments INDEXED BY comments_with_replies
        CROSS JOIN questions ON comment_id = comments.id CROSS JOIN groups ON groups.id = group_id
        WHERE owner_reply IS NOT NULL AND NOT reply_reviewed AND NOT answered LIMIT ? OFFSET ?"""
    return column(db, sql, limit, offset)
