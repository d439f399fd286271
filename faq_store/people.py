"""People, their invitations, and the group chats that the bot works in."""

import hashlib
import time
from dataclasses import dataclass
from enum import StrEnum

from faq_store.database import Database, change, fetch, fetch_one, insert, scalar, update


class Role(StrEnum):
    OWNER = "owner"
    HELPER = "helper"
    VIEWER = "viewer"
    BANNED = "banned"


class Purpose(StrEnum):
    TEAM = "team"
    LABELLING = "labelling"


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    role: str
    language: str = "en"
    language_chosen: bool = False
    reachable: bool = False
    applied_at: float | None = None

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER


@dataclass(frozen=True)
class Chat:
    id: int
    title: str
    purpose: str


COMMAND_LINE = Person(0, "command line", Role.OWNER)


def get(db: Database, person_id: int) -> Person | None:
    return fetch_one(db, Person, "SELECT * FROM people WHERE id = ?", person_id)


def with_role(db: Database, *roles: Role) -> list[Person]:
    sql = "SELECT * FROM people WHERE role = ? ORDER BY name"
    return [person for role in roles for person in fetch(db, Person, sql, role)]


def admit(db: Database, person: Person, role: Role) -> None:
    change(
        db,
        """INSERT INTO people (id, name, role, language, reachable) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET role = excluded.role, applied_at = NULL""",
        person.id,
        person.name,
        role,
        person.language,
        person.reachable,
    )


def refresh(db: Database, person: Person) -> None:
    """With what Telegram says of them now."""
    update(
        db,
        "people",
        person.id,
        name=person.name,
        language=person.language,
        reachable=person.reachable,
    )


def set_language(db: Database, person_id: int, language: str, *, chosen: bool) -> None:
    update(db, "people", person_id, language=language, language_chosen=chosen)


def mark_applied(db: Database, person_id: int) -> None:
    update(db, "people", person_id, applied_at=time.time())


def demote(db: Database, person_id: int, role: Role) -> None:
    """Also withdraws whatever was waiting on their authority or meant for their eyes."""
    update(db, "people", person_id, role=role, applied_at=None)
    change(db, "DELETE FROM invitations WHERE created_by = ?", person_id)
    change(db, "DELETE FROM notices WHERE chat_id = ?", person_id)
    change(db, "DELETE FROM prompts WHERE person_id = ?", person_id)
    change(db, "DELETE FROM changes WHERE person_id = ?", person_id)
    change(db, "UPDATE groups SET auto_reply_by = NULL WHERE auto_reply_by = ?", person_id)


def add_invitation(db: Database, token: str, kind: str, by: Person, expires_at: float) -> None:
    insert(
        db,
        "invitations",
        token_hash=_hashed(token),
        kind=kind,
        created_by=by.id or None,
        expires_at=expires_at,
    )


def invitation_kind(db: Database, token: str) -> str | None:
    sql = "SELECT kind FROM invitations WHERE token_hash = ? AND expires_at > ?"
    kind: str | None = scalar(db, sql, _hashed(token), time.time())
    return kind


def withdraw_invitations(db: Database, kind: str) -> None:
    change(db, "DELETE FROM invitations WHERE kind = ?", kind)


def chat(db: Database, chat_id: int) -> Chat | None:
    return fetch_one(db, Chat, "SELECT * FROM chats WHERE id = ?", chat_id)


def chats(db: Database) -> list[Chat]:
    return fetch(db, Chat, "SELECT * FROM chats ORDER BY title")


def open_chat(db: Database, opened: Chat) -> None:
    close_chat(db, opened.id)
    insert(db, "chats", id=opened.id, title=opened.title, purpose=opened.purpose)


def close_chat(db: Database, chat_id: int) -> None:
    change(db, "DELETE FROM chats WHERE id = ?", chat_id)
    change(db, "UPDATE notices SET chat_id = NULL WHERE chat_id = ?", chat_id)


def lose_chat(db: Database, chat_id: int) -> None:
    """A person has blocked the bot, and their notices wait; or a group has removed it."""
    if chat_id > 0:
        update(db, "people", chat_id, reachable=False)
    else:
        close_chat(db, chat_id)


def move_chat(db: Database, old_id: int, new_id: int) -> None:
    """Telegram gives a group a new id when it becomes a supergroup."""
    change(db, "UPDATE OR REPLACE chats SET id = ? WHERE id = ?", new_id, old_id)
    for table in ("notices", "prompts"):
        change(db, f"UPDATE OR REPLACE {table} SET chat_id = ? WHERE chat_id = ?", new_id, old_id)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
