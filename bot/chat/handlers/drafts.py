"""Taking up a draft, and answering for several clips at once."""

from collections.abc import Iterator
from dataclasses import asdict

from bot.chat.actions import Output, handles
from bot.chat.handlers.replying import accept_offers
from bot.chat.handlers.typed import keeping_the_text
from bot.chat.screen import Screen
from bot.chat.screens.drafts import load_shown
from bot.chat.screens.offers import offer_card
from bot.chat.screens.recurring import offer_on_clips
from bot.chat.screens.replying import offer_to_waiting
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.screens.wordings import saved_screens
from bot.chat.turn import Turn
from jobs.drafting import drafts, recurring
from jobs.drafting.subjects import About


@handles(tap=True)
def use_draft(turn: Turn, draft_id: int) -> Iterator[Output]:
    shown = load_shown(turn, draft_id)
    if shown.about == About.GROUP:
        yield from saved_screens(turn, drafts.save_as_answer(turn.db, turn.person, shown))
    elif (offer := drafts.as_reply(turn.install, shown)).text == shown.draft.text:
        yield from accept_offers(turn, keep_draft(turn, {"values": [asdict(offer)]}), 1)
    else:  # it would go out joined to other text, which the owner has yet to see
        yield offer_card(turn, offer)


@handles(message=True)
def take_answer_for_clips(turn: Turn, draft_id: int) -> Iterator[Screen]:
    return keeping_the_text(turn, _for_clips(turn, draft_id))


@handles(message=True)
def take_answer_for_all_clips(turn: Turn, draft_id: int) -> Iterator[Screen]:
    return keeping_the_text(turn, _for_all_clips(turn, draft_id))


def _for_clips(turn: Turn, draft_id: int) -> Iterator[Screen]:
    seen = load_draft(turn, draft_id)
    answered = recurring.answer_on_chosen_clips(turn.db, turn.person, seen, turn.text)
    yield offer_on_clips(turn, answered)


def _for_all_clips(turn: Turn, draft_id: int) -> Iterator[Screen]:
    seen = load_draft(turn, draft_id)
    entry = recurring.answer_on_all_clips(turn.db, turn.person, seen, turn.text)
    yield offer_to_waiting(turn, entry.id, opening=[turn.words("done-everywhere")])
