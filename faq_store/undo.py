"""Each tap's changes, kept so that all of them can be taken back."""

import json
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from faq_store import actions, comments, journal, questions
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch_one,
    insert,
    listed,
    scalar,
    transaction,
)
from faq_store.journal import Entry
from faq_store.people import Person

_COLUMNS = "id, person_id, kind, about, after_action, last_action"


@dataclass(frozen=True)
class Change:
    id: int
    person_id: int
    kind: str
    about: str
    after_action: int
    last_action: int
    """The actions that it queued are those after the one and up to the other."""


@dataclass
class Recorded:
    change_id: int | None = None
    """Set when the block has ended, if it changed anything."""


@contextmanager
def recording(db: Database, by: Person, kind: str, about: str = "") -> Iterator[Recorded]:
    """A transaction that /undo can take back. Within another, it is part of that one."""
    recorded = Recorded()
    with transaction(db):
        if scalar(db, "SELECT 1 FROM sqlite_temp_master WHERE type = 'trigger'"):
            yield recorded
            return
        after_action = actions.last_id(db)
        with journal.watching(db) as entries:
            yield recorded
        if entries:
            recorded.change_id = insert(
                db,
                "changes",
                person_id=by.id,
                kind=kind,
                about=about,
                journal=json.dumps(entries),
                subjects=listed({entry.subject for entry in entries}),
                after_action=after_action,
                last_action=actions.last_id(db),
                at=time.time(),
            )


def get(db: Database, change_id: int) -> Change | None:
    return fetch_one(db, Change, f"SELECT {_COLUMNS} FROM changes WHERE id = ?", change_id)


def last_of(db: Database, person_id: int) -> Change | None:
    sql = f"SELECT {_COLUMNS} FROM changes WHERE person_id = ? ORDER BY id DESC LIMIT 1"
    return fetch_one(db, Change, sql, person_id)


def is_overtaken(db: Database, made: Change) -> bool:
    """Whether a later tap, anyone's, changed one of the same things."""
    sql = """SELECT 1 FROM changes AS later, json_each(later.subjects) AS touched
        WHERE later.id > ?1 AND touched.value IN
            (SELECT value FROM json_each((SELECT subjects FROM changes WHERE id = ?1)))"""
    return bool(scalar(db, f"{sql} LIMIT 1", made.id))


def discard(db: Database, made: Change) -> None:
    change(db, "DELETE FROM changes WHERE id = ?", made.id)


def discard_all(db: Database) -> None:
    change(db, "DELETE FROM changes")


def take_back(
    db: Database, made: Change, *, only: Container[int | None] | None = None
) -> list[Entry]:
    """Returns what was put back. `only` limits it to what was done to those comments.

    A comment that its author has edited since is left as it is now.
    """
    stored = json.loads(scalar(db, "SELECT journal FROM changes WHERE id = ?", made.id))
    entries = [
        entry
        for entry in (Entry(*fields) for fields in reversed(stored))
        if (only is None or entry.comment_id in only)
        and entry.revision == journal.revision_of(db, entry.comment_id)
    ]
    comment_ids = {entry.comment_id for entry in entries if entry.comment_id}
    present = {None, *(comment.id for comment in comments.several(db, comment_ids))}
    # Putting a wording back makes a new edition, so the groups' own rows come after.
    for entry in sorted(entries, key=lambda entry: entry.table == "groups"):
        if entry.comment_id in present or entry.table in ("judgements", "actions"):
            journal.put_back(db, entry)
    for entry in entries:
        if (
            entry.table == "comments"
            and entry.before
            and entry.after
            and entry.before["label"] != entry.after["label"]
        ):
            comments.read_again(db, entry.key["id"])
    questions.clear_matches(db, [q.id for q in questions.of_comments(db, comment_ids)])
    _close_those_answered_since(db, made, comment_ids)
    discard(db, made)
    return entries


def _close_those_answered_since(db: Database, made: Change, comment_ids: set[int]) -> None:
    sql = f"""SELECT id FROM questions WHERE comment_id {IN_LIST} AND EXISTS (
        SELECT 1 FROM actions WHERE comment_id = questions.comment_id AND stands AND id > ?
        UNION ALL SELECT 1 FROM comments
            WHERE id = questions.comment_id AND owner_reply IS NOT NULL)"""
    questions.close(db, column(db, sql, listed(comment_ids), made.last_action))
