"""Runs one update: the gate, then its handler in a thread, then the handler's screens."""

import asyncio
import logging
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from telegram import Bot, Document, Update
from telegram.constants import FileSizeLimit
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from bot.chat.actions import Action, Output
from bot.chat.gate import RateLimit
from bot.chat.routing import Route, route
from bot.chat.screen import NewButtons, Screen, say
from bot.chat.sending import follow_chat, send
from bot.chat.turn import Turn
from faq_store import conversation
from faq_store.database import is_disk_trouble
from jobs.errors import RefusedError
from jobs.install import Install

_SEND_PAUSES = (1, 2, 5, 15, 30, 60)
logger = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, install: Install, bot: Bot) -> None:
        self._install, self._bot, self._limit = install, bot, RateLimit()

    async def dispatch(self, update: Update, answered: Callable[[], object]) -> None:
        """`answered` is called at the first screen, so a long job does not hold up its chat."""
        found = await asyncio.to_thread(
            route, self._install, update, self._bot.username, self._limit
        )
        if not found:
            return
        turn, query = found.turn, update.callback_query
        refusal = turn.words.plain(f"error-{found.refusal}") if found.refusal else None
        if found.holds_secret:
            await self._delete(update)
        if query:
            with suppress(TelegramError):  # too old to acknowledge, as after a restart
                await query.answer(refusal, show_alert=bool(refusal))
        elif refusal:
            await self._deliver(turn, say(refusal), None)
        if refusal or not found.action:
            return
        tapped = query.message.message_id if query and query.message else None
        with tempfile.TemporaryDirectory() as folder:
            try:
                if update.message and update.message.document:
                    turn = replace(
                        turn, upload=await self._download(update.message.document, Path(folder))
                    )
                outputs = self._run(update, found, found.action, turn)
                while output := await asyncio.to_thread(next, outputs, None):
                    await self._deliver(turn, output, tapped)
                    if isinstance(output, Screen) and not output.listens:
                        answered()
            except RefusedError as error:
                await self._deliver(turn, say(turn.words.refusal(error)), None)
            except Exception as error:
                if is_disk_trouble(error):
                    raise  # the update stays stored, and is tried again
                logger.exception("%s failed", found.action.handler.__name__)
                await self._deliver(turn, say(turn.words("error-unexpected")), None)
            found_a_secret = turn.upload and not turn.upload.exists()
            if found_a_secret and not found.holds_secret:
                await self._delete(update)

    def _run(self, update: Update, found: Route, action: Action, turn: Turn) -> Iterator[Output]:
        if action.at_most_once:
            conversation.finish_update(turn.db, update.update_id)
        result = action.handler(turn, *found.arguments)
        for number, output in enumerate(
            [result] if isinstance(result, Screen | NewButtons) else result
        ):
            if not number:  # not before: after a refusal the prompt stays open for another try
                conversation.close_prompt(turn.db, turn.chat_id, turn.person.id)
            yield output

    async def _deliver(self, turn: Turn, output: Output, tapped: int | None) -> None:
        for pause in _SEND_PAUSES:
            try:
                await send(self._bot, turn, output, tapped)
            except (ChatMigrated, Forbidden) as error:
                if not (new_id := await asyncio.to_thread(follow_chat, turn, error)):
                    return
                turn, tapped = replace(turn, chat_id=new_id), None
            except BadRequest:
                raise
            except (NetworkError, RetryAfter):
                await asyncio.sleep(pause)
            else:
                return

    async def _download(self, document: Document, folder: Path) -> Path:
        if (document.file_size or 0) > FileSizeLimit.FILESIZE_DOWNLOAD:
            raise RefusedError("upload-too-big")
        name = Path(document.file_name or "").name.strip(".\0")[-80:] or "upload"
        try:
            return await (await document.get_file()).download_to_drive(folder / name)
        except TelegramError:
            raise RefusedError("upload-failed") from None

    async def _delete(self, update: Update) -> None:
        with suppress(TelegramError):
            if update.message:
                await update.message.delete()
