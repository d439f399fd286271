"""The shelves that questions are sorted onto."""

from dataclasses import dataclass

from faq_store.database import Database, change, fetch, fetch_one, insert


@dataclass(frozen=True)
class Label:
    id: int
    key: str
    name: str | None
    retired: bool


def get(db: Database, label_id: int) -> Label | None:
    return fetch_one(db, Label, "SELECT * FROM labels WHERE id = ?", label_id)


def every(db: Database) -> list[Label]:
    """The owner's own labels come after the starter topics, and `other` last."""
    return fetch(db, Label, "SELECT * FROM labels ORDER BY key = 'other', id")


def in_use(db: Database) -> list[Label]:
    return [label for label in every(db) if not label.retired]


def add(db: Database, key: str, name: str) -> None:
    insert(db, "labels", key=key, name=name)


def rename(db: Database, key: str, name: str) -> None:
    change(db, "UPDATE labels SET name = ? WHERE key = ?", name, key)


def set_retired(db: Database, key: str, *, retired: bool) -> None:
    change(db, "UPDATE labels SET retired = ? WHERE key = ?", retired, key)


def reshelve(db: Database, key: str, onto: str) -> None:
    for table in ("questions", "groups"):
        change(db, f"UPDATE {table} SET label = ? WHERE label = ?", onto, key)
    sql = """UPDATE comments SET label = ?, labelled_by = 'model'
        WHERE collection_id IN (SELECT id FROM collections) AND label = ?"""
    change(db, sql, onto, key)
    change(db, "UPDATE departures SET label = ?, labelled_by = 'model' WHERE label = ?", onto, key)
