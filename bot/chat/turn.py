"""Everything that a handler is given."""

from dataclasses import dataclass
from pathlib import Path

from bot.chat.catalogue import Words
from faq_store.conversation import Card
from faq_store.database import Database
from faq_store.people import Person
from jobs.install import Install


@dataclass(frozen=True)
class Turn:
    install: Install
    person: Person
    words: Words
    bot_name: str
    chat_id: int
    chat_title: str = ""
    text: str = ""
    """The message, less its command."""
    card: Card | None = None
    """The message that was tapped or replied to."""
    upload: Path | None = None
    topic: int | None = None

    @property
    def db(self) -> Database:
        return self.install.db

    def start_link(self, token: str) -> str:
        return start_link(self.bot_name, token)


def start_link(bot_name: str, token: str) -> str:
    return f"https://t.me/{bot_name}?start={token}"
