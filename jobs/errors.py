"""The one kind of error that is shown to people."""

from typing import TypeVar

Found = TypeVar("Found")


class RefusedError(Exception):
    """Something a person can act on. `reason` names its message in the catalogue: error-REASON."""

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


def existing(found: Found | None) -> Found:
    """For rows named by a button, which may be much older than they are."""
    if found is None:
        raise RefusedError("gone")
    return found
