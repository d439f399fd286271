"""What is kept of a comment whose text has gone, so that people's decisions hold if it returns.

Its votes, judgements and actions stay where they are, under its id, which it gets back.
"""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from faq_store import placements
from faq_store.database import IN_LIST, Database, change, column, fetch, listed, transaction


@dataclass(frozen=True)
class Departure:
    comment_id: int
    collection_id: int
    source_id: str
    thread: str
    mark: str
    revision: int
    label: str
    labelled_by: str
    reply_reviewed: bool
    missed_at: float | None


def depart(db: Database, marks: Mapping[int, str], *, may_return: bool) -> None:
    """Erases comments, given by id with a hash of what each said."""
    ids, missed_at = listed(marks), time.time() if may_return else None
    with transaction(db):
        for comment_id, mark in marks.items():
            sql = """REPLACE INTO departures SELECT id, collection_id, source_id,
                coalesce(parent, source_id), ?, revision, label, labelled_by, reply_reviewed, ?
                FROM comments WHERE id = ?"""
            change(db, sql, mark, missed_at, comment_id)
        placements.put_away(db, marks)
        change(db, f"UPDATE judgements SET question = '' WHERE comment_id {IN_LIST}", ids)
        change(db, f"DELETE FROM comments WHERE id {IN_LIST}", ids)


def take(db: Database, collection_id: int, source_ids: Iterable[str]) -> dict[str, Departure]:
    """By source id, those of them that were here before. They are away no more."""
    where = f"FROM departures WHERE collection_id = ? AND source_id {IN_LIST}"
    values = collection_id, listed(source_ids)
    if found := fetch(db, Departure, f"SELECT * {where}", *values):
        change(db, f"DELETE {where}", *values)
    return {departure.source_id: departure for departure in found}


def threads_missed_since(db: Database, platform: str, since: float, limit: int) -> list[str]:
    sql = """SELECT DISTINCT thread FROM departures INDEXED BY departures_missed
        CROSS JOIN collections ON collections.id = collection_id
        WHERE missed_at IS NOT NULL AND missed_at > ? AND platform = ? AND NOT muted
        ORDER BY missed_at DESC LIMIT ?"""
    return column(db, sql, since, platform, limit)
