"""Opening the one SQLite file, transactions, and rows as records."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlite_utils import Database

from faq_store import StoreError
from faq_store.migrations import is_from_newer_version, migrations
from faq_store.search_terms import search_terms

__all__ = ["Database"]

Record = TypeVar("Record")
IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Takes `listed(values)`, so there is no limit on how many."""
_BUSY_SECONDS = 120
_ROWS_AT_ONCE = 500
# SQLite's own waiting polls with long sleeps, so a busy job would starve the chat.
_writing = threading.RLock()


def open_database(path: Path) -> Database:
    """A connection for the calling thread, with the schema up to date."""
    if not path.exists():
        path.touch(mode=0o600)
    db = Database(sqlite3.connect(path, timeout=_BUSY_SECONDS))
    try:
        if is_from_newer_version(db):
            raise StoreError(f"{path} was written by a newer clipfaq. Upgrade clipfaq to open it.")
        db.conn.create_function("search_terms", 1, search_terms, deterministic=True)
        db.enable_wal()
        # Erased comments and handled messages, which may hold a key, must not linger in the file.
        db.execute("PRAGMA secure_delete = ON")
        if migrations.pending(db):
            _migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def is_disk_trouble(error: Exception) -> bool:
    """Whether the same statement may succeed later: the disk is full, failing or locked."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
    )


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """Takes the write lock first: a deferred transaction fails at once if another writes."""
    if db.conn.in_transaction:
        yield
        return
    with _writing:
        db.execute("BEGIN IMMEDIATE")
        try:
            yield
            db.commit()
        except BaseException:
            db.rollback()
            raise


def fetch(db: Database, record: Callable[..., Record], sql: str, *values: object) -> list[Record]:
    cursor = db.execute(sql, values)
    names = [column[0] for column in cursor.description]
    return [record(**dict(zip(names, row, strict=True))) for row in cursor.fetchall()]


def fetch_one(
    db: Database, record: Callable[..., Record], sql: str, *values: object
) -> Record | None:
    return next(iter(fetch(db, record, sql, *values)), None)


def rows(db: Database, sql: str, *values: object) -> list[Any]:
    return db.execute(sql, values).fetchall()


def column(db: Database, sql: str, *values: object) -> list[Any]:
    return [row[0] for row in rows(db, sql, *values)]


def scalar(db: Database, sql: str, *values: object) -> Any:
    return next(iter(column(db, sql, *values)), None)


def change(db: Database, sql: str, *values: object) -> int:
    """How many rows it changed."""
    return _write(db, sql, values).rowcount


def insert(db: Database, table: str, **values: object) -> int:
    return insert_many(db, table, [values])


def insert_many(db: Database, table: str, records: Sequence[Mapping[str, object]]) -> int:
    """Returns the last id. Many to a statement, since the search index is flushed after each."""
    last_id = 0
    for start in range(0, len(records), _ROWS_AT_ONCE):
        batch, names = records[start : start + _ROWS_AT_ONCE], list(records[0])
        places = ", ".join([f"({', '.join('?' * len(names))})"] * len(batch))
        sql = f"INSERT INTO {table} ({', '.join(names)}) VALUES {places}"
        last_id = _write(db, sql, [row[name] for row in batch for name in names]).lastrowid or 0
    return last_id


def update(db: Database, table: str, row_id: int, **values: object) -> None:
    columns = ", ".join(f"{name} = ?" for name in values)
    _write(db, f"UPDATE {table} SET {columns} WHERE id = ?", [*values.values(), row_id])


def listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def _write(db: Database, sql: str, values: Sequence[object]) -> sqlite3.Cursor:
    with transaction(db):
        return db.conn.execute(sql, values)


def _migrate(db: Database) -> None:
    """Foreign keys are still off, so that a step can rebuild a table and keep what points at it."""
    db.execute("PRAGMA legacy_alter_table = ON")
    with transaction(db):
        migrations.apply(db)
    db.execute("PRAGMA legacy_alter_table = OFF")


def empty_the_log(db: Database) -> None:
    """The write-ahead log keeps erased rows until they are written over."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
