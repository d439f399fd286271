"""Questions that viewers type into a published FAQ."""

from bot.chat.actions import EVERYONE, Where, handles
from bot.chat.markup import quoted_in_full
from bot.chat.screen import Screen
from bot.chat.screens.viewers import (
    nearest_screen,
    similar_screen,
    typed_question,
    viewer_screen,
    way_back,
)
from bot.chat.turn import Turn
from jobs.publishing import viewers


@handles(message=True, who=EVERYONE, where=Where.PRIVATE)
def take_viewer_question(turn: Turn, token: str) -> Screen:
    found = viewers.answer_viewer(turn.install, token, turn.text)
    if found.is_courtesy:
        return viewer_screen(token, [turn.words("viewer-courtesy")], way_back(turn, token))
    if found.answer:
        return similar_screen(turn, token, found.answer)
    if found.nearest:
        return nearest_screen(turn, token, found.nearest)
    return _pass_on(turn, token, turn.text)


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_asks_owner(turn: Turn, token: str) -> Screen:
    return _pass_on(turn, token, typed_question(turn))


def _pass_on(turn: Turn, token: str, text: str) -> Screen:
    passed = viewers.pass_on_question(turn.db, turn.person, token, text)
    if passed.answer:
        blocks = [turn.words("viewer-answer"), *quoted_in_full(passed.answer)]
    else:
        blocks = [turn.words("viewer-not-answered" if passed.is_waiting else "viewer-no-answer")]
    return viewer_screen(token, blocks, way_back(turn, token))
