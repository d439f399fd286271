"""Taking questions out of the inbox in bulk, and bringing them back."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from faq_store.database import IN_LIST, Database, change, column, insert, listed, scalar

_IN_SIGHT = """EXISTS (SELECT 1 FROM groups WHERE id = group_id
    AND NOT ignored AND snoozed_until < ?)"""
_UNANSWERED = """dismissed
    AND (SELECT owner_reply FROM comments WHERE id = questions.comment_id) IS NULL
    AND NOT EXISTS (SELECT 1 FROM actions WHERE comment_id = questions.comment_id AND stands
        AND (question_ids = '[]' OR questions.id IN (SELECT value FROM json_each(question_ids))))"""


@dataclass(frozen=True)
class Scope:
    """The waiting questions that meet every condition given."""

    up_to_id: int | None = None
    """The last that there was when the owner was shown the button."""
    question_ids: Sequence[int] | None = None
    group_id: int | None = None
    collection_id: int | None = None
    asked_before: float | None = None
    below_chance: float | None = None
    """Spares those that an answer fits with this chance or more."""


def add(db: Database, *, for_now: bool) -> int:
    return insert(db, "dismissals", for_now=for_now)


def count(db: Database, scope: Scope) -> int:
    where, values = _where(scope)
    return int(scalar(db, f"SELECT count(*) FROM questions WHERE {where}", *values))


def apply(db: Database, dismissal_id: int, scope: Scope) -> int:
    """Returns how many it took out."""
    where, values = _where(scope)
    sql = f"UPDATE questions SET waiting = 0, dismissed = 1, dismissal_id = ? WHERE {where}"
    return change(db, sql, dismissal_id, *values)


def offer_again(db: Database, ids: Iterable[int]) -> None:
    """For the answer that they have just been matched to, and only as long as it stands."""
    sql = f"""UPDATE questions SET waiting = 1, dismissed = 0
        WHERE id {IN_LIST} AND +dismissal_id IS NOT NULL AND {_UNANSWERED}"""
    change(db, sql, listed(ids))


def bring_back(db: Database, ids: Iterable[int]) -> int:
    sql = f"""UPDATE questions SET waiting = 1, dismissed = 0, dismissal_id = NULL, matched = 0
        WHERE id {IN_LIST} AND {_UNANSWERED}"""
    return change(db, sql, listed(ids))


def in_group(db: Database, group_id: int) -> list[int]:
    """The ids of its questions that could be brought back."""
    return column(db, f"SELECT id FROM questions WHERE group_id = ? AND {_UNANSWERED}", group_id)


def _where(scope: Scope) -> tuple[str, list[object]]:
    named = scope.question_ids is not None
    conditions = {
        "+id <= ?": scope.up_to_id,
        f"id {IN_LIST}": listed(scope.question_ids or ()) if named else None,
        "group_id = ?": scope.group_id,
        "collection_id = ?": scope.collection_id,
        "asked_at < ?": scope.asked_before,
        "(match_id IS NULL OR match_chance < ?)": scope.below_chance,
        # What is snoozed or ignored is not in the inbox, so it is no part of "the rest".
        _IN_SIGHT: None if named or scope.group_id else time.time(),
    }
    given = {sql: value for sql, value in conditions.items() if value is not None}
    return " AND ".join(["waiting", *given]), list(given.values())
