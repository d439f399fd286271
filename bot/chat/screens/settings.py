"""/settings, and the choices for each."""

from bot.chat.actions import handles
from bot.chat.catalogue import SCREEN_LANGUAGES, Words
from bot.chat.markup import bold
from bot.chat.screen import Button, Screen, button, call, in_rows, say
from bot.chat.turn import Turn
from faq_store import preferences
from jobs.ingest.watching import keyword_platform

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
    ]
    if keyword_platform(turn.install).can_read():
        trains = words("training-yes" if preferences.TRAIN_ON_POSTS.get(db) else "training-no")
        choices += [
            button(
                words("setting-posts", value=preferences.POSTS_PER_DAY.get(db)), "choose", "posts"
            ),
            button(words("setting-training", value=trains), "training_terms"),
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


def _pace(words: Words, minutes: int) -> str:
    return (
        words.plain("pace-hours", count=minutes // 60)
        if minutes >= 60
        else words.plain("pace-minutes", count=minutes)
    )


def _quiet(words: Words, start: int, end: int) -> str:
    return words.plain("quiet-none") if start == end else f"{start:02}:00 - {end:02}:00"
