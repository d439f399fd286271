"""Going through the inbox, and dismissing what will get no reply."""

from collections.abc import Iterator

from bot.chat.actions import Output, handles
from bot.chat.screen import NewButtons, Screen, say
from bot.chat.screens.dismissing import confirm_older, dismissed_screen
from bot.chat.screens.inbox import inbox_screens
from bot.chat.screens.plan import next_card, show_the_rest, wrap_up
from bot.chat.screens.replying import SUGGESTIONS
from bot.chat.screens.ticklist import load_draft, ticked_and_not, ticklist_buttons
from bot.chat.turn import Turn
from faq_store.records import Scope
from jobs.curation import dismissing


@handles(command="inbox", tap=True)
def inbox(turn: Turn) -> Iterator[Screen]:
    dismissing.start_over(turn.db, turn.person)
    yield from inbox_screens(turn)


@handles(tap=True)
def start_plan(turn: Turn) -> Screen:
    dismissing.start_over(turn.db, turn.person)
    return next_card(turn)


@handles(tap=True)
def next_group(turn: Turn, skipped_id: int = 0) -> Screen:
    if skipped_id:
        dismissing.skip(turn.db, turn.person, "group", skipped_id)
    return next_card(turn)


@handles(tap=True)
def tick(turn: Turn, draft_id: int, ticks: int) -> NewButtons:
    if remembered := load_draft(turn, draft_id).get("remembered"):
        unticked, ticked = (
            [n for place, ids in enumerate(remembered) if ticks >> place & 1 == side for n in ids]
            for side in (0, 1)
        )
        dismissing.remember_ticks(turn.db, unticked, ticked)
    return NewButtons(ticklist_buttons(turn, draft_id, ticks))


@handles(tap=True)
def put_rest_aside(turn: Turn, up_to_id: int) -> Iterator[Screen]:
    yield from _dismiss(turn, dismissing.all_but_suggestions(up_to_id), for_now=True)


@handles(tap=True)
def put_suggestions_aside(turn: Turn, up_to_id: int) -> Iterator[Screen]:
    """Offered once nothing else waits."""
    yield from _dismiss(turn, Scope(up_to_id), for_now=True)


@handles(tap=True)
def dismiss_older(turn: Turn, before: int, up_to_id: int) -> Iterator[Screen]:
    yield from _dismiss(turn, Scope(up_to_id, asked_before=before))


@handles(message=True)
def take_day(turn: Turn) -> Screen:
    return confirm_older(turn, dismissing.start_of_day(turn.db, turn.text))


@handles(tap=True)
def dismiss_clip(turn: Turn, collection_id: int, up_to_id: int) -> Iterator[Screen]:
    yield from _dismiss(turn, Scope(up_to_id, collection_id=collection_id))


@handles(tap=True)
def dismiss_group(turn: Turn, group_id: int, up_to_id: int) -> Iterator[Screen]:
    yield dismissed_screen(turn, dismissing.dismiss_group(turn.db, turn.person, group_id, up_to_id))
    yield next_card(turn)


@handles(tap=True)
def dismiss_unticked(turn: Turn, draft_id: int, ticks: int) -> Iterator[Output]:
    ticked, unticked = ticked_and_not(turn, draft_id, ticks)
    scope = Scope(question_ids=[n for offer in unticked for n in offer["question_ids"]])
    yield dismissed_screen(turn, dismissing.dismiss(turn.db, turn.person, scope))
    if not ticked:
        yield NewButtons()
        yield wrap_up(turn) if turn.card and turn.card.subject == SUGGESTIONS else next_card(turn)


@handles(tap=True)
def bring_back(turn: Turn, question_id: int) -> Screen:
    count = dismissing.bring_back(turn.db, turn.person, [question_id])
    return say(turn.words("done-brought-back", count=count))


@handles(tap=True)
def bring_back_group(turn: Turn, group_id: int) -> Screen:
    count = dismissing.bring_back_group(turn.db, turn.person, group_id)
    return say(turn.words("done-brought-back", count=count))


def _dismiss(turn: Turn, scope: Scope, *, for_now: bool = False) -> Iterator[Screen]:
    yield dismissed_screen(turn, dismissing.dismiss(turn.db, turn.person, scope, for_now=for_now))
    yield show_the_rest(turn)
