"""The rows that a change is about to touch, kept so that it can be taken back."""

import json
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    fetch_one,
    insert,
    listed,
    update,
)

_GROUP = (
    "id, title, titled_by_person, label, merged_into, everywhere, ignored, snoozed_until, public"
)
_COMMENT = "id, revision, label, labelled_by, confidence, reply_reviewed"


class Change(NamedTuple):
    id: int
    kind: str
    at: float


def remember(
    db: Database, person_id: int, kind: str, group_ids: Iterable[int], comment_ids: Iterable[int]
) -> None:
    groups, comments = listed(group_ids), listed(comment_ids)

    def select(what: str, table: str, key: str, ids: str) -> list[dict[str, Any]]:
        return fetch(db, dict, f"SELECT {what} FROM {table} WHERE {key} {IN_LIST}", ids)

    merged = listed(row["id"] for row in select("id", "groups", "merged_into", groups))
    before = {
        "groups": select(_GROUP, "groups", "id", groups) + select(_GROUP, "groups", "id", merged),
        "wordings": select("id, group_id, retired_at", "wordings", "group_id", groups),
        "written": select("id, group_id", "questions", "comment_id IS NULL AND group_id", groups),
        # Only a merge moves whole groups, and only then is every member worth recording.
        "members": select(
            "id, group_id", "questions", "group_id", groups if kind == "merge" else "[]"
        ),
        "comments": select(_COMMENT, "comments", "id", comments),
        **{t: select("*", t, "comment_id", comments) for t in ("questions", "votes", "judgements")},
    }
    # An older record would wind back this change too, so another owner's on the same rows lapse.
    sql = f"""DELETE FROM changes WHERE person_id != ? AND EXISTS (SELECT 1
        FROM json_each(before, '$.groups')
        AS touched WHERE json_extract(touched.value, '$.id') {IN_LIST})"""
    change(db, sql, person_id, groups)
    insert(db, "changes", person_id=person_id, kind=kind, before=json.dumps(before), at=time.time())


def last_change(db: Database, person_id: int) -> Change | None:
    sql = "SELECT id, kind, at FROM changes WHERE person_id = ? ORDER BY id DESC LIMIT 1"
    return fetch_one(db, Change, sql, person_id)


def take_back(db: Database, change_id: int) -> list[int]:
    """The groups that it touched. Comments edited or deleted since are left as they are now."""
    [before] = map(json.loads, column(db, "SELECT before FROM changes WHERE id = ?", change_id))
    change(db, "DELETE FROM changes WHERE id = ?", change_id)
    group_ids = [row["id"] for row in before["groups"]]
    newer = f"group_id {IN_LIST} AND id NOT {IN_LIST}"
    sql = f"UPDATE wordings SET retired_at = coalesce(retired_at, ?) WHERE {newer}"
    change(db, sql, time.time(), listed(group_ids), listed(row["id"] for row in before["wordings"]))
    sql = f"DELETE FROM questions WHERE comment_id IS NULL AND {newer}"
    change(db, sql, listed(group_ids), listed(row["id"] for row in before["written"]))
    for table, key in (
        ("groups",) * 2,
        ("wordings",) * 2,
        ("questions", "written"),
        ("questions", "members"),
    ):
        for row in before[key]:
            update(db, table, row.pop("id"), **row)
    for comment in before["comments"]:
        _restore_comment(db, comment, before)
    change(db, f"UPDATE groups SET stale = 1 WHERE id {IN_LIST}", listed(group_ids))
    return group_ids


def _restore_comment(db: Database, comment: dict[str, Any], before: dict[str, Any]) -> None:
    comment_id = comment.pop("id")
    if column(db, "SELECT revision FROM comments WHERE id = ?", comment_id) != [
        comment["revision"]
    ]:
        return
    update(db, "comments", comment_id, **comment)
    for table in ("questions", "votes", "judgements"):
        owners_only = "" if table == "questions" else "AND by_owner"
        change(db, f"DELETE FROM {table} WHERE comment_id = ? {owners_only}", comment_id)
        for row in before[table]:
            if row["comment_id"] == comment_id and row.get("by_owner", True):
                insert(db, table, **row)
    sql = """UPDATE questions SET waiting = 0 WHERE comment_id = ?1 AND EXISTS (
        SELECT 1 FROM replies WHERE comment_id = ?1 AND state != 'retracted'
        UNION ALL SELECT 1 FROM comments WHERE id = ?1 AND owner_reply IS NOT NULL)"""
    change(db, sql, comment_id)
