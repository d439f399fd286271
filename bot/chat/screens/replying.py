"""Opening offers: the suggestions, a group's waiting comments, or one comment's."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import copyable, quoted
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.offers import AT_ONCE, offer_card, offer_list
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from faq_store import comments, groups, questions
from jobs.errors import existing
from jobs.posting.offers import Offer, offer_for, offers_to_waiting, suggested_offers

_LOOKED_THROUGH = 60


@handles(command="suggestions", tap=True)
def suggestions(turn: Turn) -> Screen:
    found = sorted(
        suggested_offers(turn.install, _LOOKED_THROUGH), key=lambda offer: bool(offer.cautions)
    )[:AT_ONCE]
    if not found:
        return say(turn.words("no-suggestions"))
    if len(found) == 1:
        return offer_card(turn, found[0])
    found.sort(key=lambda offer: offer.wording_ids)
    return offer_list(turn, found, [turn.words("suggestions-title")], [])


@handles(tap=True)
def offer_to_waiting(
    turn: Turn, group_id: int, page: int = 0, *, opening: Sequence[str | None] = ()
) -> Screen:
    words, group = turn.words, existing(groups.get(turn.db, group_id))
    found = offers_to_waiting(turn.install, group, AT_ONCE, page * AT_ONCE)
    later = group.waiting - (page + 1) * AT_ONCE
    if not found:
        buttons = [
            [
                button(words("button-next"), "next_group"),
                button(words("button-its-group"), "show_group", group.id),
            ]
        ]
        return Screen([*opening, words("nobody-waiting")], buttons, f"group:{group.id}")
    more = [
        button(words("button-only-save"), "next_group"),
        button(words("button-more-waiting", count=later), "offer_to_waiting", group.id, page + 1)
        if later > 0
        else None,
    ]
    return offer_list(
        turn, found, [*opening, words("reply-to-ticked")], [more], f"group:{group.id}"
    )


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
