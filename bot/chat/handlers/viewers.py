"""Questions that viewers type into a published FAQ."""

from bot.chat.actions import EVERYONE, Where, handles
from bot.chat.markup import quoted_in_full
from bot.chat.screen import Screen, button, call
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.screens.viewers import entry_blocks, viewer_screen, way_back
from bot.chat.turn import Turn
from jobs.errors import RefusedError
from jobs.publishing import viewers
from nlp.language import language_of

_ASKED = "asked:"


@handles(message=True, who=EVERYONE, where=Where.PRIVATE)
def take_viewer_question(turn: Turn, token: str) -> Screen:
    if not (entry := viewers.answer_viewer(turn.install, token, turn.text)):
        return _pass_on(turn, token, turn.text)
    not_it = button(turn.words("button-not-my-question"), "viewer_asks_owner", token)
    blocks = [turn.words("viewer-similar"), *entry_blocks(entry, language_of(turn.text))]
    return Screen(
        blocks,
        [[not_it], *way_back(turn, token)],
        f"{_ASKED}{keep_draft(turn, turn.text)}",
        call("take_viewer_question", token),
        listens=True,
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_asks_owner(turn: Turn, token: str) -> Screen:
    """The question is the tapped card's subject, so nobody can send in another's."""
    if not (turn.card and turn.card.subject and turn.card.subject.startswith(_ASKED)):
        raise RefusedError("old-button")
    return _pass_on(turn, token, load_draft(turn, int(turn.card.subject.removeprefix(_ASKED))))


def _pass_on(turn: Turn, token: str, text: str) -> Screen:
    passed = viewers.pass_on_question(turn.db, turn.person, token, text)
    if passed.answer:
        blocks = [turn.words("viewer-answer"), *quoted_in_full(passed.answer)]
    else:
        blocks = [turn.words("viewer-not-answered" if passed.is_waiting else "viewer-no-answer")]
    return viewer_screen(token, blocks, way_back(turn, token))
