"""The chat's memory: updates, cards, open prompts and drafts, so that a restart loses none."""

import json
import time
from dataclasses import dataclass
from typing import Any

from faq_store.database import Database, change, column, fetch_one, insert, rows, scalar, update

_UPDATES_REMEMBERED_SECONDS = 3 * 86_400
_DRAFTS_KEPT_SECONDS = 14 * 86_400


@dataclass(frozen=True)
class Card:
    chat_id: int
    message_id: int
    person_id: int | None
    subject: str | None
    on_reply: str | None


def store_update(db: Database, update_id: int, payload: str | None) -> bool:
    """False if Telegram has delivered it before. With no payload, only its arrival is noted."""
    sql = "INSERT OR IGNORE INTO updates VALUES (?, ?, ?)"
    return bool(change(db, sql, update_id, payload, time.time()))


def unhandled_updates(db: Database) -> list[tuple[int, str]]:
    return rows(db, "SELECT id, payload FROM updates WHERE payload IS NOT NULL ORDER BY id")


def finish_update(db: Database, update_id: int) -> None:
    update(db, "updates", update_id, payload=None)


def save_card(db: Database, card: Card) -> None:
    values = card.chat_id, card.message_id, card.person_id, card.subject, card.on_reply
    change(db, "REPLACE INTO cards VALUES (?, ?, ?, ?, ?)", *values)


def card(db: Database, chat_id: int, message_id: int) -> Card | None:
    sql = "SELECT * FROM cards WHERE chat_id = ? AND message_id = ?"
    return fetch_one(db, Card, sql, chat_id, message_id)


def latest_card_about(db: Database, chat_id: int, subject: str) -> int | None:
    sql = """SELECT message_id FROM cards WHERE chat_id = ? AND subject = ?
        ORDER BY message_id DESC LIMIT 1"""
    message_id: int | None = scalar(db, sql, chat_id, subject)
    return message_id


def open_prompt(db: Database, chat_id: int, person_id: int, call: str) -> None:
    change(db, "REPLACE INTO prompts VALUES (?, ?, ?)", chat_id, person_id, call)


def prompt(db: Database, chat_id: int, person_id: int) -> str | None:
    sql = "SELECT call FROM prompts WHERE chat_id = ? AND person_id = ?"
    call: str | None = scalar(db, sql, chat_id, person_id)
    return call


def close_prompt(db: Database, chat_id: int, person_id: int) -> None:
    if prompt(db, chat_id, person_id):
        change(db, "DELETE FROM prompts WHERE chat_id = ? AND person_id = ?", chat_id, person_id)


def add_draft(db: Database, content: object) -> int:
    return insert(db, "drafts", content=json.dumps(content), at=time.time())


def draft(db: Database, draft_id: int) -> Any:
    return json.loads(scalar(db, "SELECT content FROM drafts WHERE id = ?", draft_id) or "null")


def delete_draft(db: Database, draft_id: int) -> None:
    change(db, "DELETE FROM drafts WHERE id = ?", draft_id)


def erase_copies(db: Database, before: float) -> None:
    """Drafts and undo records quote comments, so they go when comments are erased."""
    change(db, "DELETE FROM drafts WHERE at < ?", before)
    change(db, "DELETE FROM changes WHERE at < ?", before)


def erase_cards_about(db: Database, collection_id: int) -> None:
    """A group's card holds the question that it showed."""
    cards = (
        "FROM cards WHERE subject IN (SELECT 'group:' || id FROM groups WHERE collection_id = ?)"
    )
    change(db, f"DELETE FROM prompts WHERE call IN (SELECT on_reply {cards})", collection_id)
    change(db, f"DELETE {cards}", collection_id)


def tidy(db: Database) -> None:
    sql = "DELETE FROM updates WHERE payload IS NULL AND received_at < ?"
    change(db, sql, time.time() - _UPDATES_REMEMBERED_SECONDS)
    erase_copies(db, before=time.time() - _DRAFTS_KEPT_SECONDS)


def latest_subjects(db: Database, chat_id: int, limit: int) -> list[str]:
    """What the chat's last cards were about, newest first."""
    sql = "SELECT subject FROM cards WHERE chat_id = ? ORDER BY message_id DESC LIMIT ?"
    return list(dict.fromkeys(filter(None, column(db, sql, chat_id, limit))))
