"""A published FAQ as viewers see it. Every screen looks the link's token up again."""

from collections.abc import Sequence

from bot.chat.actions import EVERYONE, Where, handles
from bot.chat.markup import bold, quoted_in_full, shortened
from bot.chat.screen import Keyboard, Screen, button, call, in_rows
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, PAGE, clip_title, pager
from bot.chat.turn import Turn
from faq_store import labels
from jobs.errors import RefusedError
from jobs.posting.offers import next_wording
from jobs.publishing import faq as publishing
from jobs.publishing.faq import Entry
from nlp.language import language_of

_ASKED = "asked:"


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_faq(turn: Turn, token: str) -> Screen:
    clip = publishing.open_faq(turn.db, token)
    shelves, names = (
        [e.group.label for e in publishing.public_entries(turn.db, clip)],
        turn.words.label_names(turn.db),
    )
    buttons = [
        button(f"{names[label.key]} ({shelves.count(label.key)})", "viewer_shelf", token, label.id)
        for label in labels.every(turn.db)
        if label.key in shelves
    ]
    return _screen(
        token, [bold(clip_title(turn, clip.id)), turn.words("viewer-welcome")], in_rows(buttons, 2)
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_shelf(turn: Turn, token: str, label_id: int, page: int = 0) -> Screen:
    key = getattr(labels.get(turn.db, label_id), "key", None)
    found = [entry.group for entry in _entries(turn, token) if entry.group.label == key][
        max(page, 0) * PAGE :
    ]
    numbered = list(enumerate(found[:PAGE], page * PAGE + 1))
    rows = [
        [
            button(
                f"{n}. {shortened(group.title, BUTTON_CHARACTERS)}", "viewer_entry", token, group.id
            )
        ]
        for n, group in numbered
    ]
    lines = [f"{n}. {shortened(group.title, LINE_CHARACTERS)}" for n, group in numbered] or [
        turn.words("viewer-welcome")
    ]
    return _screen(
        token,
        lines,
        [*rows, pager(found, page, "viewer_shelf", token, label_id), *_back(turn, token)],
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_entry(turn: Turn, token: str, group_id: int) -> Screen:
    if not (found := [entry for entry in _entries(turn, token) if entry.group.id == group_id]):
        raise RefusedError("not-published")
    return _screen(token, _answer(found[0], turn.words.language), _back(turn, token))


@handles(message=True, who=EVERYONE, where=Where.PRIVATE)
def take_viewer_question(turn: Turn, token: str) -> Screen:
    if not (entry := publishing.answer_viewer(turn.install, token, turn.text)):
        return _pass_on(turn, token, turn.text)
    not_it = button(turn.words("button-not-my-question"), "viewer_asks_owner", token)
    blocks = [turn.words("viewer-similar"), *_answer(entry, language_of(turn.text))]
    return Screen(
        blocks,
        [[not_it], *_back(turn, token)],
        _ASKED + turn.text,
        call("take_viewer_question", token),
        listens=True,
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_asks_owner(turn: Turn, token: str) -> Screen:
    """The question is the tapped card's subject, so nobody can send in another's."""
    if not (turn.card and turn.card.subject):
        raise RefusedError("old-button")
    return _pass_on(turn, token, turn.card.subject.removeprefix(_ASKED))


def _pass_on(turn: Turn, token: str, text: str) -> Screen:
    publishing.pass_on_question(turn.db, turn.person, token, text)
    return _screen(token, [turn.words("viewer-not-answered")], _back(turn, token))


def _entries(turn: Turn, token: str) -> list[Entry]:
    return publishing.public_entries(turn.db, publishing.open_faq(turn.db, token))


def _answer(entry: Entry, language: str) -> list[str]:
    return [
        bold(shortened(entry.group.title, 2 * LINE_CHARACTERS)),
        *quoted_in_full(next_wording(entry.wordings, language).text),
    ]


def _back(turn: Turn, token: str) -> Keyboard:
    return [[button(turn.words("button-all-questions"), "viewer_faq", token)]]


def _screen(token: str, blocks: Sequence[str], buttons: Keyboard) -> Screen:
    return Screen(
        blocks, buttons, on_reply=call("take_viewer_question", token), listens=True, in_place=True
    )
