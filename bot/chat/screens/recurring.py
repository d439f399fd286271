"""Questions that are asked on several clips, and choosing the clips that one answer is for."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import bold, italic, joined, quoted, shortened
from bot.chat.screen import Button, Screen, button, call, prompt, say
from bot.chat.screens.offers import offer_list
from bot.chat.screens.parts import (
    BUTTON_CHARACTERS,
    LINE_CHARACTERS,
    PAGE,
    clip_title,
    pager,
    window,
)
from bot.chat.screens.ticklist import keep_draft, load_draft, ticked_and_not, ticklist
from bot.chat.turn import Turn
from faq_store import drafting
from faq_store.groups import Group
from jobs.errors import RefusedError
from jobs.posting import lists
from jobs.posting.offers import Offer

_CLIPS_SHOWN = 12


def recurring_button(turn: Turn) -> Button | None:
    if not drafting.themes(turn.db, 1):
        return None
    return button(turn.words("button-recurring"), "show_recurring")


@handles(tap=True)
def show_recurring(turn: Turn, page: int = 0) -> Screen:
    words, found = turn.words, drafting.themes(turn.db, *window(page))
    numbered = list(enumerate(found[:PAGE], page * PAGE + 1))
    lines = [
        joined(
            f"{n}. {shortened(theme.title, LINE_CHARACTERS)}",
            italic(words("recurring-counts", clips=theme.clips, waiting=theme.waiting)),
            by="\n",
        )
        for n, theme in numbered
    ]
    rows = [
        [button(f"✍ {n}. {shortened(t.title, BUTTON_CHARACTERS)}", "pick_clips_for", t.group_id)]
        for n, t in numbered
    ]
    return say(
        bold(words("recurring-title")) if found else words("nothing-recurs"),
        *lines,
        buttons=[*rows, pager(found, page, "show_recurring")],
        in_place=page > 0,
    )


@handles(tap=True)
def pick_clips_for(turn: Turn, group_id: int) -> Screen:
    """Nothing starts ticked: the same question often has another answer on another clip."""
    words, found = turn.words, drafting.recurring_with(turn.db, group_id)
    if not found:
        raise RefusedError("old-button")
    shown, rest = found[:_CLIPS_SHOWN], len(found) - _CLIPS_SHOWN
    clips = [clip_title(turn, group.collection_id) for group in shown]
    lines = [
        joined(
            joined(bold(f"{n}. {clip}"), words("group-counts", asked=g.asked, waiting=g.waiting)),
            shortened(g.title, LINE_CHARACTERS),
            by="\n",
        )
        for n, (clip, g) in enumerate(zip(clips, shown, strict=True), 1)
    ]
    seen = [[group.id, group.title] for group in shown]
    on_all = button(words("button-for-all-clips"), "ask_for_all_clips", keep_draft(turn, seen))
    items = [(clip, pair, False) for clip, pair in zip(clips, seen, strict=True)]
    return say(
        words("pick-clips-for"),
        *lines,
        words("more-clips-ask", count=rest) if rest > 0 else None,
        buttons=ticklist(turn, items, ("button-for-ticked-clips", "ask_for_clips"), [[on_all]]),
    )


@handles(tap=True)
def ask_for_clips(turn: Turn, draft_id: int, ticks: int) -> Screen:
    if not (seen := ticked_and_not(turn, draft_id, ticks)[0]):
        raise RefusedError("old-button")
    return prompt(
        quoted(seen[0][1], LINE_CHARACTERS),
        turn.words("type-answer-for-clips", count=len(seen)),
        then=call("take_answer_for_clips", keep_draft(turn, seen)),
    )


def offer_on_clips(turn: Turn, answered: Sequence[Group]) -> Screen:
    """One page for them all. The inbox brings up whoever is left."""
    words = turn.words
    offers: list[Offer] = []
    for group in answered:
        waiting = lists.line_up(turn.install, group, reach=False)
        offers += lists.page_of(turn.install, group, waiting[: lists.AT_ONCE - len(offers)])
    saved = words("saved-on-clips", count=len(answered))
    if not offers:
        return say(saved, buttons=[[button(words("button-next"), "next_group")]])
    rows = [[button(words("button-only-save"), "next_group")]]
    opening = [saved, words("reply-to-ticked")]
    return offer_list(turn, offers, opening, rows, f"group:{answered[0].id}")


@handles(tap=True)
def ask_for_all_clips(turn: Turn, draft_id: int) -> Screen:
    return prompt(
        quoted(load_draft(turn, draft_id)[0][1], LINE_CHARACTERS),
        turn.words("type-answer-for-all-clips"),
        then=call("take_answer_for_all_clips", draft_id),
    )
