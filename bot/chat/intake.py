"""Polls Telegram, storing each update before Telegram is told that it arrived.

python-telegram-bot's own updater confirms first, so a crash could lose the owner's last message.
"""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat.dispatching import Dispatcher
from bot.chat.routing import may_hold_secret
from faq_store import conversation
from faq_store.database import is_disk_trouble, transaction
from jobs.install import Install
from jobs.upkeep import pulse

_POLL_SECONDS, _LONGEST_PAUSE, _DISK_PAUSE = 25, 30, 5
_WANTED = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]
logger = logging.getLogger(__name__)


class Intake:
    def __init__(self, install: Install, bot: Bot) -> None:
        self._install, self._bot = install, bot
        self._dispatcher = Dispatcher(install, bot)
        self._latest_turn: dict[int, asyncio.Event] = {}
        self.in_progress: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        for _, payload in await asyncio.to_thread(
            lambda: conversation.unhandled_updates(self._install.db)
        ):
            self._start(Update.de_json(json.loads(payload), self._bot))
        offset, pause = None, 1
        await asyncio.to_thread(pulse.beat, self._install)
        while True:
            try:
                updates = await self._bot.get_updates(
                    offset, timeout=_POLL_SECONDS, allowed_updates=_WANTED
                )
                for update in await asyncio.to_thread(self._store, updates) if updates else ():
                    self._start(update)
                offset, pause = updates[-1].update_id + 1 if updates else None, 1
                await asyncio.to_thread(pulse.beat, self._install)
            except InvalidToken:
                raise
            except (TelegramError, sqlite3.OperationalError) as error:
                hint = (
                    " Is this bot's token in use elsewhere?" if isinstance(error, Conflict) else ""
                )
                logger.warning(
                    "Could not take in messages (%s); trying again in %d s.%s", error, pause, hint
                )
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)

    def _store(self, updates: Sequence[Update]) -> list[Update]:
        """A secret is never written down: after a crash its sender pastes it again."""
        db = self._install.db
        with transaction(db):
            return [
                update
                for update in updates
                if conversation.store_update(
                    db,
                    update.update_id,
                    None if may_hold_secret(self._install, update) else update.to_json(),
                )
            ]

    def _start(self, update: Update) -> None:
        """A chat's updates are handled in order; chats do not wait for one another."""
        chat_id = update.effective_chat.id if update.effective_chat else 0
        earlier, self._latest_turn[chat_id] = self._latest_turn.get(chat_id), asyncio.Event()
        task = asyncio.create_task(
            self._handle(update, chat_id, earlier, self._latest_turn[chat_id])
        )
        self.in_progress.add(task)
        task.add_done_callback(self.in_progress.discard)

    async def _handle(
        self, update: Update, chat_id: int, earlier: asyncio.Event | None, answered: asyncio.Event
    ) -> None:
        if earlier:
            await earlier.wait()
        try:
            await _until_stored(lambda: self._dispatch(update, answered))
            await _until_stored(
                lambda: asyncio.to_thread(
                    lambda: conversation.finish_update(self._install.db, update.update_id)
                )
            )
        finally:
            answered.set()
            if self._latest_turn.get(chat_id) is answered:
                del self._latest_turn[chat_id]

    async def _dispatch(self, update: Update, answered: asyncio.Event) -> None:
        try:
            await self._dispatcher.dispatch(update, answered.set)
        except Exception as error:
            if is_disk_trouble(error):
                raise
            logger.exception("Could not answer an update")


async def _until_stored(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await step()
        except sqlite3.OperationalError as error:
            logger.warning(
                "Could not write to the database (%s); trying again in %d s.", error, _DISK_PAUSE
            )
            await asyncio.sleep(_DISK_PAUSE)
