"""A forum's topics. None stands for General, and for any chat that has no topics."""

from telegram import Message
from telegram.error import BadRequest

from bot.chat.turn import Turn
from faq_store.database import Database
from faq_store.preferences import Preference

_UNUSABLE = ("thread not found", "topic_closed", "topic_deleted")


def topic_of(message: Message | None) -> int | None:
    """A plain chain of replies has a thread id too, which Telegram refuses to send to."""
    return message.message_thread_id if message and message.is_topic_message else None


def send_notices_here(turn: Turn) -> None:
    _stored(turn.chat_id).set(turn.db, turn.topic)


def for_notices(db: Database, chat_id: int) -> int | None:
    return _stored(chat_id).get(db)


def is_closed_or_gone(error: BadRequest) -> bool:
    return any(reason in error.message.lower() for reason in _UNUSABLE)


def _stored(chat_id: int) -> Preference[int | None]:
    return Preference(f"topic_in_{chat_id}", None)
