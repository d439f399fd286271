"""How far an install has come, for the checklist."""

from faq_store.database import Database, scalar


def is_watching(db: Database, platform: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM feeds WHERE platform = ?", platform))


def has_an_answer(db: Database) -> bool:
    return bool(scalar(db, "SELECT 1 FROM groups WHERE answered LIMIT 1"))
