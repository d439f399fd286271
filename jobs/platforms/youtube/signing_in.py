"""Setting up the owner's Google sign-in, renewing it, and ending it."""

import re
import secrets
import time
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote

from faq_store import notices, preferences, progress
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.platforms.errors import Trouble
from jobs.platforms.protocol import Account
from jobs.platforms.youtube import access, oauth
from jobs.platforms.youtube.errors import YouTubeError

CLIENT_ID = re.compile(r"(?<![\w=-])[\w-]+\.apps\.googleusercontent\.com", re.ASCII)
CLIENT_SECRET = re.compile(r"GOCSPX-[\w-]+", re.ASCII)
_ADDRESS = re.compile(r"(?:https?://)?(?:127\.0\.0\.1|localhost)\S{0,500}[?&](?:code|error)=\S+")
_CODE = re.compile(r"(?<![\w/])4(?:/|%2F)\d[\w-]{20,}", re.ASCII)
ADDRESS_OR_CODE = re.compile(f"{_ADDRESS.pattern}|{_CODE.pattern}", re.ASCII)
_RENEW_SECONDS = 86_400
_NEVER = "never"


@dataclass(frozen=True)
class Standing:
    """How far set-up has come."""

    has_client: bool
    account: Account | None
    has_ended: bool
    ends_at: float | None
    """On the quick path: while the app is in Testing."""
    is_lasting: bool
    """Neither this nor `ends_at` is known of a sign-in from the first release."""
    is_watching: bool
    watches_only_others: bool
    """None of the watched clips is the signed-in channel's, so nothing can be posted."""

    @property
    def needs_renewal(self) -> bool:
        return self.has_ended or bool(self.ends_at and self.ends_at - time.time() < _RENEW_SECONDS)


def standing(install: Install) -> Standing:
    account, ends = access.account(install), install.settings.get("OAUTH_ENDS")
    ends_at = float(ends) if account and ends.isdecimal() else None
    channels = progress.watched_channels(install.db, "youtube")
    return Standing(
        has_client=all(install.settings.several(["OAUTH_CLIENT", "OAUTH_SECRET"])),
        account=account,
        has_ended=bool(account) and access.sign_in_has_ended(install),
        ends_at=ends_at,
        is_lasting=bool(account) and ends == _NEVER,
        is_watching=progress.is_watching(install.db, "youtube"),
        watches_only_others=bool(account and channels and account.channel_id not in channels),
    )


def set_client(install: Install, pasted: str) -> None:
    """From the client's downloaded JSON, or its id and secret, together or one at a time."""
    if re.match(r'\W*\{\s*"web"', pasted):
        raise RefusedError("sign-in-web-client")
    settings = install.settings
    halves = CLIENT_ID.search(pasted), CLIENT_SECRET.search(pasted)
    if not any(halves):
        raise RefusedError("sign-in-client")
    with install.lock("sign-in"):
        earlier = settings.several(["OAUTH_NEW_CLIENT", "OAUTH_NEW_SECRET"])
        client_id, secret = (
            new[0] if new else old for new, old in zip(halves, earlier, strict=True)
        )
        if not (client_id and secret):
            settings.save(OAUTH_NEW_CLIENT=client_id, OAUTH_NEW_SECRET=secret)
            raise RefusedError("sign-in-id-next" if secret else "sign-in-secret-next")
        if client_id != settings.get("OAUTH_CLIENT"):
            _give_up_token(install)
        settings.save(
            OAUTH_CLIENT=client_id, OAUTH_SECRET=secret, OAUTH_NEW_CLIENT="", OAUTH_NEW_SECRET=""
        )


def awaited_port(install: Install) -> int | None:
    """Of the sign-in that has been begun and not finished. Its link holds until then."""
    verifier, port = install.settings.several(["OAUTH_VERIFIER", "OAUTH_PORT"])
    return int(port) if verifier and port.isdecimal() else None


def begin(install: Install, port: int) -> None:
    install.settings.save(OAUTH_PORT=str(port), OAUTH_VERIFIER=secrets.token_urlsafe(48))


def consent_link(install: Install) -> str:
    return access.oauth_client(install).consent_link(_attempt(install))


def finish(install: Install, pasted: str) -> Account:
    """From the address that Google sent the browser to, or from the code in it."""
    with install.lock("sign-in"):
        if not awaited_port(install):
            raise RefusedError("sign-in-done" if access.account(install) else "sign-in-address")
        attempt = _attempt(install)
        grant = access.oauth_client(install).redeem(_code_in(pasted, attempt), attempt)
        try:
            channel = access.with_token(install, grant.refresh_token).channel("mine", "true")
        except YouTubeError as error:
            causes = {Trouble.GONE: "sign-in-no-channel", Trouble.KEY: "sign-in-api-off"}
            raise RefusedError(causes.get(error.trouble, error.reason)) from None
        install.settings.save(
            OAUTH_CHANNEL=channel.id,
            OAUTH_NAME=channel.handle,
            OAUTH_ENDS=str(int(time.time() + grant.seconds)) if grant.seconds else _NEVER,
            OAUTH_REFRESH_TOKEN=grant.refresh_token,
            OAUTH_VERIFIER="",
        )
    access.carry_on(install, Trouble.SIGN_IN)
    return Account(channel.id, channel.handle)


def finish_and_tell(install: Install, address: str) -> None:
    """For an address that the browser brought by itself, so that the chat goes on."""
    name = finish(install, address).name
    notices.tell_each_owner(
        install.db, "checklist", platform="youtube", opening="connected", account=name
    )


def offer_renewal(install: Install) -> None:
    """Once for each sign-in, the day before it ends."""
    ends = install.settings.get("OAUTH_ENDS")
    is_near = ends.isdecimal() and int(ends) - time.time() < _RENEW_SECONDS
    if is_near and notices.claim_first_time(install.db, f"renew youtube {ends}"):
        notices.tell_each_owner(install.db, "checklist", platform="youtube", opening="renew-soon")


def sign_out(install: Install) -> None:
    with install.lock("sign-in"):
        if access.account(install):
            _give_up_token(install)
            preferences.REVOKED_AT.of("youtube").set(install.db, time.time())


def _give_up_token(install: Install) -> None:
    if token := install.settings.get("OAUTH_REFRESH_TOKEN"):
        access.oauth_client(install).revoke(token)
        install.settings.save(
            OAUTH_REFRESH_TOKEN="", OAUTH_CHANNEL="", OAUTH_NAME="", OAUTH_ENDS=""
        )


def _attempt(install: Install) -> oauth.Attempt:
    return oauth.Attempt(*install.settings.several(["OAUTH_VERIFIER", "OAUTH_PORT"]))


def _code_in(pasted: str, attempt: oauth.Attempt) -> str:
    """A code alone needs no state: it is useless without this attempt's verifier."""
    if not (address := _ADDRESS.search(pasted)):
        if not (code := _CODE.search(pasted)):
            raise RefusedError("sign-in-address")
        return unquote(code[0])
    query = parse_qs(address[0].partition("?")[2])
    if query.get("state") != [attempt.state]:
        raise RefusedError("sign-in-address")
    if "code" not in query:
        raise RefusedError(oauth.cause_in(address[0]) or "sign-in-refused")
    return query["code"][0]
