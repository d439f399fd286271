"""/settings, by buttons."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from bot.chat.actions import handles
from bot.chat.catalogue import SCREEN_LANGUAGES, Words, words_for
from bot.chat.markup import bold
from bot.chat.screen import Button, Screen, button, call, in_rows, say
from bot.chat.turn import Turn
from faq_store import people, preferences
from jobs.errors import RefusedError

_PACES = (1, 15, 60, 240, 1440)
_QUIET_HOURS = ((0, 0), (22, 7), (23, 8), (0, 9), (9, 18))
_ZONES = (
    "Asia/Bangkok",
    "Asia/Seoul",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Los_Angeles",
    "UTC",
)
_POST_CAPS = (0, 50, 200, 1000, 5000)


@handles(command="settings", tap=True)
def settings(turn: Turn) -> Screen:
    words, db = turn.words, turn.db
    choices = [
        button(
            words("setting-language", value=words(f"language-{words.language}")),
            "choose",
            "language",
        ),
        button(
            words("setting-pace", value=_pace(words, preferences.DIGEST_MINUTES.get(db))),
            "choose",
            "pace",
        ),
        button(words("setting-zone", value=preferences.TIME_ZONE.get(db)), "choose", "zone"),
        button(
            words("setting-quiet", value=_quiet(words, *preferences.QUIET_HOURS.get(db))),
            "choose",
            "quiet",
        ),
        button(words("setting-posts", value=preferences.POSTS_PER_DAY.get(db)), "choose", "posts")
        if turn.install.settings.get("X_TOKEN")
        else None,
    ]
    pages = {
        "people": "show_people",
        "labels": "show_labels",
        "versions": "show_versions",
        "outbox": "show_outbox",
        "key": "key_guide",
        "connect": "connect",
    }
    others = (button(words(f"button-{name}"), action) for name, action in pages.items())
    return say(
        bold(words("settings-title")),
        buttons=[*in_rows(choices, 1), *in_rows(others, 2)],
        in_place=True,
    )


@handles(tap=True)
def choose(turn: Turn, setting: str) -> Screen:
    words = turn.words
    options: dict[str, list[Button]] = {
        "language": [
            *(
                button(Words(code)(f"language-{code}"), "set_language", code)
                for code in SCREEN_LANGUAGES
            ),
            button(words("language-of-telegram"), "set_language", ""),
        ],
        "pace": [button(_pace(words, minutes), "set_pace", minutes) for minutes in _PACES],
        "zone": [button(zone, "set_zone", zone) for zone in _ZONES],
        "quiet": [
            button(_quiet(words, *hours), "set_quiet_hours", *hours) for hours in _QUIET_HOURS
        ],
        "posts": [button(str(cap), "set_post_cap", cap) for cap in _POST_CAPS],
    }
    typed = call("set_zone") if setting == "zone" else None
    return Screen(
        [words(f"choose-{setting}")],
        in_rows(options[setting], 2),
        on_reply=typed,
        listens=bool(typed),
        in_place=True,
    )


@handles(tap=True)
def set_language(turn: Turn, language: str) -> Screen:
    words = words_for(language) if language else turn.words
    people.edit(turn.db, turn.person.id, language=words.language, language_chosen=bool(language))
    return replace(settings(replace(turn, words=words)), refresh_menu=True)


@handles(tap=True)
def set_pace(turn: Turn, minutes: int) -> Screen:
    preferences.DIGEST_MINUTES.set(turn.db, minutes)
    return settings(turn)


@handles(tap=True, message=True)
def set_zone(turn: Turn, zone: str = "") -> Screen:
    if not (found := _zones_by_name().get((zone or turn.text).casefold().replace(" ", "_"))):
        raise RefusedError("unknown-zone")
    preferences.TIME_ZONE.set(turn.db, found)
    return settings(turn)


@handles(tap=True)
def set_quiet_hours(turn: Turn, start: int, end: int) -> Screen:
    preferences.QUIET_HOURS.set(turn.db, [start, end])
    return settings(turn)


@handles(tap=True)
def set_post_cap(turn: Turn, posts: int) -> Screen:
    preferences.POSTS_PER_DAY.set(turn.db, posts)
    return settings(turn)


def _pace(words: Words, minutes: int) -> str:
    return (
        words.plain("pace-hours", count=minutes // 60)
        if minutes >= 60
        else words.plain("pace-minutes", count=minutes)
    )


def _quiet(words: Words, start: int, end: int) -> str:
    return words.plain("quiet-none") if start == end else f"{start:02}:00 - {end:02}:00"


@cache
def _zones_by_name() -> dict[str, str]:
    """Both Asia/Tokyo and Tokyo."""
    return {
        name.casefold(): zone
        for zone in sorted(available_timezones())
        for name in (zone.rpartition("/")[2], zone)
    }
