"""Changing a setting."""

from dataclasses import replace

from bot.chat.actions import handles
from bot.chat.catalogue import words_for
from bot.chat.screen import Screen
from bot.chat.screens.settings import settings
from bot.chat.turn import Turn
from jobs.people import choices


@handles(tap=True)
def set_language(turn: Turn, language: str) -> Screen:
    words = words_for(language) if language else turn.words
    choices.set_language(turn.db, turn.person, words.language, chosen=bool(language))
    return replace(settings(replace(turn, words=words)), refresh_menu=True)


@handles(tap=True)
def set_pace(turn: Turn, minutes: int) -> Screen:
    choices.set_digest_pace(turn.db, minutes)
    return settings(turn)


@handles(tap=True, message=True)
def set_zone(turn: Turn, zone: str = "") -> Screen:
    choices.set_zone(turn.db, zone or turn.text)
    return settings(turn)


@handles(tap=True)
def set_quiet_hours(turn: Turn, start: int, end: int) -> Screen:
    choices.set_quiet_hours(turn.db, start, end)
    return settings(turn)


@handles(tap=True)
def set_post_cap(turn: Turn, posts: int) -> Screen:
    choices.set_post_cap(turn.db, posts)
    return settings(turn)
