"""Runs the bot until it is told to stop."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress

import click
from telegram.error import InvalidToken

from bot.chat import application
from bot.chat.catalogue import SCREEN_LANGUAGES, Words
from bot.chat.turn import start_link
from bot.cli.logs import start_logging
from faq_store import preferences
from faq_store.people import COMMAND_LINE
from jobs.install import Install
from jobs.people import access
from jobs.people.access import Invitation
from jobs.sorting.sorter import notice_new_models
from nlp.protocols import Pairing

# A handler gives up the interpreter at every query, and by default waits 5 ms to get it back.
_SWITCH_SECONDS = 0.0003
_WARM_UP = ["Can I freeze it?", "แช่แข็งได้ไหมคะ", "얼려도 되나요?"]


def serve(install: Install, new_token: str | None) -> None:
    """`new_token` is saved once Telegram has accepted it."""
    start_logging(install.settings)
    for name in ("POLL_SECONDS", "YOUTUBE_QUOTA"):
        install.settings.number(name)
    warm_up(install)
    try:
        with suppress(asyncio.CancelledError, KeyboardInterrupt):
            asyncio.run(_serve(install, new_token))
    except InvalidToken:  # its message holds the token
        raise click.ClickException(
            "Telegram rejects the bot token. Get it again from @BotFather."
        ) from None


def warm_up(install: Install) -> None:
    """Loads now what the first screens would otherwise wait for."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    notice_new_models(install)
    encoder, verifier = install.raw_networks
    encoder.encode(_WARM_UP)
    verifier.verify([Pairing(*_WARM_UP)])
    first, *rest = (
        reading.parts[0].question
        for reading in install.models.reader.read(_WARM_UP, range(len(_WARM_UP)))
    )
    install.models.judge.against(first, rest)
    for language in SCREEN_LANGUAGES:
        Words(language)("cancelled")
    gc.freeze()  # otherwise each full collection stops every thread to walk the dictionaries


def print_pairing_link(install: Install, bot_name: str) -> None:
    link = start_link(bot_name, access.invite(install.db, COMMAND_LINE, Invitation.PAIRING))
    click.echo(
        f"Open this on your phone to become the owner. It works once, for 15 minutes:\n{link}"
    )


async def _serve(install: Install, new_token: str | None) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    token = new_token or install.settings.get("TELEGRAM_TOKEN")
    async with application.running(install, application.build(install, token)) as running:
        await asyncio.to_thread(_announce, install, running.bot.username, new_token)
        await running.polling


def _announce(install: Install, bot_name: str, new_token: str | None) -> None:
    if new_token:
        install.settings.save(TELEGRAM_TOKEN=new_token)
    preferences.BOT_NAME.set(install.db, bot_name)
    click.echo(f"@{bot_name} is running, with its data in {install.home}. Ctrl-C stops it.")
    if not access.has_owner(install.db):
        print_pairing_link(install, bot_name)
