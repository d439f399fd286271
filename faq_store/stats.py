"""Counts for /stats and the summaries."""

from collections.abc import Iterable

from faq_store.database import IN_LIST, Database, listed, rows, scalar


def questions_between(db: Database, start: float, end: float) -> list[tuple[str, int, int]]:
    """By label: how many were asked, and how many of those still wait."""
    sql = """SELECT label, count(*), sum(waiting) FROM questions
        WHERE comment_id IS NOT NULL AND asked_at >= ? AND asked_at < ? GROUP BY label"""
    return rows(db, sql, start, end)


def relevant_post_times(db: Database, since: float) -> list[tuple[str, float, int]]:
    """Each keyword, a time, and how many posts it stands for."""
    sql = """SELECT title, published_at, 1 FROM collections
        CROSS JOIN comments ON collection_id = collections.id
        WHERE kind = 'stream' AND label != 'irrelevant' AND NOT pending AND published_at >= ?1
        UNION ALL SELECT title, quarter_hour, posts FROM post_counts
        JOIN collections ON id = collection_id WHERE quarter_hour >= ?1"""
    return rows(db, sql, since)


def answers_reused(db: Database) -> int:
    return int(scalar(db, "SELECT total(uses) FROM wordings"))


def questions_and_groups(db: Database, collection_ids: Iterable[int]) -> tuple[int, int]:
    sql = f"""SELECT coalesce(sum(asked), 0), count(*) FROM groups
        WHERE merged_into IS NULL AND asked AND collection_id {IN_LIST}"""
    [(questions, groups)] = rows(db, sql, listed(collection_ids))
    return questions, groups
