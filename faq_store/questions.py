"""The asking parts of comments: which group each is in, and which answer is nearest."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store.collections import linked_to
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    fetch_one,
    insert,
    listed,
    rows,
    scalar,
    update,
)

AWAITS_ASKING_PART = -1
"""The position of a question that holds its comment's whole text until the sorter has read it."""
_NO_MATCH = "matched = 0, match_id = NULL, match_chance = 0"
_SHOWN = """JOIN groups ON groups.id = questions.group_id
    WHERE questions.waiting AND NOT groups.ignored AND groups.snoozed_until < ?"""


@dataclass(frozen=True)
class StoredQuestion:
    id: int
    collection_id: int
    comment_id: int | None
    position: int
    text: str
    focus: str
    fingerprint: str
    label: str
    asks: float
    asked_at: float
    group_id: int | None
    confirmed: bool
    """A person looked at this one question, and said that it is what its group asks."""
    waiting: bool
    reopened: bool
    matched: bool
    match_id: int | None
    match_chance: float
    dismissed: bool
    passed_over: bool
    """The owner unticked its offer."""
    dismissal_id: int | None = None


def get(db: Database, question_id: int) -> StoredQuestion | None:
    return fetch_one(db, StoredQuestion, "SELECT * FROM questions WHERE id = ?", question_id)


def several(db: Database, ids: Iterable[int]) -> list[StoredQuestion]:
    return fetch(db, StoredQuestion, f"SELECT * FROM questions WHERE id {IN_LIST}", listed(ids))


def of_comments(db: Database, comment_ids: Iterable[int]) -> list[StoredQuestion]:
    sql = f"SELECT * FROM questions WHERE comment_id {IN_LIST} ORDER BY comment_id, position"
    return fetch(db, StoredQuestion, sql, listed(comment_ids))


def members(db: Database, group_id: int, limit: int = -1, offset: int = 0) -> list[StoredQuestion]:
    """What viewers asked: the waiting first, then the newest."""
    sql = """SELECT * FROM questions WHERE group_id = ? AND comment_id IS NOT NULL
        ORDER BY waiting DESC, asked_at DESC, id LIMIT ? OFFSET ?"""
    return fetch(db, StoredQuestion, sql, group_id, limit, offset)


def samples(
    db: Database, group_ids: Iterable[int], each: int, *, confirmed: bool = False
) -> list[StoredQuestion]:
    """Up to `each` of every group's questions, those that a person placed first."""
    sql = """SELECT questions.* FROM json_each(?) AS wanted JOIN questions ON questions.id IN (
            SELECT id FROM questions WHERE group_id = wanted.value AND confirmed >= ?
            ORDER BY confirmed DESC, id DESC LIMIT ?)"""
    return fetch(db, StoredQuestion, sql, listed(group_ids), confirmed, each)


def with_fingerprints(
    db: Database, collection_id: int, fingerprints: Iterable[str]
) -> list[StoredQuestion]:
    """One grouped question for each fingerprint that has any."""
    sql = f"""SELECT questions.* FROM json_each(?1) AS wanted JOIN questions ON questions.id = (
            SELECT id FROM questions WHERE collection_id IN {linked_to("?2")}
            AND fingerprint = wanted.value AND +group_id IS NOT NULL LIMIT 1)"""
    return fetch(db, StoredQuestion, sql, listed(set(fingerprints)), collection_id)


def add(
    db: Database,
    *,
    collection_id: int,
    text: str,
    focus: str,
    fingerprint: str,
    label: str,
    asked_at: float,
    comment_id: int | None = None,
    position: int = 0,
    asks: float = 1,
    group_id: int | None = None,
    confirmed: bool = False,
    waiting: bool = True,
    dismissed: bool = False,
    passed_over: bool = False,
    reopened: bool = False,
) -> int:
    return insert(db, "questions", **{name: v for name, v in locals().items() if name != "db"})


def record_reading(db: Database, question_id: int, position: int, label: str, asks: float) -> None:
    update(db, "questions", question_id, position=position, label=label, asks=asks)


def reword(db: Database, question_id: int, text: str, focus: str, fingerprint: str) -> None:
    update(db, "questions", question_id, text=text, focus=focus, fingerprint=fingerprint)


def set_label(db: Database, question_id: int, label: str) -> None:
    """By a person, who thereby says that it does ask something."""
    update(db, "questions", question_id, label=label, asks=1, matched=False)


def record_match(db: Database, question_id: int, group_id: int | None, chance: float) -> None:
    update(db, "questions", question_id, matched=True, match_id=group_id, match_chance=chance)


def clear_matches(db: Database, ids: Iterable[int]) -> None:
    change(db, f"UPDATE questions SET {_NO_MATCH} WHERE id {IN_LIST}", listed(ids))


def close(db: Database, ids: Iterable[int]) -> None:
    """They have their reply."""
    change(db, f"UPDATE questions SET waiting = 0 WHERE waiting AND id {IN_LIST}", listed(ids))


def reopen(db: Database, ids: Iterable[int]) -> None:
    """Their reply was stopped or taken back. From now on they are left to people."""
    sql = f"""UPDATE questions SET waiting = 1, reopened = 1, matched = 0
        WHERE NOT dismissed AND id {IN_LIST}"""
    change(db, sql, listed(ids))


def dismiss(db: Database, ids: Iterable[int]) -> None:
    sql = f"UPDATE questions SET waiting = 0, dismissed = 1, dismissal_id = NULL WHERE id {IN_LIST}"
    change(db, sql, listed(ids))


def pass_over(db: Database, ids: Iterable[int]) -> None:
    change(db, f"UPDATE questions SET passed_over = 1 WHERE waiting AND id {IN_LIST}", listed(ids))


def delete(db: Database, ids: Iterable[int]) -> None:
    change(db, f"DELETE FROM questions WHERE id {IN_LIST}", listed(ids))


def place(db: Database, question_id: int, group_id: int) -> None:
    """The model's choice, which never overrides a person's."""
    sql = """UPDATE questions SET group_id = ?2 WHERE id = ?1 AND group_id IS NOT ?2
        AND (group_id IS NULL OR NOT confirmed)"""
    change(db, sql, question_id, group_id)


def confirm(db: Database, question_id: int, group_id: int) -> None:
    sql = f"""UPDATE questions SET group_id = ?, confirmed = 1, passed_over = 0, {_NO_MATCH}
        WHERE id = ?"""
    change(db, sql, group_id, question_id)


def regroup(db: Database, question_id: int, group_id: int | None) -> None:
    """To be matched afresh there. With no group, the sorter finds it one."""
    sql = f"UPDATE questions SET group_id = ?, confirmed = 0, {_NO_MATCH} WHERE id = ?"
    change(db, sql, group_id, question_id)


def ungrouped(db: Database, limit: int) -> list[StoredQuestion]:
    """Of one collection."""
    sql = """SELECT * FROM questions WHERE group_id IS NULL AND +collection_id =
        (SELECT collection_id FROM questions WHERE group_id IS NULL
        ORDER BY confirmed DESC, id DESC LIMIT 1)
        ORDER BY confirmed DESC, id DESC LIMIT ?"""
    return fetch(db, StoredQuestion, sql, limit)


def unmatched(db: Database, limit: int) -> list[StoredQuestion]:
    sql = """SELECT * FROM questions INDEXED BY questions_unmatched
        WHERE waiting AND NOT matched AND group_id IS NOT NULL LIMIT ?"""
    return fetch(db, StoredQuestion, sql, limit)


def forget_matches(db: Database) -> None:
    sql = "UPDATE questions SET matched = 0, match_id = NULL, match_chance = 0"
    change(db, f"{sql} WHERE match_id IS NOT NULL")


def unmatch(db: Database, collection_id: int) -> None:
    change(
        db,
        "UPDATE questions SET matched = 0 WHERE collection_id = ? AND waiting AND matched",
        collection_id,
    )


def drop_matches(db: Database, group_id: int) -> None:
    change(db, f"UPDATE questions SET {_NO_MATCH} WHERE match_id = ?", group_id)


def newest_waiting(db: Database, limit: int, offset: int = 0) -> list[StoredQuestion]:
    sql = f"""SELECT questions.* FROM questions INDEXED BY questions_waiting CROSS {_SHOWN}
        ORDER BY asked_at DESC LIMIT ? OFFSET ?"""
    return fetch(db, StoredQuestion, sql, time.time(), limit, offset)


def suggested(
    db: Database, least_chance: float, limit: int, after_id: int = 0
) -> list[StoredQuestion]:
    """The surest first."""
    sql = f"""SELECT questions.* FROM questions INDEXED BY questions_by_chance CROSS {_SHOWN}
        AND match_id IS NOT NULL AND match_chance >= ? AND questions.id > ?
        ORDER BY match_chance DESC LIMIT ?"""
    return fetch(db, StoredQuestion, sql, time.time(), least_chance, after_id, limit)


def suggested_count(db: Database, least_chance: float) -> int:
    sql = f"""SELECT count(DISTINCT comment_id) FROM questions INDEXED BY questions_by_chance
        CROSS {_SHOWN} AND match_id IS NOT NULL AND match_chance >= ?"""
    return int(scalar(db, sql, time.time(), least_chance))


def suggested_question_count(db: Database, least_chance: float) -> int:
    """A comment may hold several."""
    sql = f"""SELECT count(*) FROM questions INDEXED BY questions_by_chance
        CROSS {_SHOWN} AND match_id IS NOT NULL AND match_chance >= ?"""
    return int(scalar(db, sql, time.time(), least_chance))


def new_per_group(db: Database, after_id: int, up_to_id: int) -> list[tuple[int, int]]:
    """Group ids with how many waiting questions each has gained. A clip's history is not news."""
    sql = f"""SELECT group_id, count(*) FROM questions NOT INDEXED CROSS {_SHOWN}
        AND questions.id > ? AND questions.id <= ?
        AND NOT (SELECT is_history FROM comments WHERE id = comment_id) GROUP BY +group_id"""
    return rows(db, sql, time.time(), after_id, up_to_id)


def last_id(db: Database) -> int:
    return int(scalar(db, "SELECT max(id) FROM questions") or 0)


def texts(db: Database) -> list[str]:
    return column(db, "SELECT text FROM questions")


def written(db: Database, group_id: int) -> list[StoredQuestion]:
    """The group's questions that belong to no comment."""
    sql = "SELECT * FROM questions WHERE group_id = ? AND confirmed = 1 AND +comment_id IS NULL"
    return fetch(db, StoredQuestion, sql, group_id)


def sure_of_automatic_answers(
    db: Database, least_chance: float, limit: int
) -> list[StoredQuestion]:
    """A shortlist, newest first: whether one may go out unseen is decided elsewhere."""
    sql = """SELECT questions.* FROM groups INDEXED BY groups_answered
        CROSS JOIN questions ON match_id = groups.id
        WHERE answered AND auto_reply_by IS NOT NULL AND questions.waiting AND matched
        AND NOT (confirmed OR reopened OR passed_over) AND match_chance >= ?
        ORDER BY asked_at DESC LIMIT ?"""
    return fetch(db, StoredQuestion, sql, least_chance, limit)


def waiting_visitors(db: Database, group_id: int, home_id: int) -> list[int]:
    """The ids of its waiting questions from other clips."""
    sql = f"""SELECT id FROM questions WHERE group_id = ?1 AND +waiting
        AND collection_id NOT IN {linked_to("?2")}"""
    return column(db, sql, group_id, home_id)
