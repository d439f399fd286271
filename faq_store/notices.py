"""What jobs have to tell people: written in the job's own transaction, drained by the bot."""

import json
import time
from dataclasses import dataclass
from typing import Any

from faq_store.collections import Collection
from faq_store.database import Database, change, column, fetch, insert, rows, scalar, transaction


@dataclass(frozen=True)
class Notice:
    id: int
    kind: str
    details: dict[str, Any]
    chat_id: int


def tell_owners(db: Database, kind: str, **details: object) -> None:
    insert(db, "notices", kind=kind, details=json.dumps(details))


def tell_owners_once(db: Database, kind: str) -> None:
    """Not again until `clear_problem(kind)`."""
    if claim_first_time(db, kind):
        tell_owners(db, kind)


def tell(db: Database, person_id: int, kind: str, **details: object) -> None:
    insert(db, "notices", kind=kind, details=json.dumps(details), chat_id=person_id)


def tell_each_owner(db: Database, kind: str, **details: object) -> None:
    """In private, even where there is a team's group."""
    _address(db)  # so that it follows what was told before
    for person_id in column(db, "SELECT id FROM people WHERE role = 'owner'"):
        tell(db, person_id, kind, **details)


def report_problem(db: Database, key: str, reason: str, about: str = "") -> None:
    """Tells the owners once, however often it recurs, until `clear_problem`."""
    with transaction(db):
        if claim_first_time(db, key):
            tell_owners(db, "problem", reason=reason, about=about)


def note_problem(db: Database, key: str) -> float:
    """Since when it has lasted, without telling anyone."""
    claim_first_time(db, key)
    return problem_since(db, key) or 0


def problem_since(db: Database, key: str) -> float | None:
    since: float | None = scalar(db, "SELECT since FROM problems WHERE key = ?", key)
    return since


def problems_under(db: Database, heading: str) -> dict[str, float]:
    """Those whose key begins with these words, each with since when it has lasted."""
    sql = "SELECT key, since FROM problems WHERE key > ?1 || ' ' AND key < ?1 || '!'"
    return dict(rows(db, sql, heading))


def clear_problem(db: Database, *keys: str) -> None:
    for key in keys:
        if problem_since(db, key) is not None:
            change(db, "DELETE FROM problems WHERE key = ?", key)


def deliverable(db: Database, limit: int = 20) -> list[Notice]:
    """Notices for a chat that has blocked the bot wait until it is back."""
    if scalar(db, "SELECT 1 FROM notices WHERE chat_id IS NULL"):
        _address(db)
    sql = """SELECT id, kind, details, chat_id FROM notices
        WHERE chat_id IN (SELECT id FROM people WHERE reachable UNION SELECT id FROM chats)
        ORDER BY id LIMIT ?"""
    return fetch(db, _notice, sql, limit)


def remove(db: Database, notice_id: int) -> None:
    change(db, "DELETE FROM notices WHERE id = ?", notice_id)


def claim_first_time(db: Database, key: str) -> bool:
    return bool(change(db, "INSERT OR IGNORE INTO problems VALUES (?, ?)", key, time.time()))


def _notice(details: str, **rest: Any) -> Notice:
    return Notice(details=json.loads(details), **rest)


def _address(db: Database) -> None:
    with transaction(db):
        chats = column(db, "SELECT id FROM chats WHERE purpose = 'team'")
        chats = chats or column(db, "SELECT id FROM people WHERE role = 'owner'")
        for chat_id in chats:
            sql = """INSERT INTO notices (kind, details, chat_id)
                SELECT kind, details, ? FROM notices WHERE chat_id IS NULL ORDER BY id"""
            change(db, sql, chat_id)
        if chats:
            change(db, "DELETE FROM notices WHERE chat_id IS NULL")


def claim_once_in(db: Database, key: str, seconds: float) -> bool:
    """True, unless it was claimed that recently."""
    sql = (
        "INSERT INTO problems VALUES (?1, ?2) ON CONFLICT DO UPDATE SET since = ?2 WHERE since < ?3"
    )
    return bool(change(db, sql, key, time.time(), time.time() - seconds))


def erase_about(db: Database, clip: Collection) -> None:
    sql = """DELETE FROM notices WHERE json_extract(details, '$.collection_id') = ?
        OR json_extract(details, '$.about') = ?"""
    change(db, sql, clip.id, clip.title)
    change(db, "DELETE FROM problems WHERE instr(key || ' ', ' ' || ? || ' ')", clip.key)
