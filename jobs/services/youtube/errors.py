"""YouTube's failures, sorted by what can be done about them."""

from enum import StrEnum

import httpx

from jobs.errors import RefusedError


class Trouble(StrEnum):
    QUOTA = "youtube-quota"
    KEY = "youtube-key"
    SIGN_IN = "youtube-sign-in"
    COMMENTS_OFF = "youtube-comments-off"
    GONE = "youtube-gone"
    FORBIDDEN = "youtube-forbidden"
    PAGE_TOKEN = "youtube-page-token"
    BUSY = "youtube-busy"
    UNREACHABLE = "youtube-unreachable"
    """The request never left."""
    NO_ANSWER = "youtube-no-answer"
    """The request left, and may have been carried out."""


PASSING = (Trouble.BUSY, Trouble.UNREACHABLE, Trouble.NO_ANSWER)
_BY_REASON = {
    Trouble.QUOTA: "quotaExceeded dailyLimitExceeded",
    Trouble.KEY: "API_KEY_INVALID API_KEY_EXPIRED keyInvalid keyExpired accessNotConfigured "
    "SERVICE_DISABLED API_KEY_SERVICE_BLOCKED API_KEY_HTTP_REFERRER_BLOCKED "
    "API_KEY_IP_ADDRESS_BLOCKED ipRefererBlocked",
    Trouble.SIGN_IN: "authError insufficientPermissions ineligibleAccount",
    Trouble.COMMENTS_OFF: "commentsDisabled",
    Trouble.PAGE_TOKEN: "invalidPageToken",
    Trouble.BUSY: "rateLimitExceeded userRateLimitExceeded",
    Trouble.NO_ANSWER: "processingFailure backendError",
}
_BY_STATUS = {401: Trouble.SIGN_IN, 404: Trouble.GONE, 429: Trouble.BUSY}


class YouTubeError(RefusedError):
    """Carries neither the address nor the response, so a key cannot leak through it."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def trouble_in(response: httpx.Response) -> Trouble:
    try:
        error = response.json()["error"]
        reasons = {
            item.get("reason") for item in [*error.get("errors", []), *error.get("details", [])]
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        return Trouble.NO_ANSWER  # not YouTube's own voice: a proxy, or a cut-off body
    for trouble, names in _BY_REASON.items():
        if reasons.intersection(names.split()):
            return trouble
    otherwise = Trouble.FORBIDDEN if response.is_client_error else Trouble.NO_ANSWER
    return _BY_STATUS.get(response.status_code, otherwise)
