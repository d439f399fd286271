"""Copying the database while it is in use, and what a restore must not wind back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from faq_store.database import Database, change, column, scalar, transaction


def copy(db: Database, target: Path) -> None:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(target)) as destination:
        db.conn.backup(destination)
        # Messages not yet handled may hold a key, and must not be replayed after a restore.
        destination.executescript("UPDATE updates SET payload = NULL; PRAGMA journal_mode = DELETE")


def copy_file(source: Path, target: Path) -> None:
    """Through SQLite, so that the write-ahead log is heeded and the target changes atomically."""
    target.touch(mode=0o600)
    with closing(_read_only(source)) as origin, closing(sqlite3.connect(target)) as destination:
        origin.backup(destination)


def is_sound(path: Path) -> bool:
    """Whether it is an undamaged clipfaq database. Never writes to it."""
    try:
        with closing(_read_only(path)) as connection:
            db = Database(connection)
            return "wordings" in db.table_names() and column(db, "PRAGMA quick_check") == ["ok"]
    except sqlite3.DatabaseError:
        return False


def carry_over(db: Database, newer: Path | None) -> None:
    """Brings into a restored database what has really happened since: who was removed, and
    which replies went out. With no newer database to ask, nobody keeps their rights."""
    if newer:
        db.attach("newer", newer)
    with transaction(db):
        for table in ("invitations", "updates", "prompts", "notices", "drafts", "cards", "changes"):
            change(db, f"DELETE FROM main.{table}")
        change(db, "UPDATE main.groups SET auto_reply_by = NULL")
        change(db, "UPDATE main.replies SET state = 'unknown', due_at = 0 WHERE state = 'queued'")
        if newer:
            _take_from_newer(db)
        else:
            change(db, "UPDATE people SET role = 'viewer' WHERE role != 'banned'")
            change(db, "DELETE FROM chats")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _take_from_newer(db: Database) -> None:
    change(db, "UPDATE main.people SET role = 'viewer' WHERE role != 'banned'")
    change(db, "PRAGMA defer_foreign_keys = ON")
    change(db, "DELETE FROM main.chats")
    for table in ("people", "chats", "spending"):
        change(db, f"REPLACE INTO main.{table} SELECT * FROM newer.{table}")
    change(db, "INSERT INTO main.updates SELECT id, NULL, received_at FROM newer.updates")
    change(
        db,
        """REPLACE INTO main.replies SELECT NULL, target, thread, clip,
            (SELECT comments.id FROM main.collections
            JOIN main.comments ON collection_id = collections.id
                WHERE kind = 'clip' AND key = clip AND source_id = target),
            comment_revision, asked_at, text, NULL, mention, '[]', '[]', person_id, automatic,
            state, due_at, queued_at, sent_at, youtube_id
        FROM newer.replies WHERE state != 'queued'""",
    )
    change(
        db,
        """UPDATE main.questions SET waiting = 0
        WHERE comment_id IN (SELECT comment_id FROM main.replies WHERE state != 'retracted')""",
    )
    # Buttons in the chat carry ids from after the backup; those must never name another row.
    for name in column(db, "SELECT name FROM newer.sqlite_sequence"):
        highest = scalar(
            db,
            "SELECT max(seq) FROM (SELECT * FROM main.sqlite_sequence UNION ALL"
            " SELECT * FROM newer.sqlite_sequence) WHERE name = ?",
            name,
        )
        change(db, "DELETE FROM main.sqlite_sequence WHERE name = ?", name)
        change(db, "INSERT INTO main.sqlite_sequence VALUES (?, ?)", name, highest)
