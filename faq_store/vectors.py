"""Vectors and verdicts, under keys made from the model's name and the texts."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from faq_store.database import Database, column, rows, transaction

KEY_BYTES = 16
_KEYS_AT_ONCE = 500


def load(db: Database, keys: Sequence[bytes]) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    remaining = iter(keys)
    while batch := list(islice(remaining, _KEYS_AT_ONCE)):
        found.update(
            rows(db, f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(batch))})", *batch)
        )
    return found


def save(db: Database, vectors: Mapping[bytes, bytes]) -> None:
    with transaction(db):
        db.conn.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", vectors.items())


def keep_only(db: Database, keys: Collection[bytes]) -> None:
    """And those whose keys begin with one of these."""
    stored = column(db, "SELECT key FROM vectors")
    unused = [(key,) for key in stored if key[:KEY_BYTES] not in keys]
    for start in range(0, len(unused), _KEYS_AT_ONCE):
        with transaction(db):
            db.conn.executemany(
                "DELETE FROM vectors WHERE key = ?", unused[start : start + _KEYS_AT_ONCE]
            )
