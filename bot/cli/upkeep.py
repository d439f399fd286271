"""backup, restore and doctor."""

from pathlib import Path

import click

from bot.cli.comments import FILE
from bot.cli.wiring import explained, open_install


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Copy the database, also while the bot runs. Default: into the home folder's backups/."""
    from jobs.upkeep.backups import back_up

    click.echo(f"Saved {back_up(open_install(), file)}")


@click.command()
@click.argument("file", type=FILE)
def restore(file: Path) -> None:
    """Put a backup in place of the database, which is kept in backups/."""
    from jobs.people import access
    from jobs.upkeep import backups

    install = open_install()
    replaced = backups.restore(install, file)
    click.echo(
        f"Restored {file}." + (f" The database that it replaced is {replaced}." if replaced else "")
    )
    click.echo("Posting is paused and automatic replies are off. Check /outbox, then send /resume.")
    if not access.has_owner(install.db):
        click.echo("Nobody has rights now. clipfaq run prints a new pairing link.")


@click.command()
def doctor() -> None:
    """Check the database, token, key, sign-in, model and service, and say how to mend each."""
    from jobs.upkeep.doctor import examine

    faults = 0
    for finding in examine(open_install()):
        if isinstance(finding.outcome, Exception):
            faults += 1
            click.echo(
                f"{click.style('FIX', fg='red')}  {finding.subject}: {explained(finding.outcome)}"
            )
        else:
            click.echo(f"{click.style('ok ', fg='green')}  {finding.subject}: {finding.outcome}")
    raise SystemExit(bool(faults))
