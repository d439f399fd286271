"""What each of the Graph API's failures means. Its code says so, and the HTTP status does not."""

from collections.abc import Mapping
from typing import Any

from jobs.platforms.errors import PlatformError, Trouble, problem_key

_RATE_LIMITS = (4, 17, 32, 341, 613, 80001, 80002)
_POLICY_BLOCK, _DUPLICATE, _BAD_PARAMETER, _NO_SUCH_OBJECT = 368, 506, 100, 33
PERMISSION, BLOCKED = "permission", "blocked"


class MetaError(PlatformError):
    """Its message is named after the cause, where more is known than the kind of trouble."""

    def __init__(
        self, platform: str, trouble: Trouble, cause: str = "", retry_at: float | None = None
    ) -> None:
        reason = f"{platform}-{cause}" if cause else problem_key(platform, trouble)
        super().__init__(reason, trouble, retry_at)
        self.cause = cause


def meaning_of(error: Mapping[str, Any]) -> tuple[Trouble, str]:
    """The kind of trouble, and its cause if that has a message of its own."""
    code, subcode = error.get("code"), error.get("error_subcode")
    if code in (102, 190):
        return Trouble.SIGN_IN, ""
    if code in (3, 10) or code in range(200, 300):
        return Trouble.KEY, PERMISSION
    if code in _RATE_LIMITS:
        return Trouble.QUOTA, ""
    if code == _POLICY_BLOCK:
        return Trouble.QUOTA, BLOCKED
    if code == _BAD_PARAMETER and subcode == _NO_SUCH_OBJECT:
        return Trouble.GONE, ""
    if code in (_BAD_PARAMETER, _DUPLICATE):
        return Trouble.FORBIDDEN, ""
    return Trouble.NO_ANSWER, ""  # after a code that is not known, a write may have happened
