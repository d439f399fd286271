"""Puts screens into a chat, within Telegram's limits, and remembers each as a card."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from telegram import (
    Bot,
    CopyTextButton,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
)
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.chat import topics
from bot.chat.markup import Html, escaped, visible_length
from bot.chat.menu import set_menu
from bot.chat.screen import Keyboard, NewButtons, Screen
from bot.chat.turn import Turn
from faq_store import conversation, groups, people
from faq_store.conversation import Card
from faq_store.database import transaction

_MOST_TAGS = 2 * 90
_AS_HTML: dict[str, Any] = {
    "parse_mode": ParseMode.HTML,
    "link_preview_options": LinkPreviewOptions(is_disabled=True),
}
logger = logging.getLogger(__name__)


async def send(
    bot: Bot, turn: Turn, output: Screen | NewButtons, replaceable: int | None = None
) -> None:
    """`replaceable` is the message that a screen marked `in_place` takes the place of."""
    try:
        await _send(bot, turn, output, replaceable)
    except BadRequest as error:
        if not (turn.topic and topics.is_closed_or_gone(error)):
            raise
        await _send(bot, replace(turn, topic=None), output, replaceable)


async def _send(bot: Bot, turn: Turn, output: Screen | NewButtons, replaceable: int | None) -> None:
    keyboard = _keyboard(output.buttons)
    if isinstance(output, NewButtons):
        with suppress(BadRequest):  # unchanged, or too old to edit
            await bot.edit_message_reply_markup(turn.chat_id, replaceable, reply_markup=keyboard)
        return
    *first, last = _messages(output)
    if (
        output.in_place
        and replaceable
        and not (first or output.picture)
        and await _edited(bot, turn, replaceable, last, keyboard)
    ):
        sent = [replaceable]
    elif output.picture:
        sent = [await _send_picture(bot, turn, output.picture, last, keyboard)]
    elif output.document:
        sent = [await _send_document(bot, turn, output.document, last)]
    else:
        sent = [await _send_text(bot, turn, text) for text in first]
        # In a group it would open the keyboard of every member.
        asks = ForceReply() if output.listens and turn.chat_id > 0 else None
        sent.append(await _send_text(bot, turn, last, keyboard or asks))
    await asyncio.to_thread(_remember, turn, output, sent)
    if output.refresh_menu and (
        person := await asyncio.to_thread(lambda: people.get(turn.db, turn.person.id))
    ):
        await set_menu(bot, person)


def follow_chat(turn: Turn, error: ChatMigrated | Forbidden) -> int | None:
    """Records that a chat has moved or shut the bot out. Returns its new id, if it has one."""
    if isinstance(error, Forbidden):
        people.lose_chat(turn.db, turn.chat_id)
        return None
    people.move_chat(turn.db, turn.chat_id, error.new_chat_id)
    return error.new_chat_id


async def _edited(
    bot: Bot, turn: Turn, message_id: int, text: str, keyboard: InlineKeyboardMarkup | None
) -> bool:
    try:
        await bot.edit_message_text(
            text, turn.chat_id, message_id, reply_markup=keyboard, **_AS_HTML
        )
    except BadRequest as error:
        return "not modified" in error.message
    return True


async def _send_text(
    bot: Bot, turn: Turn, text: str, markup: InlineKeyboardMarkup | ForceReply | None = None
) -> int:
    sent = await bot.send_message(
        turn.chat_id, text, reply_markup=markup, message_thread_id=turn.topic, **_AS_HTML
    )
    return sent.id


async def _send_picture(
    bot: Bot, turn: Turn, picture: bytes | str, caption: str, keyboard: InlineKeyboardMarkup | None
) -> int:
    try:
        return (
            await bot.send_photo(
                turn.chat_id,
                picture,
                caption,
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
                message_thread_id=turn.topic,
            )
        ).id
    except BadRequest as error:  # Telegram could not fetch the thumbnail
        logger.warning("Sent a caption without its picture: %s", error)
        return await _send_text(bot, turn, caption, keyboard)


async def _send_document(bot: Bot, turn: Turn, document: tuple[str, bytes], caption: str) -> int:
    name, content = document
    sent = await bot.send_document(
        turn.chat_id,
        content,
        caption,
        filename=name,
        parse_mode=ParseMode.HTML,
        message_thread_id=turn.topic,
    )
    return sent.id


def _remember(turn: Turn, screen: Screen, message_ids: list[int]) -> None:
    db = turn.db
    with transaction(db):
        for message_id in message_ids:
            conversation.save_card(
                db, Card(turn.chat_id, message_id, turn.person.id, screen.subject, screen.on_reply)
            )
        kind, _, subject_id = (screen.subject or "").partition(":")
        if kind == "group":  # a group that the owner has seen keeps its id
            groups.fix(db, int(subject_id))
        if screen.listens and screen.on_reply:
            conversation.open_prompt(db, turn.chat_id, turn.person.id, screen.on_reply)


def _messages(screen: Screen) -> Iterator[str]:
    text = ""
    for block in (escaped(block) for block in screen.blocks if block is not None):
        longer = Html(f"{text}\n{block}" if text else block)
        if visible_length(longer) > MessageLimit.MAX_TEXT_LENGTH or longer.count("<") > _MOST_TAGS:
            yield text
            longer = block
        text = longer
    if text.strip():
        yield text


def _keyboard(rows: Keyboard) -> InlineKeyboardMarkup | None:
    built = [
        [
            InlineKeyboardButton(
                b.label or "…",
                b.url,
                b.data,
                copy_text=CopyTextButton(b.copies) if b.copies else None,
            )
            for b in row
            if b
        ]
        for row in rows
    ]
    return InlineKeyboardMarkup([row for row in built if row]) if any(built) else None
