"""Labels that people have given, and the examples that retraining learns from."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store import flag_votes, preferences
from faq_store.comments import Comment
from faq_store.database import IN_LIST, Database, change, column, fetch, listed, rows, scalar
from faq_store.people import Person

_NOT_RETIRED = "label NOT IN (SELECT key FROM labels WHERE retired)"
_COUNTED = f"""(by_owner OR person_id IN (SELECT id FROM people WHERE role = 'helper'))
    AND {_NOT_RETIRED}"""
_MAY_TEACH = "(kind != 'stream' OR imported OR ?)"
"""Takes the owner's consent to learning from pulled posts."""
_NOT_VOTED_ON = "NOT EXISTS (SELECT 1 FROM votes WHERE comment_id = comments.id AND person_id = ?)"


@dataclass(frozen=True)
class Vote:
    comment_id: int
    person_id: int
    by_owner: bool
    label: str
    at: float


@dataclass(frozen=True)
class Taught:
    text: str
    label: str
    in_stream: bool


def cast(db: Database, comment_id: int, by: Person, label: str) -> None:
    """It counts as the latest on its comment, even if the clock has gone back."""
    latest = scalar(db, "SELECT max(at) FROM votes WHERE comment_id = ?", comment_id) or 0
    values = comment_id, by.id, by.is_owner, label, max(time.time(), latest + 0.001)
    change(db, "REPLACE INTO votes VALUES (?, ?, ?, ?, ?)", *values)


def on_comments(db: Database, comment_ids: Iterable[int]) -> list[Vote]:
    sql = f"SELECT * FROM votes WHERE comment_id {IN_LIST} AND {_COUNTED} ORDER BY at, rowid"
    return fetch(db, Vote, sql, listed(comment_ids))


def discard(db: Database, comment_id: int) -> None:
    """On its flags too."""
    change(db, "DELETE FROM votes WHERE comment_id = ?", comment_id)
    flag_votes.discard(db, comment_id)


def voted_on_by_helpers(db: Database, person_ids: Iterable[int]) -> list[int]:
    sql = f"SELECT DISTINCT comment_id FROM votes WHERE person_id {IN_LIST} AND NOT by_owner"
    return column(db, sql, listed(person_ids))


def records(db: Database, person_ids: Iterable[int]) -> dict[int, tuple[int, int]]:
    """By helper: how often they agreed with the owner's label, and how often both gave one."""
    sql = f"""SELECT person_id, sum(votes.label = comments.label), count(*) FROM votes
        CROSS JOIN comments ON comments.id = comment_id
        WHERE person_id {IN_LIST} AND labelled_by = 'owner' AND NOT votes.by_owner GROUP BY 1"""
    return {person: (agreed, both) for person, agreed, both in rows(db, sql, listed(person_ids))}


def count_by(db: Database, person_id: int) -> int:
    return int(scalar(db, "SELECT count(*) FROM votes WHERE person_id = ?", person_id))


def least_sure(db: Database, by: Person, below: float, skip: int, limit: int = 1) -> list[Comment]:
    sql = f"""SELECT * FROM comments WHERE labelled_by = 'model' AND confidence < 1
        AND confidence < ? AND NOT pending AND source != 'viewer' AND {_NOT_VOTED_ON}
        ORDER BY confidence LIMIT ? OFFSET ?"""
    return fetch(db, Comment, sql, below, by.id, limit, skip)


def owner_labelled(db: Database, by: Person, skip: int) -> list[Comment]:
    sql = f"""SELECT * FROM comments WHERE labelled_by != 'model' AND labelled_by = 'owner'
        AND source != 'viewer' AND {_NOT_VOTED_ON} ORDER BY id DESC LIMIT 1 OFFSET ?"""
    return fetch(db, Comment, sql, by.id, skip)


def unsettled(db: Database, by: Person, least_votes: int, skip: int) -> list[Comment]:
    """Comments that helpers have voted on without reaching a quorum."""
    sql = f"""SELECT * FROM comments WHERE labelled_by = 'model' AND id IN (
            SELECT comment_id FROM votes WHERE {_COUNTED} GROUP BY 1 HAVING count(*) >= ?)
        AND {_NOT_VOTED_ON} ORDER BY id LIMIT 1 OFFSET ?"""
    return fetch(db, Comment, sql, least_votes, by.id, skip)


def add_training_row(db: Database, text: str, label: str) -> int:
    sql = """INSERT INTO training_rows VALUES (?, ?, ?) ON CONFLICT (text)
        DO UPDATE SET label = excluded.label, at = excluded.at WHERE label != excluded.label"""
    return change(db, sql, text, label, time.time())


def taught(db: Database) -> list[Taught]:
    sql = f"""SELECT text, label, kind = 'stream' AS in_stream
        FROM comments CROSS JOIN collections ON collections.id = collection_id
        WHERE labelled_by != 'model' AND {_MAY_TEACH}
        UNION ALL SELECT text, label, 0 FROM training_rows WHERE {_NOT_RETIRED} ORDER BY 1, 2"""
    return fetch(db, Taught, sql, preferences.TRAIN_ON_POSTS.get(db))


def withdrawn_texts(db: Database) -> list[str]:
    """Of comments that a former helper voted on, and that no person's label stands on now."""
    sql = """SELECT DISTINCT text FROM people CROSS JOIN votes ON person_id = people.id
        CROSS JOIN comments ON comments.id = comment_id
        WHERE role != 'helper' AND NOT votes.by_owner AND labelled_by = 'model'"""
    return column(db, sql)


def untaught_texts(db: Database, limit: int, *, in_stream: bool) -> list[str]:
    sql = f"""SELECT text FROM comments CROSS JOIN collections ON collections.id = collection_id
        WHERE labelled_by = 'model' AND NOT pending AND NOT by_owner AND (kind = 'stream') = ?
        AND {_MAY_TEACH} ORDER BY comments.id DESC LIMIT ?"""
    return column(db, sql, in_stream, preferences.TRAIN_ON_POSTS.get(db), limit)
