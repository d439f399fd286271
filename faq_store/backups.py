"""Copying the database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from faq_store.database import Database, column


def copy(db: Database, target: Path) -> None:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(target)) as destination:
        db.conn.backup(destination)
        # Messages not yet handled must not be replayed after a restore.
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


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
