"""What each of YouTube's failures means."""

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
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(problem_key("youtube", trouble), trouble)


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
