"""Typed text goes where it was meant to go, or else is held. It is never thrown away."""

import time
from collections.abc import Iterator

from bot.chat.screen import Screen, say
from bot.chat.screens.wordings import is_last_card, loose_text_screen
from bot.chat.turn import Turn
from jobs.errors import RefusedError
from jobs.platforms.registry import recognising

_ATTENTION_SECONDS = 15 * 60
_OVERTAKEN = ("gone", "already-handled", "too-many-wordings")


def is_for_card(turn: Turn, subject: str, shown_at: float) -> bool:
    """A card that came up by itself takes a plain message only while it is plainly the topic."""
    if turn.card:
        return True
    is_link_to_watch = len(turn.text.split()) == 1 and recognising(turn.install, turn.text)
    is_recent = 0 <= time.time() - shown_at <= _ATTENTION_SECONDS
    return is_recent and not is_link_to_watch and is_last_card(turn, subject)


def keeping_the_text(turn: Turn, screens: Iterator[Screen]) -> Iterator[Screen]:
    """If what the text was for cannot take it any more, it is offered to the other questions."""
    try:
        yield from screens
    except RefusedError as error:
        if error.reason not in _OVERTAKEN:
            raise
        yield say(turn.words.refusal(error))
        yield loose_text_screen(turn)
