"""What people say of a comment's flags. A settled flag stands in place of all the model's."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store.comments import Comment
from faq_store.database import IN_LIST, Database, change, column, fetch, listed, rows, scalar
from faq_store.people import Person

_HELPERS = "SELECT id FROM people WHERE role = 'helper'"
_COUNTED = f"(by_owner OR person_id IN ({_HELPERS}))"


@dataclass(frozen=True)
class FlagVote:
    comment_id: int
    person_id: int
    by_owner: bool
    flag: str
    at: float


def cast(db: Database, comment_id: int, by: Person, flag: str) -> None:
    values = comment_id, by.id, by.is_owner, flag, time.time()
    change(db, "REPLACE INTO flag_votes VALUES (?, ?, ?, ?, ?)", *values)


def on_comment(db: Database, comment_id: int) -> list[FlagVote]:
    sql = f"SELECT * FROM flag_votes WHERE comment_id = ? AND {_COUNTED} ORDER BY at, rowid"
    return fetch(db, FlagVote, sql, comment_id)


def voted_on_by_helpers(db: Database, person_ids: Iterable[int]) -> list[int]:
    sql = f"SELECT DISTINCT comment_id FROM flag_votes WHERE person_id {IN_LIST} AND NOT by_owner"
    return column(db, sql, listed(person_ids))


def count_by(db: Database, person_id: int) -> int:
    return int(scalar(db, "SELECT count(*) FROM flag_votes WHERE person_id = ?", person_id))


def settle(db: Database, comment_id: int, flag: str) -> None:
    """People can make a comment sensitive. What the model held back stays held back."""
    change(db, "REPLACE INTO settled_flags VALUES (?, ?)", comment_id, flag)
    sql = """UPDATE comments SET flags = replace(?1, 'none', ''),
        sensitive = sensitive OR ?1 IN ('harm', 'health') WHERE id = ?2"""
    change(db, sql, flag, comment_id)


def settled(db: Database, comment_ids: Iterable[int]) -> dict[int, str]:
    """By comment, the flag that people have given it, or `none`."""
    sql = f"SELECT comment_id, flag FROM settled_flags WHERE comment_id {IN_LIST}"
    return dict(rows(db, sql, listed(comment_ids)))


def leave_to_model(db: Database, comment_id: int) -> None:
    if change(db, "DELETE FROM settled_flags WHERE comment_id = ?", comment_id):
        change(db, "UPDATE comments SET pending = 1 WHERE id = ?", comment_id)


def discard(db: Database, comment_id: int) -> None:
    change(db, "DELETE FROM flag_votes WHERE comment_id = ?", comment_id)
    leave_to_model(db, comment_id)


def unsettled(db: Database, by: Person, limit: int, skip: int = 0) -> list[Comment]:
    """To review: those that others have voted on, then the newest that the model has flagged."""
    sql = f"""SELECT comments.* FROM (
            SELECT comment_id, max(voted) AS voted FROM (
                SELECT comment_id, 1 AS voted FROM flag_votes WHERE {_COUNTED}
                UNION ALL SELECT id, 0 FROM comments INDEXED BY comments_flagged WHERE flags != '')
            WHERE comment_id NOT IN (SELECT comment_id FROM settled_flags)
                AND comment_id NOT IN (SELECT comment_id FROM flag_votes WHERE person_id = ?)
            GROUP BY 1 ORDER BY 2 DESC, 1 DESC)
        CROSS JOIN comments ON id = comment_id WHERE source != 'viewer' AND NOT pending
        LIMIT ? OFFSET ?"""
    return fetch(db, Comment, sql, by.id, limit, skip)


def withdrawn_texts(db: Database) -> list[str]:
    """Of comments that a former helper voted on, and whose flag is the model's again."""
    sql = f"""SELECT DISTINCT text FROM flag_votes CROSS JOIN comments ON comments.id = comment_id
        WHERE NOT (flag_votes.by_owner OR person_id IN ({_HELPERS}))
        AND comment_id NOT IN (SELECT comment_id FROM settled_flags)"""
    return column(db, sql)


def taught(db: Database) -> list[tuple[str, str]]:
    """Each comment's text, and its settled flag or `none`. Posts on a keyword teach nothing."""
    sql = """SELECT text, flag FROM settled_flags CROSS JOIN comments ON comments.id = comment_id
        CROSS JOIN collections ON collections.id = collection_id WHERE kind != 'stream'
        ORDER BY 1, 2"""
    return rows(db, sql)
