"""Viewers who asked the bot something that had no answer yet."""

import time

from faq_store.database import Database, insert, scalar


def add(db: Database, comment_id: int, person_id: int) -> None:
    insert(db, "subscriptions", comment_id=comment_id, person_id=person_id)


def open_count(db: Database, person_id: int, since: float) -> int:
    sql = """SELECT count(*) FROM subscriptions CROSS JOIN comments ON comments.id = comment_id
        WHERE person_id = ? AND published_at BETWEEN ? AND ?
        AND NOT EXISTS (SELECT 1 FROM actions WHERE actions.comment_id = comments.id AND stands)"""
    return int(scalar(db, sql, person_id, since, time.time()))


def viewer_of(db: Database, comment_id: int | None) -> int | None:
    person_id: int | None = scalar(
        db, "SELECT person_id FROM subscriptions WHERE comment_id = ?", comment_id
    )
    return person_id
