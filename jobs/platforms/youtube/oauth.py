"""Signing in as a desktop app does: PKCE, and a redirect to the browser's own machine."""

import base64
import hashlib
import re
import time
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

import httpx

from jobs.errors import RefusedError
from jobs.platforms.errors import Trouble
from jobs.platforms.youtube.api import http
from jobs.platforms.youtube.errors import YouTubeError

if TYPE_CHECKING:
    from google.oauth2.credentials import Credentials

SCOPE = "https://www.googleapis.com/auth/youtube.force-ssl"
CAUSES = {
    "access_denied": "sign-in-denied",
    "org_internal": "sign-in-internal",
    "admin_policy_enforced": "sign-in-admin",
    "disallowed_useragent": "sign-in-browser",
    "redirect_uri_mismatch": "sign-in-web-client",
    "invalid_client": "sign-in-bad-client",
    "deleted_client": "sign-in-bad-client",
}
"""Google's name for each refusal, and ours."""
_CAUSE = re.compile(rf"(?:40\d: ?|error=|^)({'|'.join(CAUSES)})")
_RENEW_SECONDS = 3000


@dataclass(frozen=True, repr=False)
class Attempt:
    verifier: str
    port: str

    @property
    def redirect(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def state(self) -> str:
        return hashlib.sha256(f"state {self.verifier}".encode()).hexdigest()[:24]

    @property
    def challenge(self) -> bytes:
        digest = hashlib.sha256(self.verifier.encode()).digest()
        return base64.urlsafe_b64encode(digest).rstrip(b"=")


class Grant(NamedTuple):
    refresh_token: str
    seconds: int | None
    """Set while the app is in Testing."""


@dataclass(frozen=True, repr=False)
class Client:
    url: str
    id: str
    secret: str

    def consent_link(self, attempt: Attempt) -> str:
        query = {
            "client_id": self.id,
            "redirect_uri": attempt.redirect,
            "response_type": "code",
            "scope": SCOPE,
            "access_type": "offline",
            "prompt": "consent select_account",
            "state": attempt.state,
            "code_challenge": attempt.challenge,
            "code_challenge_method": "S256",
        }
        return f"https://accounts.google.com/o/oauth2/v2/auth?{urlencode(query)}"

    def redeem(self, code: str, attempt: Attempt) -> Grant:
        response = self._post(
            "token",
            grant_type="authorization_code",
            code=code,
            code_verifier=attempt.verifier,
            redirect_uri=attempt.redirect,
            client_id=self.id,
            client_secret=self.secret,
        )
        try:
            granted = response.json()
        except ValueError:
            raise YouTubeError(Trouble.NO_ANSWER) from None
        if "refresh_token" not in granted:
            causes = CAUSES | {"invalid_grant": "sign-in-code"}
            raise RefusedError(causes.get(granted.get("error"), "sign-in-refused"))
        if SCOPE not in granted.get("scope", SCOPE):
            raise RefusedError("sign-in-scope")
        return Grant(granted["refresh_token"], granted.get("refresh_token_expires_in"))

    def access_token(self, refresh_token: str) -> str:
        from google.auth import exceptions
        from google.auth.transport.requests import Request

        credentials = _credentials(self, refresh_token, time.monotonic() // _RENEW_SECONDS)
        try:
            if not credentials.valid:
                credentials.refresh(Request())
        except exceptions.GoogleAuthError as error:
            expired = isinstance(error, exceptions.RefreshError) and not error.retryable
            raise YouTubeError(Trouble.SIGN_IN if expired else Trouble.UNREACHABLE) from None
        return str(credentials.token)

    def revoke(self, refresh_token: str) -> None:
        """A token that Google no longer knows is as good as revoked."""
        self._post("revoke", token=refresh_token)

    def _post(self, path: str, **form: str) -> httpx.Response:
        try:
            response = http().post(f"{self.url}/{path}", data=form)
        except httpx.HTTPError:
            raise YouTubeError(Trouble.UNREACHABLE) from None
        if response.is_server_error:
            raise YouTubeError(Trouble.UNREACHABLE)
        return response


def cause_in(text: str) -> str | None:
    """In a redirect's address, or in what Google's error page says."""
    return CAUSES[found[1]] if (found := _CAUSE.search(text)) else None


@lru_cache(2)
def _credentials(client: Client, refresh_token: str, _period: float) -> "Credentials":
    """New for each period, since a token's own expiry is told by a clock that may be wrong."""
    from google.oauth2.credentials import Credentials

    return Credentials(
        None,
        refresh_token,
        token_uri=f"{client.url}/token",
        client_id=client.id,
        client_secret=client.secret,
    )
