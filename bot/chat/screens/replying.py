"""Opening offers: the suggestions, a group's waiting comments, or one comment's."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import copyable, quoted
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.offers import offer_card, offer_list
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.turn import Turn
from faq_store import comments, groups, questions
from jobs.errors import existing
from jobs.posting import lists
from jobs.posting.lists import AT_ONCE
from jobs.posting.offers import Offer, offer_for

SUGGESTIONS = "suggestions"


@handles(command="suggestions", tap=True)
def suggestions(turn: Turn) -> Screen:
    if not (found := lists.suggestions(turn.install)):
        return say(turn.words("no-suggestions"))
    return offer_card(turn, found[0]) if len(found) == 1 else suggestion_list(turn, found)


def suggestion_list(turn: Turn, found: Sequence[Offer]) -> Screen:
    in_order = sorted(found, key=lambda offer: offer.wording_ids)
    later = button(turn.words("button-not-now"), "show_the_rest")
    return offer_list(turn, in_order, [turn.words("suggestions-title")], [[later]], SUGGESTIONS)


@handles(tap=True)
def offer_to_waiting(
    turn: Turn, group_id: int, *, opening: Sequence[str | None] = (), reach: bool = False
) -> Screen:
    group = existing(groups.get(turn.db, group_id))
    # The order is kept, so that replying to one page does not shift the next.
    queue_id = keep_draft(turn, [group.id, lists.line_up(turn.install, group, reach=reach)])
    return offer_page(turn, queue_id, 0, opening=opening)


@handles(tap=True)
def offer_page(
    turn: Turn, queue_id: int, start: int, *, opening: Sequence[str | None] = ()
) -> Screen:
    return _page(turn, queue_id, start, opening)[0]


def page_with_ticks(turn: Turn, queue_id: int, start: int) -> Screen | None:
    screen, offers = _page(turn, queue_id, start, ())
    return screen if any(not offer.cautions for offer in offers) else None


def _page(
    turn: Turn, queue_id: int, start: int, opening: Sequence[str | None]
) -> tuple[Screen, list[Offer]]:
    words, (group_id, queue) = turn.words, load_draft(turn, queue_id)
    group, end = existing(groups.get(turn.db, group_id)), start + AT_ONCE
    found, subject = lists.page_of(turn.install, group, queue[start:end]), f"group:{group.id}"
    next_page, more = [queue_id, end] * (end < len(queue)), None
    if next_page:
        more = button(
            words("button-more-waiting", count=len(queue) - end), "offer_page", *next_page
        )
    if not found:
        onward = [
            button(words("button-next"), "next_group"),
            button(words("button-its-group"), "show_group", group.id),
        ]
        said = words("page-dealt-with" if more else "nobody-waiting")
        return Screen([*opening, said], [[more], onward], subject), found
    rows = [[button(words("button-only-save"), "next_group"), more]]
    blocks = [*opening, words("reply-to-ticked")]
    return offer_list(turn, found, blocks, rows, subject, next_page), found


@handles(tap=True)
def show_offer(turn: Turn, question_id: int) -> Screen:
    return offer_card(turn, offer_for(turn.install, question_id))


def refused_screen(turn: Turn, question_id: int) -> Screen:
    question = existing(questions.get(turn.db, question_id))
    choices = [
        button(turn.words("button-reply-once"), "ask_for_own_words", question.comment_id or 0),
        button(turn.words("button-move"), "pick_new_group", question.id),
    ]
    return Screen(
        [quoted(question.text), turn.words("offer-refused")],
        [choices],
        f"comment:{question.comment_id}",
        in_place=True,
    )


@handles(tap=True)
def edit_offer(turn: Turn, draft_id: int) -> Screen:
    offer = Offer(**load_draft(turn, draft_id)["values"][0])
    return prompt(
        turn.words("type-edited"),
        *copyable(offer.addition or offer.text),
        then=call("take_own_words", offer.comment_id),
    )


@handles(tap=True)
def ask_for_own_words(turn: Turn, comment_id: int) -> Screen:
    comment = existing(comments.get(turn.db, comment_id))
    return prompt(
        quoted(comment.text), turn.words("type-own-words"), then=call("take_own_words", comment.id)
    )
