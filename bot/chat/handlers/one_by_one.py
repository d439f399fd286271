"""Replying to one comment at a time, after which the next comes up by itself."""

from collections.abc import Iterator

from bot.chat.actions import Output, handles
from bot.chat.handlers.typed import is_for_card, keeping_the_text
from bot.chat.handlers.welcome import take_loose_text
from bot.chat.screen import NewButtons, Screen
from bot.chat.screens.dismissing import dismissed_screen
from bot.chat.screens.offers import adopted_card, offer_card
from bot.chat.screens.one_by_one import came_up_last, next_comment, show_stock
from bot.chat.screens.outbox import sent_screens
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from jobs.curation import dismissing, stock
from jobs.posting import outbox
from jobs.posting.offers import own_words


@handles(tap=True)
def start_one_by_one(turn: Turn) -> Screen:
    dismissing.start_over(turn.db, turn.person)
    return next_comment(turn)


@handles(tap=True)
def go_on_one_by_one(turn: Turn) -> Screen:
    return next_comment(turn)


@handles(tap=True)
def skip_comment(turn: Turn, comment_id: int) -> Screen:
    dismissing.skip(turn.db, turn.person, "comment", comment_id)
    return next_comment(turn)


@handles(tap=True)
def dismiss_comment(turn: Turn, comment_id: int) -> Iterator[Screen]:
    yield dismissed_screen(turn, dismissing.dismiss_comment(turn.db, turn.person, comment_id))
    if came_up_last(turn, comment_id):
        yield next_comment(turn)


@handles(message=True)
def take_quick_reply(turn: Turn, comment_id: int, revision: int, shown_at: int) -> Iterator[Screen]:
    if is_for_card(turn, f"comment:{comment_id}", shown_at):
        yield from keeping_the_text(turn, _reply(turn, turn.text, comment_id, revision))
    else:
        yield take_loose_text(turn)


@handles(tap=True)
def send_stock(turn: Turn, draft_id: int, place: int) -> Iterator[Output]:
    shown = load_draft(turn, draft_id)
    screens = list(_reply(turn, shown["texts"][place], *shown["comment"]))
    yield NewButtons()
    yield from screens


@handles(tap=True)
def adopt_reply(turn: Turn, comment_id: int, reply_id: int) -> Screen:
    return adopted_card(turn, comment_id, reply_id)


@handles(message=True)
def take_stock(turn: Turn) -> Screen:
    stock.add(turn.db, turn.person, turn.text)
    return show_stock(turn)


@handles(tap=True)
def delete_stock(turn: Turn, stock_id: int) -> Screen:
    stock.delete(turn.db, turn.person, stock_id)
    return show_stock(turn, in_place=True)


def _reply(turn: Turn, text: str, comment_id: int, seen_revision: int) -> Iterator[Screen]:
    offer = own_words(turn.install, comment_id, text, must_wait=True)
    # The owner has not seen the comment as it is now, or the whole of what would be posted.
    if offer.revision != seen_revision or offer.builds_on:
        yield offer_card(turn, offer)
    else:
        yield from sent_screens(turn, outbox.accept(turn.install, turn.person, [offer]))
        yield next_comment(turn)
