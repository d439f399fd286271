"""Viewers who asked the bot something that had no answer yet."""

from faq_store.database import Database, change, insert, scalar


def add(db: Database, comment_id: int, person_id: int) -> None:
    insert(db, "subscriptions", comment_id=comment_id, person_id=person_id)


def open_count(db: Database, person_id: int, since: float) -> int:
    sql = """SELECT count(*) FROM subscriptions CROSS JOIN comments ON comments.id = comment_id
        WHERE person_id = ? AND published_at >= ?"""
    return int(scalar(db, sql, person_id, since))


def take(db: Database, comment_id: int) -> int | None:
    """Who is waiting for this comment's answer; they wait no more."""
    person_id: int | None = scalar(
        db, "SELECT person_id FROM subscriptions WHERE comment_id = ?", comment_id
    )
    change(db, "DELETE FROM subscriptions WHERE comment_id = ?", comment_id)
    return person_id
