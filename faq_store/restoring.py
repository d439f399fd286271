"""What a restore must not wind back: who was removed, what went out, what was withheld, and ids."""

import time
from pathlib import Path

from faq_store import actions
from faq_store.database import Database, change, column, rows, scalar, transaction

_OF_THE_MOMENT = ("invitations", "updates", "prompts", "notices", "drafts", "cards", "changes")
_IDS_A_SECOND, _IDS_COUNT_FROM, _LEAST_JUMP = 100, 1_700_000_000, 1_000_000


def carry_over(db: Database, newer: Path | None) -> None:
    """Into a restored database, from the one that it replaces. With none to ask, nobody keeps
    their rights, nothing stays published, and whatever was on its way may have gone out."""
    if newer:
        db.attach("newer", newer)
    with transaction(db):
        change(db, "PRAGMA defer_foreign_keys = ON")
        for table in (*_OF_THE_MOMENT, "chats"):
            change(db, f"DELETE FROM main.{table}")
        change(db, "UPDATE main.groups SET auto_reply_by = NULL")
        change(db, "UPDATE main.people SET role = 'viewer' WHERE role != 'banned'")
        change(
            db, "CREATE TEMP TABLE stood AS SELECT id, comment_id FROM main.actions WHERE stands"
        )
        _doubt_what_was_waiting(db)
        if newer:
            for table in ("people", "chats", "spending", "replied", "erased"):
                _copy(db, table)
            change(db, "INSERT INTO main.updates SELECT id, NULL, received_at FROM newer.updates")
        if newer and _began_at(db, "main") == _began_at(db, "newer"):
            _take_actions(db)
            _take_withholdings(db)
            _raise_sequences(db, dict(rows(db, "SELECT name, seq FROM newer.sqlite_sequence")))
        else:
            _assume_the_worst(db, ask_newer=bool(newer))
        _settle_questions(db)
        change(db, "DROP TABLE stood")


def _began_at(db: Database, schema: str) -> str:
    """Equal for a database and its own backups."""
    return str(scalar(db, f"SELECT min(applied_at) FROM {schema}._sqlite_migrations"))


def _copy(db: Database, table: str) -> None:
    names = ", ".join(column(db, "SELECT name FROM pragma_table_info(?)", table))
    change(db, f"REPLACE INTO main.{table} ({names}) SELECT {names} FROM newer.{table}")


def _doubt_what_was_waiting(db: Database) -> None:
    sql = """UPDATE main.actions SET state = 'unknown', due_at = 0
        WHERE state = 'waiting' AND kind = 'reply'"""
    change(db, sql)
    sql = """UPDATE main.actions SET state = 'dropped', reason = 'restored', due_at = NULL
        WHERE state = 'waiting' AND kind IN ('edit', 'message', 'show', 'hide', 'remove', 'ban')"""
    change(db, sql)


def _take_actions(db: Database) -> None:
    """Each keeps its id. Copying counts them as uses again, so those are put right after."""
    change(db, "CREATE TEMP TABLE used AS SELECT id, uses FROM newer.wordings")
    _copy(db, "actions")
    change(db, "UPDATE main.wordings SET uses = used.uses FROM used WHERE used.id = wordings.id")
    change(db, "DROP TABLE used")
    sql = """UPDATE main.actions SET comment_id = comments.id FROM main.collections, main.comments
        WHERE collections.kind = 'clip' AND key = clip AND collections.platform = actions.platform
        AND collection_id = collections.id AND source_id = target
        AND comment_id IS NOT comments.id"""
    change(db, sql)


def _take_withholdings(db: Database) -> None:
    sql = """UPDATE main.publications SET shown = 0 WHERE (collection_id, group_id) NOT IN
        (SELECT collection_id, group_id FROM newer.publications WHERE shown)"""
    change(db, sql)
    sql = """REPLACE INTO main.publications (collection_id, group_id, shown, title)
        SELECT collection_id, group_id, 0, '' FROM newer.publications WHERE NOT shown
        AND collection_id IN (SELECT id FROM main.collections)
        AND group_id IN (SELECT id FROM main.groups)"""
    change(db, sql)
    sql = """UPDATE main.publications AS older SET title = (SELECT title FROM newer.publications
        WHERE (collection_id, group_id) = (older.collection_id, older.group_id)) WHERE shown"""
    change(db, sql)
    # A link that was ended stays dead, and the one that is pinned under the clip goes on working.
    sql = """UPDATE main.collections AS older
        SET public_token = (SELECT public_token FROM newer.collections WHERE id = older.id)"""
    change(db, sql)


def _assume_the_worst(db: Database, *, ask_newer: bool) -> None:
    """Buttons in the chat carry ids from after the backup, and nothing says how far those got."""
    change(db, "UPDATE main.publications SET shown = 0")
    if ask_newer:
        sql = """SELECT platform, target FROM newer.actions
            WHERE kind = 'reply' AND stands AND state != 'waiting'"""
        actions.remember_replied(db, rows(db, sql))
        _raise_sequences(db, dict(rows(db, "SELECT name, seq FROM newer.sqlite_sequence")))
    # People choose a model by typing its number, and choosing the wrong one does no harm.
    sql = """SELECT name, coalesce(seq, 0) FROM main.sqlite_master
        LEFT JOIN main.sqlite_sequence USING (name)
        WHERE sql LIKE '%AUTOINCREMENT%' AND name != 'model_versions'"""
    by_now = int(time.time() - _IDS_COUNT_FROM) * _IDS_A_SECOND
    floors = {name: max(seq + _LEAST_JUMP, by_now) for name, seq in rows(db, sql)}
    _raise_sequences(db, floors | {"drafts": max(floors["drafts"], int(1000 * time.time()))})


def _raise_sequences(db: Database, floors: dict[str, int]) -> None:
    for name, floor in floors.items():
        seq = scalar(db, "SELECT seq FROM main.sqlite_sequence WHERE name = ?", name)
        change(db, "DELETE FROM main.sqlite_sequence WHERE name = ?", name)
        change(db, "INSERT INTO main.sqlite_sequence VALUES (?, ?)", name, max(floor, seq or 0))


def _settle_questions(db: Database) -> None:
    """Those whose reply has been stopped since wait again, and those that got one wait no more."""
    sql = """UPDATE main.questions SET waiting = 1, reopened = 1, matched = 0 WHERE NOT dismissed
        AND comment_id IN (SELECT comment_id FROM stood
            EXCEPT SELECT comment_id FROM main.actions WHERE stands)
        AND (SELECT owner_reply FROM main.comments WHERE id = comment_id) IS NULL"""
    change(db, sql)
    sql = """UPDATE main.questions SET waiting = 0 WHERE waiting AND comment_id IN (
        SELECT comment_id FROM main.actions WHERE stands AND id NOT IN (SELECT id FROM stood))"""
    change(db, sql)
