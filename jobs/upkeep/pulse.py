"""Whether the bot is alive, as another process can tell."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import Timeout

from jobs.install import Install

# A poll of Telegram lasts 25 s at most, so this forgives a few that fail.
LONGEST_SILENCE = 120


@dataclass(frozen=True)
class Pulse:
    running: bool
    silence: float | None = None
    """Seconds since this run last heard from Telegram; None if it has not yet."""

    @property
    def is_alive(self) -> bool:
        return self.running and self.silence is not None and self.silence <= LONGEST_SILENCE

    def __str__(self) -> str:
        if not self.running:
            return "The bot is not running."
        if self.silence is None:
            return "The bot is starting: it is loading its models, or waiting for the network."
        if self.is_alive:
            return f"The bot is running, and heard from Telegram {self.silence:.0f} s ago."
        return (
            f"The bot is running, but has taken in nothing for {self.silence // 60:.0f} minutes. "
            "Check the network and the disk, and that its token is not in use elsewhere."
        )


def beat(install: Install) -> None:
    with suppress(OSError):  # a full disk must not stop the polling
        _mark(install).touch()


def forget(install: Install) -> None:
    """So that an earlier run's last beat does not vouch for this one."""
    _mark(install).unlink(missing_ok=True)


def take(install: Install) -> Pulse:
    with suppress(Timeout), install.lock("run").acquire(blocking=False):
        return Pulse(running=False)
    try:
        return Pulse(running=True, silence=max(0, time.time() - _mark(install).stat().st_mtime))
    except FileNotFoundError:
        return Pulse(running=True)


def _mark(install: Install) -> Path:
    return install.home / "pulse"
