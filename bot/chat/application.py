"""Wires the bot together, and starts and stops it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, Forbidden, NetworkError
from telegram.ext import AIORateLimiter, Application, ApplicationBuilder
from telegram.request import BaseRequest

from bot.chat.intake import Intake
from bot.chat.menu import set_menu, set_public_menus
from bot.chat.schedule import keep_schedule
from faq_store import people
from faq_store.people import Role
from jobs.install import Install
from jobs.learning.retraining import stop_retraining

_THREADS = 24
_FINISH_SECONDS, _CONNECT_PAUSE = 10, 10
logger = logging.getLogger(__name__)
AnyApplication = Application[Any, Any, Any, Any, Any, Any]


@dataclass(frozen=True)
class Running:
    bot: Bot
    intake: Intake
    polling: asyncio.Task[None]
    """Ends only if Telegram rejects the token."""


def build(install: Install, token: str, transport: BaseRequest | None = None) -> AnyApplication:
    """`transport` stands in for the network, and for Telegram's rate limits with it."""
    server = install.settings.server("TELEGRAM_URL", "/bot").removesuffix("/bot")
    builder = ApplicationBuilder().token(token).updater(None).job_queue(None)
    builder.base_url(f"{server}/bot").base_file_url(f"{server}/file/bot")
    if transport:
        builder.request(transport).get_updates_request(transport)
    else:
        builder.read_timeout(20).rate_limiter(AIORateLimiter(max_retries=3))
    return builder.build()


@asynccontextmanager
async def running(
    install: Install, application: AnyApplication, *, scheduled: bool = True
) -> AsyncIterator[Running]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    await _connect(install, application)
    await application.start()
    stop = asyncio.Event()
    jobs = asyncio.create_task(keep_schedule(install, application.bot, stop)) if scheduled else None
    intake = Intake(install, application.bot)
    polling = asyncio.create_task(intake.run())
    try:
        yield Running(application.bot, intake, polling)
    finally:
        polling.cancel()
        install.stopping.set()
        stop.set()
        stop_retraining()
        # What does not finish in time stays stored, and is handled at the next start.
        _, unfinished = await asyncio.wait({polling, *intake.in_progress}, timeout=_FINISH_SECONDS)
        for task in unfinished:
            task.cancel()
        if jobs:
            await jobs
        await application.stop()
        await application.shutdown()


async def _connect(install: Install, application: AnyApplication) -> None:
    """Waits for the network, which a server may not have yet when it boots."""
    while True:
        try:
            await application.initialize()
            await application.bot.delete_webhook()
            await set_public_menus(application.bot)
            for owner in await asyncio.to_thread(lambda: people.with_role(install.db, Role.OWNER)):
                with suppress(BadRequest, Forbidden):
                    await set_menu(application.bot, owner)
        except NetworkError as error:
            logger.warning(
                "Cannot reach Telegram (%s); trying again in %d s.", error, _CONNECT_PAUSE
            )
            await asyncio.sleep(_CONNECT_PAUSE)
        else:
            return
