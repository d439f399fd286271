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
    *,
    also: Sequence[tuple[str, str]] = (),
    for_unticked: tuple[str, str] | None = None,
    **notes: object,
) -> Keyboard:
    """An item is a caption, a value and its first tick. `confirm` is a message and an action, and
    so are `also` and `for_unticked`. The notes are kept in the draft, for those actions."""
    draft = {
        "captions": [shortened(caption, BUTTON_CHARACTERS) for caption, _, _ in items],
        "values": [value for _, value, _ in items],
        "confirm": confirm,
        "more": more,
        "also": also,
        "for_unticked": for_unticked,
        **notes,
    }
    ticks = sum(ticked << number for number, (*_, ticked) in enumerate(items))
    return ticklist_buttons(turn, conversation.add_draft(turn.db, draft), ticks)


def ticklist_buttons(turn: Turn, draft_id: int, ticks: int) -> Keyboard:
    draft = load_draft(turn, draft_id)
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
    every = (1 << len(rows)) - 1
    at_once = [
        button(turn.words("button-tick-all"), "tick", draft_id, every) if ticks != every else None,
        button(turn.words("button-tick-none"), "tick", draft_id, 0) if ticks else None,
    ]
    sides = [(step, ticks) for step in (draft["confirm"], *draft.get("also", ()))]
    sides.append((draft.get("for_unticked"), every & ~ticks))
    acting = [
        [button(turn.words(step[0], count=chosen.bit_count()), step[1], draft_id, ticks)]
        for step, chosen in sides
        if step and chosen
    ]
    return [
        *rows,
        at_once if len(rows) > 1 else [],
        *acting,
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
