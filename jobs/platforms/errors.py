"""A platform's failures, sorted by what can be done about them."""

from enum import StrEnum

from jobs.errors import RefusedError


class Trouble(StrEnum):
    QUOTA = "quota"
    KEY = "key"
    """What reading needs is refused."""
    SIGN_IN = "sign-in"
    COMMENTS_OFF = "comments-off"
    GONE = "gone"
    FORBIDDEN = "forbidden"
    PAGE_TOKEN = "page-token"
    BUSY = "busy"
    UNREACHABLE = "unreachable"
    """The request never left."""
    NO_ANSWER = "no-answer"
    """The request left, and may have been carried out."""


PASSING = (Trouble.BUSY, Trouble.UNREACHABLE, Trouble.NO_ANSWER)


class PlatformError(RefusedError):
    """Carries neither the address nor the response, so a key cannot leak through it."""

    def __init__(self, reason: str, trouble: Trouble, retry_at: float | None = None) -> None:
        super().__init__(reason)
        self.trouble, self.retry_at = trouble, retry_at


def problem_key(platform: str, trouble: Trouble) -> str:
    """Under which the owner is told once of trouble with a whole platform."""
    return f"{platform}-{trouble}"
