"""Use, Edit and Not this: the owner's word on each reply."""

from collections.abc import Iterator

from bot.chat.actions import Output, handles
from bot.chat.handlers.typed import keeping_the_text
from bot.chat.markup import quoted
from bot.chat.screen import NewButtons, Screen, button, say
from bot.chat.screens.offers import offer_card
from bot.chat.screens.one_by_one import came_up_last, next_comment
from bot.chat.screens.outbox import queued_screens
from bot.chat.screens.plan import next_card, wrap_up
from bot.chat.screens.replying import SUGGESTIONS, page_with_ticks, refused_screen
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
    if not queued.actions:
        return
    subject = (turn.card and turn.card.subject) or ""
    if subject.startswith("group:"):
        next_page = load_draft(turn, draft_id).get("next_page")
        yield (page_with_ticks(turn, *next_page) if next_page else None) or next_card(turn)
    elif subject == SUGGESTIONS:
        yield wrap_up(turn)
    elif came_up_last(turn, chosen[0].comment_id):
        yield next_comment(turn)


@handles(tap=True)
def refuse_offer(turn: Turn, question_id: int, group_id: int) -> Screen:
    arranging.rule_out(turn.db, turn.person, question_id, group_id)
    return refused_screen(turn, question_id)


@handles(message=True)
def take_own_words(turn: Turn, comment_id: int) -> Iterator[Screen]:
    def shown() -> Iterator[Screen]:
        yield offer_card(turn, own_words(turn.install, comment_id, turn.text))

    return keeping_the_text(turn, shown())


@handles(tap=True)
def reply_with_held_text(turn: Turn, draft_id: int, comment_id: int) -> Screen:
    return offer_card(turn, own_words(turn.install, comment_id, load_draft(turn, draft_id)["text"]))


@handles(tap=True)
def dismiss(turn: Turn, question_id: int) -> Screen:
    arranging.dismiss(turn.db, turn.person, question_id)
    return say(turn.words("dismissed"))
