"""Opening the one SQLite file, transactions, and rows as records."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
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
        db.execute("PRAGMA foreign_keys = ON")
        # Erased comments and handled messages, which may hold a key, must not linger in the file.
        db.execute("PRAGMA secure_delete = ON")
        if migrations.pending(db):
            with transaction(db):
                migrations.apply(db)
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
    return db.execute(sql, values).rowcount


def insert(db: Database, table: str, **values: object) -> int:
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
    return db.execute(sql, list(values.values())).lastrowid or 0


def update(db: Database, table: str, row_id: int, **values: object) -> None:
    columns = ", ".join(f"{name} = ?" for name in values)
    db.execute(f"UPDATE {table} SET {columns} WHERE id = ?", [*values.values(), row_id])


def listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))
