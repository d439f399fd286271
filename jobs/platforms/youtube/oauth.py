"""Signing in from a machine with no browser: PKCE, with the redirect address pasted back."""

import base64
import hashlib
import time
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlencode

import httpx

from jobs.errors import RefusedError
from jobs.platforms.errors import Trouble
from jobs.platforms.youtube.api import http
from jobs.platforms.youtube.errors import YouTubeError

if TYPE_CHECKING:
    from google.oauth2.credentials import Credentials

SCOPE = "https://www.googleapis.com/auth/youtube.force-ssl"
# Nothing listens there. The page fails to load, and its address holds the code.
REDIRECT = "http://127.0.0.1:8765"
_RENEW_SECONDS = 3000


@dataclass(frozen=True, repr=False)
class Client:
    url: str
    id: str
    secret: str

    def consent_link(self, verifier: str) -> str:
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(
            b"="
        )
        query = {
            "client_id": self.id,
            "redirect_uri": REDIRECT,
            "response_type": "code",
            "scope": SCOPE,
            "access_type": "offline",
            "prompt": "consent select_account",
            "state": state_for(verifier),
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }
        return f"https://accounts.google.com/o/oauth2/v2/auth?{urlencode(query)}"

    def refresh_token_for(self, code: str, verifier: str) -> str:
        response = self._post(
            "token",
            grant_type="authorization_code",
            code=code,
            code_verifier=verifier,
            redirect_uri=REDIRECT,
            client_id=self.id,
            client_secret=self.secret,
        )
        granted = response.json() if response.is_success else {}
        if "refresh_token" not in granted or SCOPE not in granted.get("scope", SCOPE):
            raise RefusedError("sign-in-refused")
        return str(granted["refresh_token"])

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


def state_for(verifier: str) -> str:
    return hashlib.sha256(f"state {verifier}".encode()).hexdigest()[:24]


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
