"""The owner's wordings. Each is kept for good; replacing or deleting one only retires it."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store.database import IN_LIST, Database, change, fetch, fetch_one, insert, listed, rows
from faq_store.people import Person


@dataclass(frozen=True)
class Wording:
    id: int
    group_id: int
    language: str
    text: str
    written_by: int | None
    written_at: float
    retired_at: float | None
    uses: int


def get(db: Database, wording_id: int) -> Wording | None:
    return fetch_one(db, Wording, "SELECT * FROM wordings WHERE id = ?", wording_id)


def current(db: Database, group_id: int) -> list[Wording]:
    sql = "SELECT * FROM wordings WHERE group_id = ? AND retired_at IS NULL ORDER BY id"
    return fetch(db, Wording, sql, group_id)


def history(db: Database, group_id: int, limit: int = -1, offset: int = 0) -> list[Wording]:
    sql = "SELECT * FROM wordings WHERE group_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return fetch(db, Wording, sql, group_id, limit, offset)


def several(db: Database, ids: Iterable[int]) -> list[Wording]:
    return fetch(db, Wording, f"SELECT * FROM wordings WHERE id {IN_LIST}", listed(ids))


def add(db: Database, group_id: int, language: str, text: str, by: Person) -> int:
    return insert(
        db,
        "wordings",
        group_id=group_id,
        language=language,
        text=text,
        written_by=by.id or None,
        written_at=time.time(),
    )


def retire(db: Database, ids: Iterable[int]) -> None:
    sql = f"UPDATE wordings SET retired_at = ? WHERE retired_at IS NULL AND id {IN_LIST}"
    change(db, sql, time.time(), listed(ids))


def move(db: Database, source_id: int, target_id: int) -> None:
    change(db, "UPDATE wordings SET group_id = ? WHERE group_id = ?", target_id, source_id)


def with_languages(db: Database, languages: Iterable[str]) -> list[Wording]:
    return fetch(db, Wording, f"SELECT * FROM wordings WHERE language {IN_LIST}", listed(languages))


def set_language(db: Database, wording_id: int, language: str) -> None:
    change(db, "UPDATE wordings SET language = ? WHERE id = ?", language, wording_id)


def current_texts(db: Database, group_ids: Iterable[int]) -> dict[int, list[str]]:
    """By group, oldest first."""
    sql = f"""SELECT group_id, text FROM wordings WHERE group_id {IN_LIST} AND retired_at IS NULL
        ORDER BY id"""
    texts = defaultdict(list)
    for group_id, text in rows(db, sql, listed(group_ids)):
        texts[group_id].append(text)
    return texts
