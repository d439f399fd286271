"""demo, run and pair."""

import sys
from typing import TYPE_CHECKING

import click

from bot.cli.wiring import networks_maker, open_install

if TYPE_CHECKING:
    from jobs.install import Install


@click.command()
def demo() -> None:
    """Try the whole loop on sample comments, with no account."""
    import asyncio
    import os
    import tempfile
    from pathlib import Path

    from bot.demo.session import TOKEN, play
    from jobs.install import Install
    from jobs.settings import Settings

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        model_settings = {
            name: os.environ.get(name, "") for name in ("CLIPFAQ_CACHE", "CLIPFAQ_MODEL_DIR")
        }
        settings = Settings(Path(home), {"CLIPFAQ_TELEGRAM_TOKEN": TOKEN, **model_settings})
        asyncio.run(
            play(
                Install(settings, networks_maker(settings)),
                interactive=sys.stdin.isatty() and sys.stdout.isatty(),
            )
        )


@click.command()
def run() -> None:
    """Run the bot and its schedule.

    The first run asks for the bot's token, and prints your pairing link.
    """
    from filelock import Timeout

    from bot.cli.serving import serve
    from jobs.upkeep import pulse

    install = open_install()
    try:
        with install.lock("run").acquire(timeout=1):  # a health check holds it for an instant
            pulse.forget(install)
            serve(
                install, None if install.settings.get("TELEGRAM_TOKEN") else _ask_for_token(install)
            )
    except Timeout:
        raise click.ClickException(f"clipfaq is already running on {install.home}.") from None


@click.command()
@click.option("--lost-phone", is_flag=True, help="Also remove every owner now, and pause posting.")
def pair(lost_phone: bool) -> None:
    """Print a link that makes whoever opens it an owner. It works while the bot runs."""
    from bot.cli.serving import print_pairing_link
    from faq_store import preferences
    from jobs.people import access

    install = open_install()
    if not (bot_name := preferences.BOT_NAME.get(install.db)):
        raise click.ClickException("Start the bot first, with clipfaq run.")
    if lost_phone:
        access.remove_all_owners(install.db)
        click.echo(
            "Every owner is removed, and posting is paused. Send /resume once you are back in."
        )
    print_pairing_link(install, bot_name)


def _ask_for_token(install: "Install") -> str:
    where = f"set CLIPFAQ_TELEGRAM_TOKEN, or put it in {install.settings.file}"
    click.echo(
        "clipfaq needs a Telegram bot of your own. Send /newbot to @BotFather, and copy the token."
    )
    try:
        return str(click.prompt("Paste the token (it is not shown)", hide_input=True)).strip()
    except click.Abort:
        raise click.ClickException(
            f"There is no bot token. Run this in a terminal, {where}."
        ) from None
