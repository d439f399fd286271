"""The retrained models that have been kept. Version 0 is the one that ships."""

import time
from dataclasses import dataclass

from faq_store import preferences
from faq_store.database import Database, change, fetch, fetch_one, insert


@dataclass(frozen=True)
class Version:
    id: int
    folder: str
    built_on: str
    """The version of the shipped models that it corrects."""
    examples: int
    trained_at: float


def add(db: Database, folder: str, built_on: str, examples: int) -> int:
    values = {"folder": folder, "built_on": built_on, "examples": examples}
    return insert(db, "model_versions", trained_at=time.time(), **values)


def active(db: Database) -> Version | None:
    sql = "SELECT * FROM model_versions WHERE id = ?"
    return fetch_one(db, Version, sql, preferences.ACTIVE_MODEL.get(db))


def every(db: Database) -> list[Version]:
    return fetch(db, Version, "SELECT * FROM model_versions ORDER BY id DESC")


def keep_latest(db: Database, count: int) -> None:
    """And the one in use."""
    sql = """DELETE FROM model_versions WHERE id != ? AND id <= (SELECT max(id)
        FROM model_versions) - ?"""
    change(db, sql, preferences.ACTIVE_MODEL.get(db), count)


def discard_all(db: Database) -> None:
    """Back to the model that ships, until the next retraining."""
    change(db, "DELETE FROM model_versions")
    preferences.ACTIVE_MODEL.set(db, 0)
    preferences.TRAINED_ON.set(db, "")
