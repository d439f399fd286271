"""Answers that helpers have written, and that wait for an owner."""

from dataclasses import dataclass

from faq_store.database import Database, change, fetch, fetch_one, rows, scalar
from faq_store.people import Person

_WAITING = """FROM proposals CROSS JOIN groups AS asked ON asked.id = group_id
    CROSS JOIN groups ON groups.id = coalesce(asked.merged_into, asked.id)
    WHERE NOT groups.answered AND NOT groups.ignored AND groups.title != ''
    AND person_id IN (SELECT id FROM people WHERE role = 'helper')"""


@dataclass(frozen=True)
class Proposal:
    id: int
    group_id: int
    person_id: int
    text: str
    is_news: bool


def add(db: Database, group_id: int, by: Person, text: str) -> None:
    """It replaces that helper's earlier one under a new id, so that an old button takes neither."""
    sql = "REPLACE INTO proposals (group_id, person_id, text) VALUES (?, ?, ?)"
    change(db, sql, group_id, by.id, text)


def get(db: Database, proposal_id: int) -> Proposal | None:
    """Only while it waits."""
    sql = f"SELECT proposals.* {_WAITING} AND proposals.id = ?"
    return fetch_one(db, Proposal, sql, proposal_id)


def waiting(db: Database, limit: int, offset: int = 0) -> list[Proposal]:
    """For the most asked questions first."""
    sql = f"SELECT proposals.* {_WAITING} ORDER BY groups.asked DESC, proposals.id LIMIT ? OFFSET ?"
    return fetch(db, Proposal, sql, limit, offset)


def waiting_count(db: Database) -> int:
    return int(scalar(db, f"SELECT count(*) {_WAITING}"))


def delete(db: Database, proposal_id: int) -> None:
    change(db, "DELETE FROM proposals WHERE id = ?", proposal_id)


def has_news(db: Database) -> bool:
    return bool(scalar(db, f"SELECT 1 {_WAITING} AND is_news LIMIT 1"))


def mark_told(db: Database) -> None:
    change(db, "UPDATE proposals SET is_news = 0 WHERE is_news")


def next_without(db: Database, skip: int) -> tuple[int, str] | None:
    """The most asked group with no answer or proposal, and its question in public words.

    What a viewer typed to the bot is for owners only.
    """
    sql = f"""SELECT id, question FROM (SELECT id, (
            SELECT questions.text FROM questions CROSS JOIN comments ON comments.id = comment_id
            WHERE group_id = shelf.id AND source != 'viewer'
                AND (questions.text = shelf.title OR shelf.titled_by_person) LIMIT 1) AS question
        FROM groups AS shelf WHERE waiting > 0 AND NOT ignored AND NOT answered
            AND id NOT IN (SELECT groups.id {_WAITING}) ORDER BY asked DESC, id DESC)
        WHERE question IS NOT NULL LIMIT 1 OFFSET ?"""
    return next(iter(rows(db, sql, skip)), None)
