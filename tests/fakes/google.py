"""Google's consent screen and token endpoint, for an app in Testing or a published one."""

import base64
import hashlib
import itertools
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.fakes.server import Answer

CLIENT = "1234-abc.apps.googleusercontent.com GOCSPX-FakeSecretForTests"
REFRESH_TOKEN = "1//FakeRefreshTokenForTestsOnly0123"
ACCESS_TOKEN = "ya29.fake"
BLOCKED = "Access blocked: the app has not completed verification\nError 403: access_denied"
_WEEK = 604_799


class FakeSignIn:
    def __init__(self):
        self.published = self.sign_in_expired = self.revoked = False
        self.is_test_user = True
        self.refused_renewals = 0
        self._codes, self._numbers = {}, itertools.count(1)
        self._ends_at = None

    @property
    def is_signed_out(self):
        ended = self._ends_at and time.time() > self._ends_at
        return bool(self.sign_in_expired or self.revoked or ended)

    def consent(self, link, *, allow=True, tick_scope=True):
        """The address that the browser is sent to, or else the text of Google's own error page."""
        query = dict(parse_qsl(urlsplit(link).query))
        assert query["scope"].endswith("youtube.force-ssl")
        assert query["code_challenge_method"] == "S256"
        assert urlsplit(query["redirect_uri"]).hostname == "127.0.0.1"
        if not (self.published or self.is_test_user):
            return BLOCKED
        code = f"4/0Afake-code-{next(self._numbers):030}"
        self._codes[code] = query | {"scope": query["scope"] if tick_scope else ""}
        answer = {"code": code, "scope": query["scope"]} if allow else {"error": "access_denied"}
        return f"{query['redirect_uri']}/?{urlencode({'state': query['state']} | answer)}"

    def _oauth(self, path, form):
        if path == "/revoke":
            self.revoked = form["token"] == REFRESH_TOKEN
            return {}
        if [form["client_id"], form["client_secret"]] != CLIENT.split():
            raise Answer(401, {"error": "invalid_client"})
        access = {"access_token": ACCESS_TOKEN, "expires_in": 3599}
        if form["grant_type"] == "authorization_code":
            return access | self._redeem(form)
        if self.is_signed_out or form["refresh_token"] != REFRESH_TOKEN:
            self.refused_renewals += 1
            raise Answer(400, {"error": "invalid_grant"})
        return access

    def _redeem(self, form):
        """A code works once. Publishing later does not lengthen a token that was given before."""
        asked = self._codes.pop(form["code"], {})
        digest = hashlib.sha256(form["code_verifier"].encode()).digest()
        challenge = base64.urlsafe_b64encode(digest).rstrip(b"=").decode()
        if (challenge, form["redirect_uri"]) != (
            asked.get("code_challenge"),
            asked.get("redirect_uri"),
        ):
            raise Answer(400, {"error": "invalid_grant"})
        self.sign_in_expired = self.revoked = False
        self._ends_at = None if self.published else time.time() + _WEEK
        lifetime = {} if self.published else {"refresh_token_expires_in": _WEEK}
        return {"refresh_token": REFRESH_TOKEN, "scope": asked["scope"], **lifetime}
