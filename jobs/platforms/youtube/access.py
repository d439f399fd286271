"""The install's way in to YouTube: its key, its sign-in, and the meter on both."""

import re
import secrets
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs, urlsplit

from faq_store import notices, preferences, spending
from faq_store.database import transaction
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.platforms.errors import Trouble, problem_key
from jobs.platforms.protocol import Account
from jobs.platforms.youtube import oauth
from jobs.platforms.youtube.api import YouTube
from jobs.platforms.youtube.errors import YouTubeError
from jobs.platforms.youtube.quota import quota_day

API_KEY = re.compile(r"AIza[\w-]{20,}", re.ASCII)
CLIENT_ID = re.compile(r"[\w-]+\.apps\.googleusercontent\.com", re.ASCII)
CLIENT_SECRET = re.compile(r"GOCSPX-[\w-]+", re.ASCII)
SIGN_IN_ADDRESS = re.compile(
    r"(?:https?://)?(?:127\.0\.0\.1|localhost)\S{0,500}[?&](?:code|error)=\S+"
)
TOKENS = re.compile(r"ya29\.[\w.-]{4,}|(?<![\w/])1//[\w-]{20,}", re.ASCII)
_ANY_VIDEO = "jNQXAC9IVRw"


def reader(install: Install, *also_count_as: str) -> YouTube:
    """Sees what any viewer sees."""
    if not (key := install.settings.get("YOUTUBE_KEY")):
        raise RefusedError("youtube-no-key")
    return _client(install, key, *also_count_as)


def signed_in(install: Install) -> YouTube:
    if not (token := install.settings.get("OAUTH_REFRESH_TOKEN")):
        raise YouTubeError(Trouble.SIGN_IN)
    return replace(_client(install, ""), access_token=partial(_oauth(install).access_token, token))


def account(install: Install) -> Account | None:
    token, *channel = install.settings.several(
        ["OAUTH_REFRESH_TOKEN", "OAUTH_CHANNEL", "OAUTH_NAME"]
    )
    return Account(*channel) if token else None


def check_key(install: Install, key: str) -> None:
    _client(install, key).videos([_ANY_VIDEO])


def set_key(install: Install, key: str) -> None:
    if not re.fullmatch(r"[\w.-]{8,200}", key, re.ASCII):
        raise YouTubeError(Trouble.KEY)
    check_key(install, key)
    install.settings.save(YOUTUBE_KEY=key)
    notices.clear_problem(install.db, problem_key("youtube", Trouble.KEY))
    preferences.READING_HELD_UNTIL.of("youtube").set(install.db, 0)


def has_oauth_client(install: Install) -> bool:
    return bool(install.settings.get("OAUTH_CLIENT") and install.settings.get("OAUTH_SECRET"))


def set_oauth_client(install: Install, pasted: str) -> None:
    """From the client's downloaded JSON, or its id and secret in any order."""
    client_id, secret = CLIENT_ID.search(pasted), CLIENT_SECRET.search(pasted)
    if not (client_id and secret):
        raise RefusedError("sign-in-client")
    if account(install) and client_id[0] != install.settings.get("OAUTH_CLIENT"):
        sign_out(install)
    install.settings.save(OAUTH_CLIENT=client_id[0], OAUTH_SECRET=secret[0])


def start_sign_in(install: Install) -> str:
    verifier = secrets.token_urlsafe(48)
    install.settings.save(OAUTH_VERIFIER=verifier)
    return _oauth(install).consent_link(verifier)


def finish_sign_in(install: Install, pasted: str) -> Account:
    address, verifier = SIGN_IN_ADDRESS.search(pasted), install.settings.get("OAUTH_VERIFIER")
    query = parse_qs(urlsplit(address[0]).query) if address else {}
    if not verifier or query.get("state") != [oauth.state_for(verifier)]:
        raise RefusedError("sign-in-address")
    if "code" not in query:
        raise RefusedError("sign-in-refused")
    client = _oauth(install)
    token = client.refresh_token_for(query["code"][0], verifier)
    youtube = replace(_client(install, ""), access_token=partial(client.access_token, token))
    try:
        channel = youtube.channel("mine", "true")
    except YouTubeError as error:
        raise (
            RefusedError("sign-in-no-channel") if error.trouble == Trouble.GONE else error
        ) from None
    install.settings.save(
        OAUTH_VERIFIER="",
        OAUTH_CHANNEL=channel.id,
        OAUTH_NAME=channel.handle,
        OAUTH_REFRESH_TOKEN=token,
    )
    notices.clear_problem(install.db, problem_key("youtube", Trouble.SIGN_IN))
    return Account(channel.id, channel.handle)


def sign_out(install: Install) -> None:
    if token := install.settings.get("OAUTH_REFRESH_TOKEN"):
        _oauth(install).revoke(token)
    install.settings.save(OAUTH_REFRESH_TOKEN="", OAUTH_CHANNEL="", OAUTH_NAME="")


def _oauth(install: Install) -> oauth.Client:
    settings = install.settings
    return oauth.Client(
        settings.server("OAUTH_URL", ""), settings.get("OAUTH_CLIENT"), settings.get("OAUTH_SECRET")
    )


def _client(install: Install, key: str, *also_count_as: str) -> YouTube:
    allowance = install.settings.number("YOUTUBE_QUOTA")

    def spend(units: int) -> None:
        with transaction(install.db):
            if spending.spent(install.db, "youtube", quota_day()) + units > allowance:
                raise YouTubeError(Trouble.QUOTA)
            for service in ("youtube", *also_count_as):
                spending.spend(install.db, service, quota_day(), units)

    def on_trouble(error: YouTubeError) -> None:
        # Something else shares the allowance: ask no more today.
        if error.trouble == Trouble.QUOTA and error.reasons:
            spending.spend(install.db, "youtube", quota_day(), allowance)

    return YouTube(install.settings.server("YOUTUBE_URL", "/youtube/v3"), key, spend, on_trouble)
