"""Where questions stood while their comment is away, or labelled as asking nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from faq_store.database import IN_LIST, Database, change, fetch, listed


@dataclass(frozen=True)
class Placement:
    group_id: int | None = None
    confirmed: bool = False
    dismissed: bool = False
    passed_over: bool = False
    reopened: bool = False


def put_away(db: Database, comment_ids: Iterable[int]) -> None:
    """Deletes the comments' questions, and keeps what was decided about them."""
    ids = listed(comment_ids)
    has_reply = "EXISTS (SELECT 1 FROM actions WHERE comment_id = questions.comment_id AND stands)"
    sql = f"""REPLACE INTO placements SELECT comment_id, max(position, 0), group_id, confirmed,
        dismissed OR NOT waiting AND NOT {has_reply}, passed_over, reopened, waiting AND {has_reply}
        FROM questions WHERE comment_id {IN_LIST}"""
    change(db, sql, ids)
    change(db, f"DELETE FROM questions WHERE comment_id {IN_LIST}", ids)


def of_comments(db: Database, comment_ids: Iterable[int]) -> dict[tuple[int, int], Placement]:
    """By comment id and position, followed through merges."""
    sql = f"""SELECT comment_id, position, coalesce(merged_into, group_id) AS group_id, confirmed,
        dismissed, passed_over, reopened FROM placements LEFT JOIN groups ON groups.id = group_id
        WHERE comment_id {IN_LIST}"""
    found: list[dict[str, Any]] = fetch(db, dict, sql, listed(comment_ids))
    return {(row.pop("comment_id"), row.pop("position")): Placement(**row) for row in found}


def discard(db: Database, comment_id: int) -> None:
    change(db, "DELETE FROM placements WHERE comment_id = ?", comment_id)


def mark_reopened(db: Database, comment_id: int | None) -> None:
    change(db, "UPDATE placements SET reopened = 1 WHERE comment_id = ?", comment_id)
