"""service install, status and remove."""

import os
import sys
from pathlib import Path

import click

from bot.cli.wiring import open_install


@click.group()
def service() -> None:
    """Keep the bot running, with systemd or launchd."""


@service.command("install")
def set_up() -> None:
    """Start the bot now, after a crash, and whenever the machine starts.

    Run it again after an upgrade, to restart the bot. CLIPFAQ_* variables that are set now are
    saved in settings.env.
    """
    from jobs.people import access
    from jobs.upkeep.service import operations

    install = open_install()
    manager = operations.set_up(install, Path(sys.argv[0]).absolute(), os.environ)
    click.echo(f"Installed {manager.file}. Its settings are in {install.settings.file}.")
    click.echo(operations.await_start(install, manager))
    click.echo(f"To check on it: clipfaq service status\nIts log: {manager.log}")
    if not access.has_owner(install.db):
        click.echo("It has no owner yet. For the link that pairs your phone: clipfaq pair")
    if gap := manager.gap():
        click.secho(gap, fg="yellow")


@service.command()
def status() -> None:
    """Say whether the bot is alive, however it was started. Exits with 1 if not."""
    from jobs.upkeep.service import operations

    click.echo(operations.check(open_install(), must_run=True))


@service.command()
def remove() -> None:
    """Stop the service and take it away. Your data stays."""
    from jobs.upkeep.service import operations

    click.echo(operations.remove(open_install()))
