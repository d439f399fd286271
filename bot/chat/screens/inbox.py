"""What waits for the owner: most asked first, or newest first."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import bold
from bot.chat.screen import Screen, button, say
from bot.chat.screens.comments import comment_list
from bot.chat.screens.groups import group_card, group_list
from bot.chat.screens.parts import PAGE, pager, window
from bot.chat.screens.plan import empty_inbox, health_line, plan_line, progress_line, ways_to_finish
from bot.chat.screens.recurring import recurring_button
from bot.chat.turn import Turn
from faq_store import groups, inbox, questions
from jobs.errors import existing
from nlp import thresholds


def inbox_screens(turn: Turn) -> Iterator[Screen]:
    yield inbox_page(turn, in_place=False)
    if first := groups.unanswered(turn.db, 1):
        yield group_card(turn, first[0])


@handles(tap=True)
def inbox_page(turn: Turn, page: int = 0, *, in_place: bool = True) -> Screen:
    words, tally = turn.words, inbox.tally(turn.db)
    if not tally.waiting:
        return empty_inbox(turn, in_place=in_place)
    found = groups.unanswered(turn.db, *window(page))
    lines, rows = group_list(turn, found[:PAGE], page * PAGE + 1)
    turning = [*pager(found, page, "inbox_page"), button(words("button-newest"), "newest")]
    has_plan = tally.repeated or questions.suggested(turn.db, thresholds.SUGGEST, 1)
    start = button(words("button-start-plan"), "start_plan")
    return say(
        bold(words("inbox-title")),
        progress_line(turn),
        plan_line(turn, tally),
        health_line(turn),
        "",
        *lines,
        buttons=[
            *rows,
            turning,
            [recurring_button(turn)],
            [start if has_plan else None],
            *ways_to_finish(turn, tally),
        ],
        in_place=in_place,
    )


@handles(tap=True)
def newest(turn: Turn, page: int = 0) -> Screen:
    found = questions.newest_waiting(turn.db, *window(page))
    lines, rows = comment_list(
        [(question.comment_id or 0, question.text) for question in found], page
    )
    back = [
        button(turn.words("button-most-asked"), "inbox_page"),
        button(turn.words("button-dismiss-menu"), "pick_dismissal"),
    ]
    return say(
        bold(turn.words("inbox-newest")),
        *lines,
        buttons=[*rows, pager(found, page, "newest"), back],
        in_place=True,
    )


@handles(tap=True)
def show_group(turn: Turn, group_id: int) -> Screen:
    return group_card(turn, existing(groups.get(turn.db, group_id)))
