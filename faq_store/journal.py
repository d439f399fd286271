"""Notes every row that a block of code changes, and puts rows back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from faq_store.database import Database, change, rows, scalar, transaction

Row = dict[str, Any]

_LEFT_OUT = {
    # Each table that a tap can change, with the columns that are worked out from the rest.
    "groups": {"fixed", "stale", "answered", "asked", "waiting"},
    "wordings": {"uses"},
    "questions": {"matched", "match_id", "match_chance"},
    "comments": {"text", "author", "author_id", "owner_reply", "pending"},
    "collections": {"description", "rematch", "comments"},
    "dismissals": set(),
    "stock_replies": set(),
    "votes": set(),
    "flag_votes": set(),
    "settled_flags": set(),
    "concerns": {"flagged", "theme_id", "leads", "is_news"},
    "proposals": {"is_news"},
    "judgements": set(),
    "placements": set(),
    "publications": set(),
    "actions": {"text"},
}
_NEVER_SWITCHED_BACK_ON = {
    # Switching off what is off already leaves no trace, so nothing says who else has done so since.
    ("publications", "shown"),
    ("collections", "public_token"),
    ("groups", "auto_reply_by"),
}
_EVENTS = {"INSERT": "new", "UPDATE": "old", "DELETE": "old"}


class Entry(NamedTuple):
    table: str
    key: Row
    before: Row | None
    after: Row | None
    comment_id: int | None
    revision: int | None
    """The comment's, at the time."""

    @property
    def subject(self) -> str:
        """What a person would say was changed."""
        row = self.after or self.before or {}
        if self.comment_id:
            return f"comment {self.comment_id}"
        if self.table in ("dismissals", "stock_replies"):
            return f"{self.table} {row['id']}"
        if self.table == "collections":
            return f"clip {row['id']}"
        return f"group {row.get('group_id') or row.get('id')}"


@contextmanager
def watching(db: Database) -> Iterator[list[Entry]]:
    """The list is filled when the block ends, in the order of each row's first change."""
    first_seen: dict[tuple[str, str], str | None] = {}
    entries: list[Entry] = []

    def note(table: str, key: str, before: str | None) -> None:
        first_seen.setdefault((table, key), before)

    db.conn.create_function("note_row", 3, note)
    with transaction(db):
        shapes = {table: _shape(db, table) for table in _LEFT_OUT}
        for table, (keys, columns) in shapes.items():
            for event, row in _EVENTS.items():
                before = "NULL" if row == "new" else _as_json(columns, f"{row}.")
                watched = f"UPDATE OF {', '.join(columns)}" if event == "UPDATE" else event
                db.execute(
                    f"CREATE TEMP TRIGGER note_{event}_{table} AFTER {watched} ON main.{table}"
                    f" BEGIN SELECT note_row('{table}', {_as_json(keys, f'{row}.')}, {before}); END"
                )
        try:
            yield entries
        finally:
            for table in shapes:
                for event in _EVENTS:
                    db.execute(f"DROP TRIGGER IF EXISTS temp.note_{event}_{table}")
        for (table, key), before_json in first_seen.items():
            found = _entry(
                db, table, json.loads(key), json.loads(before_json or "null"), shapes[table][1]
            )
            if found.before != found.after:
                entries.append(found)


def put_back(db: Database, entry: Entry) -> None:
    """Only the columns that changed, so that what a job has done to the others stays."""
    table, before, after = entry.table, entry.before, entry.after
    where, key = _where(entry.key), entry.key.values()
    if before and after:
        values = {
            name: value
            for name, value in before.items()
            if value != after[name] and not (value and (table, name) in _NEVER_SWITCHED_BACK_ON)
        }
        if table == "publications" and before["shown"] != after["shown"]:
            values.pop("title", None)
        if values:
            columns = ", ".join(f"{name} = ?" for name in values)
            change(
                db, f"UPDATE OR IGNORE {table} SET {columns} WHERE {where}", *values.values(), *key
            )
    elif before and table != "publications":
        if table == "questions":  # the sorter may have found it again since
            sql = "DELETE FROM questions WHERE comment_id = ? AND position = ?"
            change(db, sql, before["comment_id"], before["position"])
        places = ", ".join("?" * len(before))
        change(
            db, f"REPLACE INTO {table} ({', '.join(before)}) VALUES ({places})", *before.values()
        )
    elif table == "wordings":  # history keeps every wording
        sql = f"UPDATE wordings SET retired_at = coalesce(retired_at, written_at) WHERE {where}"
        change(db, sql, *key)
    elif table == "publications":
        change(db, f"DELETE FROM publications WHERE shown AND {where}", *key)
    elif table not in ("groups", "collections", "actions"):
        change(db, f"DELETE FROM {table} WHERE {where}", *key)


def _entry(db: Database, table: str, key: Row, before: Row | None, columns: list[str]) -> Entry:
    sql = f"SELECT {_as_json(columns)} FROM {table} WHERE {_where(key)}"
    after = json.loads(scalar(db, sql, *key.values()) or "null")
    comment_id = key["id"] if table == "comments" else (after or before or {}).get("comment_id")
    return Entry(table, key, before, after, comment_id, revision_of(db, comment_id))


def revision_of(db: Database, comment_id: int | None) -> int | None:
    """Also while the comment is away."""
    sql = """SELECT revision FROM comments WHERE id = ?1
        UNION ALL SELECT revision FROM departures WHERE comment_id = ?1"""
    revision: int | None = scalar(db, sql, comment_id)
    return revision


def _shape(db: Database, table: str) -> tuple[list[str], list[str]]:
    """Its key's columns, and all that are noted."""
    found = rows(db, "SELECT name, pk FROM pragma_table_info(?)", table)
    return [name for name, key in found if key], [n for n, _ in found if n not in _LEFT_OUT[table]]


def _as_json(columns: list[str], row: str = "") -> str:
    return "json_object({})".format(", ".join(f"'{name}', {row}{name}" for name in columns))


def _where(key: Row) -> str:
    return " AND ".join(f"{name} = ?" for name in key)
