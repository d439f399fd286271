"""How far an install has come, for the checklist."""

from faq_store.database import Database, column, scalar


def is_watching(db: Database, platform: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM feeds WHERE platform = ?", platform))


def watched_channels(db: Database, platform: str) -> set[str]:
    """Those that are watched, or have a clip that is."""
    sql = """SELECT key FROM feeds WHERE platform = ?1 AND kind = 'channel'
        UNION SELECT channel_id FROM feeds JOIN collections USING (platform, kind, key)
        WHERE platform = ?1 AND channel_id IS NOT NULL"""
    return set(column(db, sql, platform))


def has_an_answer(db: Database) -> bool:
    return bool(scalar(db, "SELECT 1 FROM groups WHERE answered LIMIT 1"))
