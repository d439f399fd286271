"""The install's way in to a Page and an Instagram account: their tokens, checked and kept."""

import re
import time
from pathlib import Path
from typing import NamedTuple

from faq_store import feeds, links, notices, preferences
from faq_store.database import Database
from faq_store.preferences import Preference
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.platforms.errors import Trouble, problem_key
from jobs.platforms.meta.errors import MetaError
from jobs.platforms.meta.graph import Graph, Json
from jobs.platforms.protocol import Account

FACEBOOK, INSTAGRAM = "facebook", "instagram"
FACEBOOK_TOKEN = re.compile(r"(?<![A-Za-z0-9])EAA(?![A-Z]*\b)\w{20,}", re.ASCII)
INSTAGRAM_TOKEN = re.compile(r"(?<![A-Za-z0-9])IG(?:AA|Q)(?![A-Z]*\b)[\w-]{20,}", re.ASCII)
PAGE_PERMISSIONS = (
    "pages_show_list",
    "pages_read_engagement",
    "pages_read_user_content",
    "pages_manage_engagement",
)
_PAGE_TASKS = {"MODERATE", "CREATE_CONTENT"}
_HOUR, _DAY = 3600, 86_400
_RENEW_AFTER, _WARN_AFTER, _CHOICE_SECONDS = 7 * _DAY, 30 * _DAY, 900
_RENEWED_AT = Preference("token_renewed_at", 0.0).of(INSTAGRAM)
_RENEWAL_TRIED_AT = Preference("token_renewal_tried_at", 0.0).of(INSTAGRAM)


class Grant(NamedTuple):
    account: Account
    token: str


class Standing(NamedTuple):
    account: Account | None
    has_lapsed: bool
    why_blind: str
    """The refusal that says why no comments come, if none do."""
    is_watching: bool


_awaiting_choice: dict[Path, tuple[float, list[Grant]]] = {}
"""In memory, so that the tokens of Pages that are not chosen are never written down."""


def account(install: Install, name: str) -> Account | None:
    token, *who = install.settings.several(_settings_of(name))
    return Account(*who) if token and all(who) else None


def standing(install: Install, name: str) -> Standing:
    db, is_blind = install.db, notices.problem_since(install.db, problem_key(name, Trouble.KEY))
    return Standing(
        account(install, name),
        has_lapsed=bool(notices.problem_since(db, problem_key(name, Trouble.SIGN_IN))),
        why_blind=preferences.LAST_REFUSAL.of(name).get(db) if is_blind else "",
        is_watching=bool(feeds.polled(db, name)),
    )


def graph(install: Install, name: str) -> Graph:
    return Graph(install, name, install.settings.get(f"{name.upper()}_TOKEN"))


def pages_granted(install: Install, pasted: str) -> list[Account]:
    """Those that the token may answer for. One of them can then be connected."""
    user = _trying(install, FACEBOOK, FACEBOOK_TOKEN, pasted)
    about = user.get("debug_token", input_token=user.token).get("data", {})
    if missing := [name for name in PAGE_PERMISSIONS if name not in about.get("scopes", ())]:
        raise RefusedError("facebook-lacks", missing=", ".join(missing))
    # A Page's token lasts for ever only if it comes from a user token that was extended.
    is_page, expires_at = about.get("type") == "PAGE", about.get("expires_at")
    if expires_at and (is_page or expires_at < time.time() + _DAY):
        raise RefusedError("facebook-not-extended")
    if is_page:
        grants = [_page(user.get("me", fields="id,name") | {"access_token": user.token})]
    else:
        pages = list(user.every("me", "accounts", fields="id,name,access_token,tasks"))
        if not pages:
            raise RefusedError("facebook-no-page")
        if not (grants := [_page(p) for p in pages if set(p.get("tasks", ())) >= _PAGE_TASKS]):
            raise RefusedError("facebook-no-role")
    if now := account(install, FACEBOOK):
        grants = [g for g in grants if g.account.channel_id == now.channel_id] or grants[:1]
    _awaiting_choice[install.home] = time.monotonic(), grants
    return [grant.account for grant in grants]


def connect_page(install: Install, page_id: str) -> Account:
    offered_at, grants = _awaiting_choice.pop(install.home, (0, []))
    grant = next((found for found in grants if found.account.channel_id == page_id), None)
    if not grant or time.monotonic() > offered_at + _CHOICE_SECONDS:
        raise RefusedError("facebook-choice-lapsed")
    return _keep(install, FACEBOOK, grant)


def connect_instagram(install: Install, pasted: str) -> Account:
    trying = _trying(install, INSTAGRAM, INSTAGRAM_TOKEN, pasted)
    try:
        me = trying.get("me", fields="user_id,username")
    except MetaError as error:
        if error.trouble not in (Trouble.FORBIDDEN, Trouble.GONE):
            raise
        raise RefusedError("instagram-no-tester") from None
    found = Account(str(me["user_id"]), f"@{me['username']}")
    _keep(install, INSTAGRAM, Grant(found, trying.token))
    # Its age is not known, so it is first renewed as soon as Instagram allows: after a day.
    _RENEWED_AT.set(install.db, time.time() - _RENEW_AFTER + _DAY + _HOUR)
    return found


def renew_instagram(install: Install) -> None:
    """Weekly. A token lasts 60 days, and one that has expired cannot be renewed."""
    db, now = install.db, time.time()
    age, since_tried = now - _RENEWED_AT.get(db), now - _RENEWAL_TRIED_AT.get(db)
    if 0 <= age < _RENEW_AFTER or 0 <= since_tried < _HOUR or not account(install, INSTAGRAM):
        return
    _RENEWAL_TRIED_AT.set(db, now)
    old, problem = graph(install, INSTAGRAM), f"{INSTAGRAM}-not-renewed"
    try:
        new = old.send("GET", "/refresh_access_token", {"grant_type": "ig_refresh_token"})
        if not new.get("access_token"):
            raise MetaError(INSTAGRAM, Trouble.NO_ANSWER)
        with install.lock("meta-tokens"):
            if graph(install, INSTAGRAM).token == old.token:  # not replaced or removed meanwhile
                install.settings.save(INSTAGRAM_TOKEN=new["access_token"])
    except RefusedError:
        if age > _WARN_AFTER:
            notices.report_problem(db, problem, problem)
    else:
        _RENEWED_AT.set(db, now)
        notices.clear_problem(db, problem)


def start_afresh(db: Database, name: str) -> None:
    notices.clear_problem(db, problem_key(name, Trouble.KEY))
    preferences.READING_HELD_UNTIL.of(name).set(db, 0)
    feeds.end_rests(db, name)


def sign_out(install: Install, name: str) -> None:
    _awaiting_choice.pop(install.home, None)
    with install.lock("meta-tokens"):
        install.settings.save(**dict.fromkeys(_settings_of(name), ""))


def _settings_of(name: str) -> list[str]:
    return [f"{name.upper()}_{part}" for part in ("TOKEN", "ACCOUNT", "NAME")]


def _trying(install: Install, name: str, shape: re.Pattern[str], pasted: str) -> Graph:
    return Graph(install, name, existing(shape.search(pasted))[0])


def _page(item: Json) -> Grant:
    return Grant(Account(str(item["id"]), item["name"]), item["access_token"])


def _keep(install: Install, name: str, grant: Grant) -> Account:
    now, new = account(install, name), grant.account
    if now and now.channel_id != new.channel_id:
        raise RefusedError("meta-other-account", account=now.name)
    values = grant.token, new.channel_id, new.name
    with install.lock("meta-tokens"):
        install.settings.save(**dict(zip(_settings_of(name), values, strict=True)))
    if not now:  # the consent screen named other accounts
        links.stop_automatic_everywhere(install.db)
    notices.clear_problem(install.db, problem_key(name, Trouble.SIGN_IN))
    start_afresh(install.db, name)
    return new
