"""A list to tick. Its buttons carry the ticks, and a draft holds the items."""

from collections.abc import Sequence
from typing import Any

from bot.chat.markup import shortened
from bot.chat.screen import Button, Keyboard, button
from bot.chat.screens.parts import BUTTON_CHARACTERS
from bot.chat.turn import Turn
from faq_store import conversation
from jobs.errors import RefusedError


def ticklist(
    turn: Turn,
    items: Sequence[tuple[str, object, bool]],
    confirm: tuple[str, str],
    more: Keyboard = (),
) -> Keyboard:
    """An item is a caption, a value and its first tick. `confirm` is a message and an action."""
    draft = {
        "captions": [shortened(caption, BUTTON_CHARACTERS) for caption, _, _ in items],
        "values": [value for _, value, _ in items],
        "confirm": confirm,
        "more": more,
    }
    ticks = sum(ticked << number for number, (*_, ticked) in enumerate(items))
    return ticklist_buttons(turn, conversation.add_draft(turn.db, draft), ticks)


def ticklist_buttons(turn: Turn, draft_id: int, ticks: int) -> Keyboard:
    draft = load_draft(turn, draft_id)
    message, action = draft["confirm"]
    rows = [
        [
            button(
                f"{'☑' if ticks >> n & 1 else '☐'} {n + 1}. {caption}",
                "tick",
                draft_id,
                ticks ^ 1 << n,
            )
        ]
        for n, caption in enumerate(draft["captions"])
    ]
    confirm = (
        button(turn.words(message, count=ticks.bit_count()), action, draft_id, ticks)
        if ticks
        else None
    )
    return [
        *rows,
        [confirm],
        *([Button(*fields) for fields in row if fields] for row in draft["more"]),
    ]


def ticked_and_not(turn: Turn, draft_id: int, ticks: int) -> tuple[list[Any], list[Any]]:
    values = list(enumerate(load_draft(turn, draft_id)["values"]))
    return [v for n, v in values if ticks >> n & 1], [v for n, v in values if not ticks >> n & 1]


def load_draft(turn: Turn, draft_id: int) -> Any:
    if (draft := conversation.draft(turn.db, draft_id)) is None:
        raise RefusedError("old-button")
    return draft


def keep_draft(turn: Turn, content: object) -> int:
    """For what is too long for a button, or must not outlast its clip in a card."""
    return conversation.add_draft(turn.db, content)
