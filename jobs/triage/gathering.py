"""Keeps the concerns sorted, away from the screens that show them."""

from jobs.install import Install
from jobs.triage.spam import find_impostors
from jobs.triage.themes import find_themes


def gather_concerns(install: Install) -> None:
    with install.lock("triage"):
        find_themes(install)
        find_impostors(install)
