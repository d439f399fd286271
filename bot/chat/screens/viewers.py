"""A published FAQ as viewers see it. Every screen looks the link's token up again."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import EVERYONE, Where, handles
from bot.chat.markup import bold, quoted_in_full, shortened
from bot.chat.screen import Keyboard, Screen, button, call, in_rows
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, PAGE, clip_title, pager
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.turn import Turn
from faq_store import labels
from faq_store.groups import Group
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
    return viewer_screen(
        token, [bold(clip_title(turn, clip.id)), turn.words("viewer-welcome")], in_rows(buttons, 2)
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_shelf(turn: Turn, token: str, label_id: int, page: int = 0) -> Screen:
    key = getattr(labels.get(turn.db, label_id), "key", None)
    found = [entry.group for entry in _entries(turn, token) if entry.group.label == key][
        max(page, 0) * PAGE :
    ]
    lines, rows = _numbered(found[:PAGE], page * PAGE + 1, "viewer_entry", token)
    return viewer_screen(
        token,
        lines or [turn.words("viewer-welcome")],
        [*rows, pager(found, page, "viewer_shelf", token, label_id), *way_back(turn, token)],
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_entry(turn: Turn, token: str, group_id: int) -> Screen:
    blocks = entry_blocks(_entry(turn, token, group_id), turn.words.language)
    return viewer_screen(token, blocks, way_back(turn, token))


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_near_entry(turn: Turn, token: str, group_id: int) -> Screen:
    """As a new message, so that the other near ones stay at hand."""
    text = typed_question(turn)
    blocks = entry_blocks(_entry(turn, token, group_id), language_of(text))
    return _holding(turn, token, text, blocks, [], "button-not-my-question")


def similar_screen(turn: Turn, token: str, entry: Entry) -> Screen:
    blocks = [turn.words("viewer-similar"), *entry_blocks(entry, language_of(turn.text))]
    return _holding(turn, token, turn.text, blocks, [], "button-not-my-question")


def nearest_screen(turn: Turn, token: str, nearest: Sequence[Entry]) -> Screen:
    lines, rows = _numbered([entry.group for entry in nearest], 1, "viewer_near_entry", token)
    blocks = [turn.words("viewer-nearest"), *lines, turn.words("viewer-not-passed-on")]
    return _holding(turn, token, turn.text, blocks, rows, "button-ask-creator")


def typed_question(turn: Turn) -> str:
    """It is the tapped card's subject, so nobody can send in another's."""
    if not (turn.card and turn.card.subject and turn.card.subject.startswith(_ASKED)):
        raise RefusedError("old-button")
    return str(load_draft(turn, int(turn.card.subject.removeprefix(_ASKED))))


def _holding(
    turn: Turn, token: str, text: str, blocks: Sequence[str], rows: Keyboard, pass_on: str
) -> Screen:
    """With a button that passes the viewer's question on."""
    asking = [button(turn.words(pass_on), "viewer_asks_owner", token)]
    screen = viewer_screen(token, blocks, [*rows, asking, *way_back(turn, token)])
    return replace(screen, subject=f"{_ASKED}{keep_draft(turn, text)}", in_place=False)


def _numbered(
    found: Sequence[Group], first: int, action: str, token: str
) -> tuple[list[str], Keyboard]:
    numbered = list(enumerate(found, first))
    return [f"{n}. {shortened(group.title, LINE_CHARACTERS)}" for n, group in numbered], [
        [button(f"{n}. {shortened(group.title, BUTTON_CHARACTERS)}", action, token, group.id)]
        for n, group in numbered
    ]


def _entry(turn: Turn, token: str, group_id: int) -> Entry:
    if not (found := [entry for entry in _entries(turn, token) if entry.group.id == group_id]):
        raise RefusedError("not-published")
    return found[0]


def _entries(turn: Turn, token: str) -> list[Entry]:
    return publishing.public_entries(turn.db, publishing.open_faq(turn.db, token))


def entry_blocks(entry: Entry, language: str) -> list[str]:
    return [
        bold(shortened(entry.group.title, 2 * LINE_CHARACTERS)),
        *quoted_in_full(next_wording(entry.wordings, language).text),
    ]


def way_back(turn: Turn, token: str) -> Keyboard:
    return [[button(turn.words("button-all-questions"), "viewer_faq", token)]]


def viewer_screen(token: str, blocks: Sequence[str], buttons: Keyboard) -> Screen:
    return Screen(
        blocks, buttons, on_reply=call("take_viewer_question", token), listens=True, in_place=True
    )
