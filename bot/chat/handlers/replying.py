"""Use, Edit and Not this: the owner's word on each reply."""

from collections.abc import Iterator

from bot.chat.actions import Output, handles
from bot.chat.markup import quoted
from bot.chat.screen import NewButtons, Screen, button, say
from bot.chat.screens.groups import next_card
from bot.chat.screens.offers import offer_card
from bot.chat.screens.outbox import queued_screens
from bot.chat.screens.replying import refused_screen
from bot.chat.screens.ticklist import load_draft, ticked_and_not
from bot.chat.turn import Turn
from jobs.curation import arranging
from jobs.posting import automatic, outbox
from jobs.posting.offers import Offer, own_words


@handles(tap=True)
def accept_offers(turn: Turn, draft_id: int, ticks: int) -> Iterator[Output]:
    chosen, unticked = (
        [Offer(**fields) for fields in side] for side in ticked_and_not(turn, draft_id, ticks)
    )
    queued = outbox.accept(turn.install, turn.person, chosen, unticked)
    if not unticked:
        yield NewButtons()
    yield from queued_screens(turn, queued)
    for group in automatic.claim_newly_earned(turn.db, queued.actions):
        read_more = button(turn.words("button-automatic"), "explain_automatic", group.id)
        yield say(turn.words("automatic-earned"), quoted(group.title), buttons=[[read_more]])
    if queued.actions and turn.card and (turn.card.subject or "").startswith("group:"):
        yield next_card(turn)


@handles(tap=True)
def refuse_offer(turn: Turn, question_id: int, group_id: int) -> Screen:
    arranging.rule_out(turn.db, turn.person, question_id, group_id)
    return refused_screen(turn, question_id)


@handles(message=True)
def take_own_words(turn: Turn, comment_id: int) -> Screen:
    return offer_card(turn, own_words(turn.install, comment_id, turn.text))


@handles(tap=True)
def reply_with_held_text(turn: Turn, draft_id: int, comment_id: int) -> Screen:
    return offer_card(turn, own_words(turn.install, comment_id, load_draft(turn, draft_id)["text"]))


@handles(tap=True)
def dismiss(turn: Turn, question_id: int) -> Screen:
    arranging.dismiss(turn.db, turn.person, question_id)
    return say(turn.words("dismissed"))
