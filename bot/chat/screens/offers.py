"""Replies as they are put to the owner: one on a card, or up to ten in a list."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from bot.chat.markup import (
    Html,
    bold,
    italic,
    joined,
    link,
    quoted_in_full,
    shortened,
)
from bot.chat.screen import Button, Keyboard, Screen, button, call
from bot.chat.screens.parts import LINE_CHARACTERS, address_of, byline, language_name, whereabouts
from bot.chat.screens.threads import replies_under, what_went_before
from bot.chat.screens.ticklist import keep_draft, ticklist
from bot.chat.turn import Turn
from faq_store import (
    actions,
    answers,
    comments,
    conversation,
    groups,
    questions,
)
from faq_store.actions import ActionKind
from faq_store.comments import Comment
from jobs.curation.threads import as_draft, surroundings
from jobs.errors import existing
from jobs.posting.gathering import Gatherer
from jobs.posting.offers import Offer, own_words, way_out
from jobs.posting.rules import Caution, can_read
from nlp.language import UNKNOWN_LANGUAGE


def offer_card(turn: Turn, offer: Offer, *, in_place: bool = False) -> Screen:
    words, comment = turn.words, existing(comments.get(turn.db, offer.comment_id))
    draft_id = conversation.add_draft(turn.db, {"values": [asdict(offer)]})
    thread = surroundings(turn.db, comment)
    blocks = [
        joined(bold(whereabouts(turn, comment)), byline(turn, comment)),
        *what_went_before(turn, thread),
        *quoted_in_full(comment.text),
        *replies_under(turn, thread),
        words("offer-answer", chance=_percent(offer.chance))
        if offer.wording_ids
        else words("offer-own-words"),
        *quoted_in_full(offer.text),
        _cautions(turn, offer, comment),
        how_it_goes_out(turn, [comment]),
    ]
    wordings = {wording.id: wording for wording in answers.several(turn.db, offer.wording_ids)}
    refusals = [
        button(
            words("button-not-this")
            if len(wordings) == 1
            else words("button-not-this-part", number=number),
            "refuse_offer",
            question_id,
            wordings[wording_id].group_id,
        )
        for number, (question_id, wording_id) in enumerate(
            zip(offer.question_ids, offer.wording_ids, strict=False), 1
        )
    ]
    unanswered = [
        q
        for q in questions.of_comments(turn.db, [comment.id])
        if q.waiting and q.id not in offer.question_ids
    ]
    buttons = [
        [
            button(words("button-use"), "accept_offers", draft_id, 1),
            button(words("button-edit"), "edit_offer", draft_id),
            *refusals,
        ],
        [
            button(words("button-answer-other"), "ask_for_answer", q.group_id)
            for q in unanswered[:1]
            if q.group_id
        ],
        [
            *missing_wordings(turn, [offer]),
            button(words("button-more"), "show_comment", comment.id),
        ],
    ]
    return Screen(
        blocks,
        buttons,
        f"comment:{comment.id}",
        call("take_own_words", comment.id),
        in_place=in_place,
    )


def adopted_card(turn: Turn, comment_id: int, reply_id: int) -> Screen:
    """Another viewer's answer as a draft: for this comment, or as its group's answer."""
    text = as_draft(existing(comments.get(turn.db, reply_id)))
    offer = own_words(turn.install, comment_id, text)
    card, asked = offer_card(turn, offer), questions.several(turn.db, offer.question_ids)
    group = groups.get(turn.db, asked[0].group_id or 0) if len(asked) == 1 else None
    save = None
    if group and not group.answered:
        held = keep_draft(turn, {"text": text, "titles": {group.id: asked[0].text}})
        save = button(turn.words("button-save-as-answer"), "answer_with_held_text", held, group.id)
    blocks = [italic(turn.words("draft-from-viewer")), *card.blocks]
    return replace(card, blocks=blocks, buttons=[*card.buttons, [save]])


def offer_list(
    turn: Turn,
    offers: Sequence[Offer],
    opening: Sequence[str | None],
    more: Keyboard,
    subject: str | None = None,
    next_page: Sequence[int] = (),
) -> Screen:
    found = {
        comment.id: comment
        for comment in comments.several(turn.db, [offer.comment_id for offer in offers])
    }
    blocks: list[str | None] = [*opening]
    above = None
    for number, offer in enumerate(offers, 1):
        comment = found[offer.comment_id]
        if above != (above := (comment.collection_id, offer.text)):
            blocks += ["", bold(whereabouts(turn, comment)), *quoted_in_full(offer.text)]
        marker = link(f"{number}.", address_of(turn, comment))
        if Caution.HEALTH in offer.cautions:
            blocks += [marker, *quoted_in_full(comment.text)]
        else:
            blocks.append(joined(marker, shortened(comment.text, 2 * LINE_CHARACTERS), by=" "))
        blocks.append(_cautions(turn, offer, comment))
    blocks += ["", how_it_goes_out(turn, list(found.values()))]
    items = [(found[offer.comment_id].text, asdict(offer), not offer.cautions) for offer in offers]
    one_by_one = [
        button(f"{number} ⋯", "show_offer", offer.question_ids[0])
        if offer.question_ids
        else button(f"{number} ⋯", "show_comment", offer.comment_id)
        for number, offer in enumerate(offers, 1)
    ]
    rows = [one_by_one[:5], one_by_one[5:], missing_wordings(turn, offers), *more]
    buttons = ticklist(
        turn,
        items,
        ("button-reply-to", "accept_offers"),
        rows,
        for_unticked=("button-dismiss-unticked", "dismiss_unticked")
        if any(offer.question_ids for offer in offers)
        else None,
        # One that starts unticked for another reason does so every time anyway.
        remembered=[o.question_ids * (set(o.cautions) <= {Caution.PASSED_OVER}) for o in offers],
        next_page=next_page,
    )
    return Screen(blocks, buttons, subject)


def missing_wordings(turn: Turn, offers: Sequence[Offer]) -> list[Button]:
    wanted: dict[str, int] = {}
    for offer in (offer for offer in offers if Caution.LANGUAGE in offer.cautions):
        language = existing(comments.get(turn.db, offer.comment_id)).language
        for wording in answers.several(turn.db, offer.wording_ids):
            if language != UNKNOWN_LANGUAGE and not can_read(language, wording):
                wanted.setdefault(language, wording.group_id)
    return [
        button(
            turn.words("button-add-wording", language=language_name(turn, language)),
            "ask_for_answer",
            group_id,
            language,
        )
        for language, group_id in wanted.items()
    ]


def _percent(chance: float) -> int:
    return int(chance * 100)


def _cautions(turn: Turn, offer: Offer, comment: Comment) -> Html | None:
    language = language_name(turn, comment.language)
    notes = [turn.words(f"caution-{caution}", language=language) for caution in offer.cautions]
    return italic(joined("⚠", joined(*notes), by=" ")) if notes else None


def how_it_goes_out(turn: Turn, targets: Sequence[Comment]) -> Html:
    gatherer = Gatherer(turn.install)
    ways = [(comment.source, way_out(gatherer, comment)) for comment in targets]
    lines = []
    for source in dict.fromkeys(s for s, way in ways if way in (ActionKind.REPLY, ActionKind.EDIT)):
        if (outlet := gatherer.outlet(source)) and outlet.account:
            left = max(0, outlet.writes_left - actions.waiting_count(turn.db, source))
            lines.append(turn.words("goes-out-posted", account=outlet.account.name, left=left))
    for kind, message in (
        (ActionKind.MESSAGE, "goes-out-to-viewer"),
        (ActionKind.COPY, "goes-out-by-hand"),
    ):
        lines += [turn.words(message)] * any(way == kind for _, way in ways)
    return joined(*lines, by="\n")
