"""The way through the inbox: the repeated questions, then the suggestions, then the rest."""

from bot.chat.actions import handles
from bot.chat.markup import Html, bold, italic
from bot.chat.screen import Button, Keyboard, Screen, button, say
from bot.chat.screens.checklist import has_no_source
from bot.chat.screens.concerns import concern_rows
from bot.chat.screens.groups import group_card, group_list
from bot.chat.screens.replying import suggestion_list
from bot.chat.turn import Turn
from faq_store import inbox, questions
from faq_store.inbox import Tally
from jobs.posting import lists
from nlp import thresholds

_PLANNED, _LISTED = 20, 5


def next_card(turn: Turn) -> Screen:
    repeated = inbox.repeated(turn.db, 1, unskipped_by=turn.person.id)
    return group_card(turn, repeated[0], in_run=True) if repeated else wrap_up(turn)


@handles(tap=True)
def wrap_up(turn: Turn) -> Screen:
    found = lists.suggestions(turn.install)
    has_ticks = any(not offer.cautions for offer in found)
    return suggestion_list(turn, found) if has_ticks else show_the_rest(turn)


@handles(tap=True)
def show_the_rest(turn: Turn) -> Screen:
    tally = inbox.tally(turn.db)
    if not tally.waiting:
        return empty_inbox(turn)
    return say(
        progress_line(turn),
        turn.words("the-rest", count=tally.waiting),
        health_line(turn),
        buttons=[*ways_to_finish(turn, tally), [button(turn.words("button-inbox"), "inbox")]],
    )


def empty_inbox(turn: Turn, *, in_place: bool = False) -> Screen:
    if progress := progress_line(turn):
        again = button(turn.words("button-look-again"), "inbox_page")
        return say(progress, buttons=[[again]], in_place=in_place)
    if rows := concern_rows(turn):
        return say(turn.words("only-concerns-left"), buttons=rows, in_place=in_place)
    message = "inbox-not-set-up" if has_no_source(turn) else "inbox-empty"
    return say(turn.words(message), in_place=in_place)


def plan_screens(turn: Turn) -> list[Screen]:
    """What is proposed after a first read; nothing if nobody waits."""
    words, tally = turn.words, inbox.tally(turn.db)
    if not tally.waiting:
        return []
    if not (first := inbox.repeated(turn.db, _LISTED)):
        return [show_the_rest(turn)]
    lines, _ = group_list(turn, first)
    return [
        say(
            bold(words("plan-title")),
            plan_line(turn, tally),
            health_line(turn),
            "",
            *lines,
            buttons=[
                [button(words("button-start-plan"), "start_plan")],
                *ways_to_finish(turn, tally),
            ],
        )
    ]


def plan_line(turn: Turn, tally: Tally) -> Html:
    if not (planned := inbox.repeated(turn.db, _PLANNED)):
        return turn.words("the-rest", count=tally.waiting)
    covered = sum(group.waiting for group in planned)
    return turn.words("plan", answers=len(planned), covered=covered, waiting=tally.waiting)


def progress_line(turn: Turn) -> Html | None:
    if not (progress := inbox.progress(turn.db)):
        return None
    message = "still-reading" if progress.is_reading else "still-sorting"
    return italic(
        turn.words(message, sorted=progress.stored - progress.unsorted, stored=progress.stored)
    )


def health_line(turn: Turn) -> Html | None:
    count = inbox.health_count(turn.db)
    return turn.words("health-waiting", count=count) if count else None


def ways_to_finish(turn: Turn, tally: Tally) -> Keyboard:
    words, ready = turn.words, questions.suggested_count(turn.db, thresholds.SUGGEST)
    alone: Button | None = None
    if tally.waiting > tally.repeated or inbox.health_count(turn.db):
        alone = button(words("button-one-by-one"), "start_one_by_one")
    last_id = questions.last_id(turn.db)
    rest = tally.waiting - questions.suggested_question_count(turn.db, thresholds.SUGGEST)
    aside = (
        button(words("button-put-aside", count=rest), "put_rest_aside", last_id)
        if rest
        else button(
            words("button-suggestions-aside", count=ready), "put_suggestions_aside", last_id
        )
    )
    return [
        [button(words("button-suggestions", count=ready), "suggestions") if ready else None, alone],
        [aside, button(words("button-dismiss-menu"), "pick_dismissal")],
        *concern_rows(turn),
    ]
