"""Which clip a comment is on, for platforms that do not say so when it is asked for by id."""

from collections.abc import Iterable

from faq_store.database import Database, listed, rows


def clip_keys(db: Database, platform: str, source_ids: Iterable[str]) -> dict[str, str]:
    """By the platform's id, the clip of each that is stored or has been."""
    sql = """SELECT source_id, key FROM (
            SELECT source_id, collection_id FROM comments INDEXED BY comments_by_source_id
            WHERE source != 'file' AND source_id IN (SELECT value FROM json_each(?1))
            UNION ALL SELECT source_id, collection_id FROM departures
            WHERE source_id IN (SELECT value FROM json_each(?1))
        ) CROSS JOIN collections ON collections.id = collection_id WHERE platform = ?2"""
    return dict(rows(db, sql, listed(source_ids), platform))
