"""Erases comments on request, with all that was decided about them. The owner's answers stay."""

import hashlib
from collections.abc import Iterable

from faq_store import actions
from faq_store.comments import Comment
from faq_store.database import IN_LIST, Database, change, column, listed, rows, scalar


def on_clip(db: Database, collection_id: int) -> list[int]:
    """Comment ids, those of the comments that are away included."""
    sql = """SELECT id FROM comments WHERE collection_id = ?1
        UNION ALL SELECT comment_id FROM departures WHERE collection_id = ?1"""
    return column(db, sql, collection_id)


def by_author_of(db: Database, comment: Comment) -> list[int]:
    sql = "SELECT id FROM comments WHERE source = ? AND author_id = ?"
    return column(db, sql, comment.source, comment.author_id) if comment.author_id else [comment.id]


def erase_comments(db: Database, comment_ids: Iterable[int]) -> bool:
    """Whether people had taught the model anything by them."""
    ids = listed(comment_ids)
    theirs = f"WHERE comment_id {IN_LIST}"
    sql = f"""SELECT platform, target FROM actions {theirs}
        AND kind = 'reply' AND stands AND state != 'waiting'"""
    actions.remember_replied(db, rows(db, sql, ids))
    change(db, f"DELETE FROM notices WHERE json_extract(details, '$.comment_id') {IN_LIST}", ids)
    touched = listed(column(db, f"SELECT DISTINCT group_id FROM questions {theirs}", ids))
    cards = f"FROM cards WHERE subject IN (SELECT 'group:' || id FROM groups WHERE id {IN_LIST})"
    change(db, f"DELETE FROM prompts WHERE call IN (SELECT on_reply {cards})", touched)
    change(db, f"DELETE {cards}", touched)
    # Much hangs on a comment's id with no foreign key, and a table added later must not be missed.
    sql = """SELECT tbl_name FROM sqlite_master, pragma_table_info(tbl_name) AS field
        WHERE sqlite_master.type = 'table' AND field.name = 'comment_id'"""
    erased = {
        table for table in column(db, sql) if change(db, f"DELETE FROM {table} {theirs}", ids)
    }
    change(db, f"DELETE FROM comments WHERE id {IN_LIST}", ids)
    # A title is some viewer's words. The sorter finds another among those that are left.
    sql = f"UPDATE groups SET title = '' WHERE NOT (answered OR titled_by_person) AND id {IN_LIST}"
    change(db, sql, touched)
    change(db, f"DELETE FROM centres WHERE group_id {IN_LIST}", touched)
    return any(table.endswith(("votes", "judgements")) for table in erased)


def strip_clip(db: Database, collection_id: int) -> None:
    """Once its comments are gone. Only the owner's answers and the clip's title stay."""
    sql = """DELETE FROM groups WHERE collection_id = ? AND merged_into IS NULL AND NOT asked
        AND NOT EXISTS (SELECT 1 FROM wordings WHERE group_id = groups.id)"""
    change(db, sql, collection_id)
    sql = "DELETE FROM questions WHERE collection_id = ? AND group_id IS NULL"
    change(db, sql, collection_id)
    sql = "UPDATE groups SET title = '' WHERE collection_id = ? AND merged_into IS NOT NULL"
    change(db, sql, collection_id)
    sql = """UPDATE collections SET description = '', stated_count = NULL, counted_at = NULL,
        sweep_token = NULL, sweep_started_at = NULL WHERE id = ?"""
    change(db, sql, collection_id)
    change(db, "DELETE FROM earlier_descriptions WHERE collection_id = ?", collection_id)


def has_groups(db: Database, collection_id: int) -> bool:
    sql = "SELECT 1 FROM groups WHERE collection_id = ? AND merged_into IS NULL"
    return bool(scalar(db, sql, collection_id))


def keep_out(db: Database, source: str, name: str) -> None:
    """`name` is an author's id, or a comment's."""
    change(db, "INSERT OR IGNORE INTO erased VALUES (?)", _mark(source, name))


def kept_out(db: Database, source: str, names: Iterable[str | None]) -> set[str]:
    if not scalar(db, "SELECT 1 FROM erased"):
        return set()
    marks = {_mark(source, name): name for name in names if name}
    found = column(db, f"SELECT mark FROM erased WHERE mark {IN_LIST}", listed(marks))
    return {marks[mark] for mark in found}


def _mark(source: str, name: str) -> str:
    return hashlib.sha256(f"{source} {name}".encode()).hexdigest()[:32]
