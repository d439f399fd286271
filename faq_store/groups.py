"""FAQ groups: stable ids that outlive their comments and remember what they were merged into."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store.collections import linked_to
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    fetch,
    fetch_one,
    insert,
    listed,
    rows,
    update,
)

_PERSONS_WEIGHT = 2.5
_SHARED = f"collection_id IN {linked_to('?1')}"
_LIVE = "merged_into IS NULL AND (asked OR answered)"
IN_INBOX = "waiting > 0 AND NOT ignored AND snoozed_until < ?"
MOST_WAITING_FIRST = "ORDER BY waiting DESC, asked DESC, id DESC"


@dataclass(frozen=True)
class Group:
    id: int
    collection_id: int
    title: str
    titled_by_person: bool
    label: str
    fixed: bool
    merged_into: int | None
    everywhere: bool
    ignored: bool
    snoozed_until: float
    auto_reply_by: int | None
    stale: bool
    answered: bool
    asked: int
    waiting: int
    edition: int
    """Differs after any change to its wordings."""

    def is_set_aside(self, now: float) -> bool:
        return bool(self.ignored) or self.snoozed_until > now


def get(db: Database, group_id: int) -> Group | None:
    """The group, or the one that it has been merged into."""
    sql = """SELECT * FROM groups WHERE id = (SELECT coalesce(merged_into, id) FROM groups
        WHERE id = ?)"""
    return fetch_one(db, Group, sql, group_id)


def several(db: Database, ids: Iterable[int]) -> list[Group]:
    sql = f"SELECT * FROM groups WHERE id {IN_LIST} AND merged_into IS NULL"
    return fetch(db, Group, sql, listed(ids))


def add(
    db: Database,
    collection_id: int,
    title: str,
    label: str,
    *,
    fixed: bool = False,
    titled_by_person: bool = False,
    everywhere: bool = False,
) -> int:
    return insert(
        db,
        "groups",
        collection_id=collection_id,
        title=title,
        label=label,
        fixed=fixed,
        titled_by_person=titled_by_person,
        everywhere=everywhere,
    )


def fix(db: Database, group_id: int) -> None:
    """A person has seen or arranged it, so the model never merges it away."""
    change(db, "UPDATE groups SET fixed = 1 WHERE id = ? AND NOT fixed", group_id)


def rename(db: Database, group_id: int, title: str) -> None:
    update(db, "groups", group_id, title=title, titled_by_person=True)


def leave_title_to_model(db: Database, group_id: int, title: str) -> None:
    update(db, "groups", group_id, title=title, titled_by_person=False)


def set_label(db: Database, group_id: int, label: str) -> None:
    update(db, "groups", group_id, label=label)


def ignore(db: Database, group_id: int) -> None:
    update(db, "groups", group_id, ignored=True, snoozed_until=0, auto_reply_by=None)


def snooze(db: Database, group_id: int, until: float) -> None:
    update(db, "groups", group_id, snoozed_until=until, auto_reply_by=None)


def bring_back(db: Database, group_id: int) -> None:
    update(db, "groups", group_id, ignored=False, snoozed_until=0)


def set_everywhere(db: Database, group_id: int, *, everywhere: bool) -> None:
    update(db, "groups", group_id, everywhere=everywhere, auto_reply_by=None)


def start_automatic(db: Database, group_id: int, person_id: int) -> None:
    update(db, "groups", group_id, auto_reply_by=person_id)


def stop_automatic(db: Database, group_id: int) -> None:
    update(db, "groups", group_id, auto_reply_by=None)


def mark_stale(db: Database, ids: Iterable[int]) -> None:
    change(db, f"UPDATE groups SET stale = 1 WHERE id {IN_LIST}", listed(ids))


def answered_by_title(db: Database, collection_id: int) -> dict[str, int]:
    sql = "SELECT title, id FROM groups WHERE collection_id = ? AND answered"
    return dict(rows(db, sql, collection_id))


def merge(db: Database, source_id: int, target_id: int) -> None:
    """Nobody has held the source's questions against the target's answer, so none is confirmed."""
    sql = "UPDATE questions SET group_id = ?, confirmed = 0, matched = 0 WHERE group_id = ?"
    change(db, sql, target_id, source_id)
    change(db, "UPDATE placements SET confirmed = 0 WHERE group_id = ?", source_id)
    change(
        db,
        "UPDATE groups SET merged_into = ?1 WHERE ?2 = id OR ?2 = merged_into",
        target_id,
        source_id,
    )
    change(db, "DELETE FROM centres WHERE group_id = ?", source_id)


def shelve(db: Database, group_id: int) -> None:
    """Gives it the label of most of its questions; a person's label counts for more."""
    sql = """UPDATE groups SET label = coalesce((
            SELECT questions.label FROM questions JOIN comments ON comments.id = comment_id
            WHERE group_id = ?1 GROUP BY questions.label
            ORDER BY sum(iif(labelled_by = 'model', 1, ?2)) DESC LIMIT 1), label)
        WHERE id = ?1"""
    change(db, sql, group_id, _PERSONS_WEIGHT)


def inbox(db: Database, limit: int) -> list[Group]:
    """Those in which anyone waits, answered or not."""
    sql = f"SELECT * FROM groups WHERE {IN_INBOX} {MOST_WAITING_FIRST} LIMIT ?"
    return fetch(db, Group, sql, time.time(), limit)


def unanswered(db: Database, limit: int, offset: int = 0) -> list[Group]:
    sql = f"""SELECT * FROM groups WHERE {IN_INBOX} AND NOT answered {MOST_WAITING_FIRST}
        LIMIT ? OFFSET ?"""
    return fetch(db, Group, sql, time.time(), limit, offset)


def on_shelf(
    db: Database, collection_id: int, label: str, limit: int = -1, offset: int = 0
) -> list[Group]:
    sql = f"""SELECT * FROM groups WHERE {_SHARED} AND label = ? AND {_LIVE}
        ORDER BY asked DESC, id LIMIT ? OFFSET ?"""
    return fetch(db, Group, sql, collection_id, label, limit, offset)


def shelves(db: Database, collection_id: int) -> dict[str, int]:
    sql = f"SELECT label, count(*) FROM groups WHERE {_SHARED} AND {_LIVE} GROUP BY label"
    return dict(rows(db, sql, collection_id))


def answered_for(db: Database, collection_id: int) -> list[Group]:
    """Its own answers, its linked clips' and, unless it is a stream, the channel-wide ones."""
    sql = f"""SELECT * FROM groups WHERE {_SHARED} AND answered
        UNION SELECT * FROM groups WHERE everywhere AND +answered
            AND (SELECT kind FROM collections WHERE id = ?1) != 'stream'
        ORDER BY asked DESC, id"""
    return fetch(db, Group, sql, collection_id)


def stale(db: Database, limit: int) -> list[Group]:
    return fetch(db, Group, "SELECT * FROM groups WHERE stale LIMIT ?", limit)


def mark_all_stale(db: Database) -> None:
    change(db, "UPDATE groups SET stale = 1 WHERE merged_into IS NULL")


def freshen(db: Database, group_id: int, title: str, centre: bytes) -> None:
    sql = "UPDATE groups SET stale = 0, title = iif(titled_by_person, title, ?) WHERE id = ?"
    if change(db, sql, title, group_id):
        change(db, "REPLACE INTO centres VALUES (?, ?)", group_id, centre)
        shelve(db, group_id)


def freshen_empty(db: Database, group_id: int) -> None:
    """The title was a viewer's words, so it leaves with them."""
    change(db, "DELETE FROM centres WHERE group_id = ?", group_id)
    sql = """UPDATE groups SET stale = 0, title = iif(titled_by_person OR answered, title, '')
        WHERE id = ?"""
    change(db, sql, group_id)


def centres(db: Database, collection_id: int) -> list[tuple[int, bytes]]:
    sql = f"""SELECT id, vector FROM groups JOIN centres ON group_id = id
        WHERE {_SHARED} AND merged_into IS NULL"""
    return rows(db, sql, collection_id)


def answered_centres_elsewhere(db: Database, collection_id: int) -> list[tuple[int, bytes]]:
    sql = """SELECT id, vector FROM groups INDEXED BY groups_answered JOIN centres ON group_id = id
        WHERE answered AND collection_id != ?"""
    return rows(db, sql, collection_id)
