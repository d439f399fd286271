"""What waits for the owner: most asked first, or newest first."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import bold
from bot.chat.screen import NewButtons, Screen, button, say
from bot.chat.screens.comments import comment_list
from bot.chat.screens.groups import group_card, group_list, next_card
from bot.chat.screens.parts import PAGE, pager, window
from bot.chat.screens.ticklist import ticklist_buttons
from bot.chat.turn import Turn
from faq_store import groups, questions
from jobs.errors import existing
from nlp import thresholds


@handles(command="inbox", tap=True)
def inbox(turn: Turn) -> Iterator[Screen]:
    yield inbox_page(turn, in_place=False)
    if first := groups.unanswered(turn.db, 1):
        yield group_card(turn, first[0])


@handles(tap=True)
def inbox_page(turn: Turn, page: int = 0, *, in_place: bool = True) -> Screen:
    words = turn.words
    if not (found := groups.inbox(turn.db, *window(page))):
        return say(words("inbox-empty"))
    lines, rows = group_list(turn, found[:PAGE], page * PAGE + 1)
    ready = questions.suggested_count(turn.db, thresholds.SUGGEST)
    views = [
        button(words("button-newest"), "newest"),
        button(words("button-suggestions", count=ready), "suggestions") if ready else None,
    ]
    return say(
        bold(words("inbox-title")),
        *lines,
        buttons=[*rows, pager(found, page, "inbox_page"), views],
        in_place=in_place,
    )


@handles(tap=True)
def newest(turn: Turn, page: int = 0) -> Screen:
    found = questions.newest_waiting(turn.db, *window(page))
    lines, rows = comment_list(
        [(question.comment_id or 0, question.text) for question in found], page
    )
    back = [button(turn.words("button-most-asked"), "inbox_page")]
    return say(
        bold(turn.words("inbox-newest")),
        *lines,
        buttons=[*rows, pager(found, page, "newest"), back],
        in_place=True,
    )


@handles(tap=True)
def next_group(turn: Turn, after_id: int = 0) -> Screen:
    return next_card(turn, groups.get(turn.db, after_id))


@handles(tap=True)
def show_group(turn: Turn, group_id: int) -> Screen:
    return group_card(turn, existing(groups.get(turn.db, group_id)))


@handles(tap=True)
def tick(turn: Turn, draft_id: int, ticks: int) -> NewButtons:
    return NewButtons(ticklist_buttons(turn, draft_id, ticks))
