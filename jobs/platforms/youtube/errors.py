"""What each of YouTube's failures means."""

from collections.abc import Collection

import httpx

from jobs.platforms.errors import PlatformError, Trouble, problem_key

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


class YouTubeError(PlatformError):
    def __init__(self, trouble: Trouble, reasons: Collection[str] = ()) -> None:
        super().__init__(problem_key("youtube", trouble), trouble)
        self.reasons = reasons
        """As YouTube gave them. Empty if the failure is not in its voice."""


def error_in(response: httpx.Response) -> YouTubeError:
    try:
        error = response.json()["error"]
        reasons = {
            item.get("reason") for item in [*error.get("errors", []), *error.get("details", [])]
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        return YouTubeError(Trouble.NO_ANSWER)  # a proxy, or a cut-off body
    for trouble, names in _BY_REASON.items():
        if reasons.intersection(names.split()):
            return YouTubeError(trouble, reasons)
    otherwise = Trouble.FORBIDDEN if response.is_client_error else Trouble.NO_ANSWER
    return YouTubeError(_BY_STATUS.get(response.status_code, otherwise), reasons)
