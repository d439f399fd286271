"""Where things live on this machine, and how errors reach the terminal."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

from faq_store import StoreError
from jobs.errors import RefusedError
from jobs.settings import Settings
from jobs.upkeep.service.manager import ServiceError
from nlp import UnavailableError

if TYPE_CHECKING:
    from faq_store.collections import Collection
    from jobs.install import Install
    from nlp.protocols import Networks


def read_settings() -> Settings:
    environment = {name: value for name, value in os.environ.items() if name.startswith("CLIPFAQ_")}
    home = environment.get("CLIPFAQ_HOME") or platformdirs.user_data_dir("clipfaq")
    return Settings(Path(home).expanduser(), environment)


def networks_maker(settings: Settings) -> "Callable[[], Networks]":
    """Picklable, for the retraining child."""
    cache = settings.get("CACHE") or platformdirs.user_cache_dir("clipfaq")
    local = settings.get("MODEL_DIR")
    return partial(
        _tuned_networks, Path(cache).expanduser(), Path(local).expanduser() if local else None
    )


def open_install() -> "Install":
    from jobs.install import Install

    settings = read_settings()
    install = Install(settings, networks_maker(settings))
    click.get_current_context().call_on_close(install.close)
    return install


def find_clip(install: "Install", wanted: str) -> "Collection":
    from faq_store import collections

    found = collections.matching(install.db, wanted)
    found = [clip for clip in found if wanted in (clip.key, clip.title)] or found
    if len(found) != 1:
        titles = "".join(f"\n  {clip.key}  {printable(clip.title)}" for clip in found[:20])
        raise click.ClickException(f"{len(found) or 'No'} clips match '{wanted}'.{titles}")
    return found[0]


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would act on."""
    return "".join(
        c if c >= " " and not "\x7f" <= c <= "\x9f" else "?" for c in " ".join(text.split())
    )


def explained(error: Exception) -> str:
    if isinstance(error, RefusedError):
        from bot.chat.catalogue import ENGLISH
        from bot.chat.markup import without_markup

        return printable(without_markup(ENGLISH.refusal(error)))
    if isinstance(error, sqlite3.Error):
        return f"The database could not be used: {error}. Run clipfaq doctor."
    return str(error)


@contextmanager
def plain_errors(about: str = "") -> Iterator[None]:
    """A message instead of a traceback, for whatever a person can mend."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (
        RefusedError,
        ServiceError,
        StoreError,
        UnavailableError,
        sqlite3.DatabaseError,
        OSError,
    ) as error:
        raise click.ClickException(
            f"{about}: {explained(error)}" if about else explained(error)
        ) from error


def _tuned_networks(cache: Path, local: Path | None) -> "Networks":
    from nlp.encoder.runtime import TunedEncoder
    from nlp.protocols import Networks
    from nlp.verifier.runtime import TunedVerifier

    return Networks(TunedEncoder(cache, local), TunedVerifier(cache, local))
