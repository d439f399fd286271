"""What clipfaq needs from a service manager."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

RESTART_SECONDS = STOP_SECONDS = 30


class ServiceError(Exception):
    """The message says what is wrong, and what to do."""


class Manager(Protocol):
    @property
    def file(self) -> Path: ...

    @property
    def log(self) -> str:
        """A command that shows it."""

    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> bytes: ...

    def serves(self, home: Path) -> bool:
        """Whether `file` is there, and was written for this home folder."""

    def start(self) -> None:
        """Now, afresh if it was running, and at every start of the machine."""

    def stop(self) -> None:
        """Now and for good."""

    def is_running(self) -> bool: ...

    def gap(self) -> str | None:
        """What the owner must still do for it to stay up."""


def answer_of(*command: str) -> str | None:
    """What it prints; None if it fails."""
    try:
        return demand(*command)
    except ServiceError:
        return None


def demand(*command: str) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=3 * STOP_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ServiceError(f"{command[0]} failed: {error}") from error
    if done.returncode:
        raise ServiceError(f"{' '.join(command)} failed: {done.stderr.strip()}")
    return done.stdout
