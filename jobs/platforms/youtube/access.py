"""The install's way in to YouTube: its key, its sign-in, and the meter on both."""

import re
from dataclasses import replace
from functools import partial

from faq_store import feeds, notices, preferences, spending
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
TOKENS = re.compile(r"ya29\.[\w.-]{4,}|(?<![\w/])1//[\w-]{20,}", re.ASCII)
_ANY_VIDEO = "jNQXAC9IVRw"
_SIGN_IN_ENDED = problem_key("youtube", Trouble.SIGN_IN)


def can_read(install: Install) -> bool:
    return any(install.settings.several(["YOUTUBE_KEY", "OAUTH_REFRESH_TOKEN"]))


def reader(install: Install, *also_count_as: str) -> YouTube:
    """By the sign-in, which also sees unlisted and members-only clips; failing that, by the key."""
    key, token = install.settings.several(["YOUTUBE_KEY", "OAUTH_REFRESH_TOKEN"])
    if not (key or token):
        raise RefusedError("youtube-no-key")
    client = _client(install, key, *also_count_as)
    if not token or (key and sign_in_has_ended(install)):
        return client
    return replace(client, access_token=partial(oauth_client(install).access_token, token))


def viewer(install: Install) -> YouTube | None:
    """Sees only what anyone sees. That takes a key."""
    return _client(install, key) if (key := install.settings.get("YOUTUBE_KEY")) else None


def signed_in(install: Install) -> YouTube:
    if not (token := install.settings.get("OAUTH_REFRESH_TOKEN")):
        raise YouTubeError(Trouble.SIGN_IN)
    return with_token(install, token)


def with_token(install: Install, refresh_token: str) -> YouTube:
    access_token = partial(oauth_client(install).access_token, refresh_token)
    return replace(_client(install, ""), access_token=access_token)


def account(install: Install) -> Account | None:
    token, *channel = install.settings.several(
        ["OAUTH_REFRESH_TOKEN", "OAUTH_CHANNEL", "OAUTH_NAME"]
    )
    return Account(*channel) if token else None


def sign_in_has_ended(install: Install) -> bool:
    return bool(notices.problem_since(install.db, _SIGN_IN_ENDED))


def check_key(install: Install, key: str) -> None:
    _client(install, key).videos([_ANY_VIDEO])


def set_key(install: Install, key: str) -> None:
    if not re.fullmatch(r"[\w.-]{8,200}", key, re.ASCII):
        raise YouTubeError(Trouble.KEY)
    check_key(install, key)
    install.settings.save(YOUTUBE_KEY=key)
    carry_on(install, Trouble.KEY)


def carry_on(install: Install, mended: Trouble) -> None:
    """What could not be read is tried again at once."""
    with transaction(install.db):
        notices.clear_problem(install.db, problem_key("youtube", mended))
        preferences.READING_HELD_UNTIL.of("youtube").set(install.db, 0)
        feeds.end_rests(install.db, "youtube")


def oauth_client(install: Install) -> oauth.Client:
    settings = install.settings
    return oauth.Client(
        settings.server("OAUTH_URL", ""), *settings.several(["OAUTH_CLIENT", "OAUTH_SECRET"])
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
        elif error.trouble == Trouble.SIGN_IN and key:  # the key takes over, so nobody else hears
            notices.report_problem(install.db, _SIGN_IN_ENDED, error.reason)

    return YouTube(install.settings.server("YOUTUBE_URL", "/youtube/v3"), key, spend, on_trouble)
