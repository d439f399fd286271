"""Checks each thing that an install depends on, and says how to mend it."""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import httpx

from faq_store import backups as stored
from faq_store import collections, feeds, notices
from jobs.install import Install
from jobs.people import access
from jobs.platforms.registry import platforms
from jobs.upkeep.backups import latest_backup_age
from jobs.upkeep.service import operations as service

_LEAST_FREE_MB = 200


@dataclass(frozen=True)
class Finding:
    subject: str
    outcome: str | Exception


class FaultError(Exception):
    """The message is the fix."""


def examine(install: Install) -> Iterator[Finding]:
    checks: dict[str, Callable[[], str]] = {
        "database": partial(_database, install),
        "Telegram token": partial(_token, install),
        **{name: check for found in platforms(install) for name, check in found.checks().items()},
        "watching": partial(_watching, install),
        "model": partial(_model, install),
        "service": partial(service.check, install),
    }
    for subject, check in checks.items():
        try:
            yield Finding(subject, check())
        except Exception as error:  # whatever it is, the other checks still have something to say
            yield Finding(subject, error)


def _database(install: Install) -> str:
    if (
        install.database_file.exists()
        and install.database_file.stat().st_size
        and not stored.is_sound(install.database_file)
    ):
        raise FaultError(
            f"It is damaged. Give clipfaq restore the newest file in {install.home / 'backups'}."
        )
    if (free := shutil.disk_usage(install.home).free >> 20) < _LEAST_FREE_MB:
        raise FaultError(f"Only {free} MB are free in {install.home}. Make room on that disk.")
    age = latest_backup_age(install)
    backup = "no backup yet" if age is None else f"last backup {age:.1f} days ago"
    owner = (
        ""
        if access.has_owner(install.db)
        else "; no owner yet, so clipfaq run will print a pairing link"
    )
    count = collections.comment_count(install.db)
    return f"{install.database_file}, {count:,} comments, {backup}{owner}"


def _token(install: Install) -> str:
    if not (token := install.settings.get("TELEGRAM_TOKEN")):
        raise FaultError(
            "There is none. Send /newbot to @BotFather, and give its token to clipfaq run."
        )
    try:
        response = httpx.get(
            f"{install.settings.server('TELEGRAM_URL', '/bot')}{token}/getMe", timeout=15
        )
    except (httpx.HTTPError, httpx.InvalidURL):
        raise FaultError(
            "Telegram cannot be reached. Check the server's network and CLIPFAQ_TELEGRAM_URL."
        ) from None
    if response.is_error:
        raise FaultError(
            f"Telegram rejects it. Put the one from @BotFather in {install.settings.file}."
        )
    return f"@{response.json()['result']['username']}"


def _watching(install: Install) -> str:
    if not (chosen := feeds.chosen(install.db)):
        return "nothing yet; /start in the bot shows the next step"
    unreadable = len(notices.problems_under(install.db, "feed"))
    why = f"; {unreadable} cannot be read, and the bot has said why" if unreadable else ""
    return f"{len(chosen)} chosen{why}"


def _model(install: Install) -> str:
    """Loading a model checks it, and builds it again if it is damaged."""
    from nlp.protocols import Pairing

    question = "Can I freeze it?"
    encoder, verifier = install.raw_networks
    encoder.encode([question])
    verifier.verify([Pairing(question, question, "")])
    return f"{encoder.name} and {verifier.name}"
