"""Use, Edit and Not this: the owner's word on each reply."""

from collections.abc import Iterator, Sequence

from bot.chat.actions import Output, handles
from bot.chat.markup import copyable, quoted
from bot.chat.screen import NewButtons, Screen, button, call, prompt, say
from bot.chat.screens.groups import next_card
from bot.chat.screens.offers import AT_ONCE, accepted_screens, offer_card, offer_list
from bot.chat.screens.ticklist import load_draft, ticked_and_not
from bot.chat.turn import Turn
from faq_store import answers, comments, groups, questions
from jobs.curation import arranging
from jobs.errors import RefusedError, existing
from jobs.platforms.youtube import access as youtube_access
from jobs.posting import automatic, outbox
from jobs.posting.offers import Offer, offers_for, offers_to_waiting, own_words, suggested_offers

_LOOKED_THROUGH = 60


@handles(command="suggestions", tap=True)
def suggestions(turn: Turn) -> Screen:
    found = sorted(
        suggested_offers(turn.db, _LOOKED_THROUGH), key=lambda offer: bool(offer.cautions)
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
    question = existing(questions.get(turn.db, question_id))
    if not (
        found := offers_for(turn.db, [question])
        or offers_for(turn.db, [question], from_own_group=True)
    ):
        raise RefusedError("already-handled")
    return offer_card(turn, found[0])


@handles(tap=True)
def accept_offers(turn: Turn, draft_id: int, ticks: int) -> Iterator[Output]:
    chosen, passed_over = ticked_and_not(turn, draft_id, ticks)
    offers = [Offer(**fields) for fields in chosen]
    accepted = outbox.accept(turn.db, turn.person, youtube_access.account(turn.install), offers)
    if not passed_over:
        yield NewButtons()
    yield from accepted_screens(turn, accepted)
    used = answers.several(
        turn.db, [wording_id for offer in offers for wording_id in offer.wording_ids]
    )
    for group in (
        groups.several(turn.db, {wording.group_id for wording in used}) if accepted.queued else ()
    ):
        if automatic.should_offer(turn.db, group):
            read_more = button(turn.words("button-automatic"), "explain_automatic", group.id)
            yield say(turn.words("automatic-earned"), quoted(group.title), buttons=[[read_more]])
    from_a_groups_list = turn.card and (turn.card.subject or "").startswith("group:")
    if from_a_groups_list and accepted.out_of_date < len(offers):
        yield next_card(turn)


@handles(tap=True)
def cancel_replies(turn: Turn, draft_id: int) -> Screen:
    reply_ids = load_draft(turn, draft_id)
    stopped = outbox.cancel(turn.db, reply_ids)
    too_late = (
        turn.words("too-late-to-stop", count=len(reply_ids) - stopped)
        if stopped < len(reply_ids)
        else None
    )
    return say(turn.words("replies-stopped", count=stopped), too_late, in_place=True)


@handles(tap=True)
def refuse_offer(turn: Turn, question_id: int, group_id: int) -> Screen:
    arranging.rule_out(turn.db, turn.person, question_id, group_id)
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
        *copyable(offer.text),
        then=call("take_own_words", offer.comment_id),
    )


@handles(tap=True)
def ask_for_own_words(turn: Turn, comment_id: int) -> Screen:
    comment = existing(comments.get(turn.db, comment_id))
    return prompt(
        quoted(comment.text), turn.words("type-own-words"), then=call("take_own_words", comment.id)
    )


@handles(message=True)
def take_own_words(turn: Turn, comment_id: int) -> Screen:
    return offer_card(
        turn, own_words(turn.db, existing(comments.get(turn.db, comment_id)), turn.text)
    )


@handles(tap=True)
def dismiss(turn: Turn, question_id: int) -> Screen:
    arranging.dismiss(turn.db, turn.person, question_id)
    return say(turn.words("dismissed"))
