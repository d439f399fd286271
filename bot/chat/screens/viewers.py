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
    return viewer_screen(
        token,
        lines,
        [*rows, pager(found, page, "viewer_shelf", token, label_id), *way_back(turn, token)],
    )


@handles(tap=True, who=EVERYONE, where=Where.PRIVATE)
def viewer_entry(turn: Turn, token: str, group_id: int) -> Screen:
    if not (found := [entry for entry in _entries(turn, token) if entry.group.id == group_id]):
        raise RefusedError("not-published")
    return viewer_screen(token, entry_blocks(found[0], turn.words.language), way_back(turn, token))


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
