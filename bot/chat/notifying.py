"""Drains the notices that jobs have left. One is removed only after Telegram has taken it."""

import asyncio
import logging

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, RetryAfter

from bot.chat import topics
from bot.chat.catalogue import words_for
from bot.chat.screen import Screen
from bot.chat.screens.notices import notice_screens
from bot.chat.sending import follow_chat, send
from bot.chat.turn import Turn
from faq_store import conversation, notices, people
from faq_store.notices import Notice
from faq_store.people import Role
from jobs.errors import RefusedError
from jobs.install import Install

logger = logging.getLogger(__name__)


async def deliver_notices(install: Install, bot: Bot) -> None:
    out_of_reach: set[int] = set()
    for notice in await asyncio.to_thread(lambda: notices.deliverable(install.db)):
        if notice.chat_id in out_of_reach:
            continue
        turn = await asyncio.to_thread(_turn, install, bot.username, notice)
        try:
            for screen, replaceable in await asyncio.to_thread(_render, turn, notice):
                await send(bot, turn, screen, replaceable)
        except (ChatMigrated, Forbidden) as error:
            await asyncio.to_thread(follow_chat, turn, error)
            out_of_reach.add(notice.chat_id)
            continue
        except BadRequest:
            logger.exception("Telegram refused a %s notice", notice.kind)
        except (NetworkError, RetryAfter):
            return
        await asyncio.to_thread(_remove, install, notice)


def _turn(install: Install, bot_name: str, notice: Notice) -> Turn:
    """A group hears it in an owner's language."""
    db = install.db
    person = people.get(db, notice.chat_id) or next(
        iter(people.with_role(db, Role.OWNER)), people.COMMAND_LINE
    )
    words = words_for(person.language).spoken_in(notice.chat_id, bot_name)
    topic = topics.for_notices(db, notice.chat_id)
    return Turn(install, person, words, bot_name, notice.chat_id, topic=topic)


def _render(turn: Turn, notice: Notice) -> list[tuple[Screen, int | None]]:
    try:
        screens = notice_screens(turn, notice)
    except RefusedError:  # what it was about has gone
        return []
    return [
        (
            screen,
            conversation.latest_card_about(turn.db, turn.chat_id, screen.subject or "")
            if screen.in_place
            else None,
        )
        for screen in screens
    ]


def _remove(install: Install, notice: Notice) -> None:
    notices.remove(install.db, notice.id)
