"""Picking a label, and the cards of /review."""

from bot.chat.actions import LABELLERS, handles
from bot.chat.markup import italic, joined, quoted
from bot.chat.screen import Button, Screen, button, in_rows, say
from bot.chat.screens.parts import clip_title
from bot.chat.turn import Turn
from faq_store import collections, comments, groups, labels, questions
from faq_store.collections import Kind
from jobs.errors import RefusedError, existing
from jobs.learning import review as reviewing
from jobs.learning.review import Pair
from nlp.labels import IRRELEVANT

_IRRELEVANT_ID = 0


@handles(tap=True, who=LABELLERS)
def pick_label(turn: Turn, kind: str, subject_id: int) -> Screen:
    choices = _label_buttons(
        turn, collection_of(turn, kind, subject_id), "set_label", kind, subject_id
    )
    wrong = None
    if kind == "group":
        wrong = (
            button(turn.words("button-wrong-group"), "pick_strays", subject_id)
            if turn.person.is_owner
            else None
        )
    elif (asked := questions.of_comments(turn.db, [subject_id])) and asked[0].group_id:
        target = (
            ("pick_new_group", asked[0].id)
            if turn.person.is_owner
            else ("vote_wrong_group", asked[0].id, asked[0].group_id)
        )
        wrong = button(turn.words("button-wrong-group"), *target)
    return say(turn.words(f"pick-label-{kind}"), buttons=[*choices, [wrong]])


@handles(command="review", tap=True, who=LABELLERS)
def review(turn: Turn, dealt: int = 0, skipped: int = 0) -> Screen:
    words = turn.words
    if not (item := reviewing.next_to_review(turn.db, turn.person, dealt, skipped)):
        return say(words("review-done"), in_place=dealt > 0)
    skip = [button(words("button-skip"), "review", dealt + 1, skipped + 1)]
    if isinstance(item, Pair):
        choices = [
            button(
                words(message), "review_pair", dealt, skipped, item.question.id, item.group.id, same
            )
            for message, same in (("button-same", True), ("button-different", False))
        ]
        blocks = [words("review-pair"), quoted(item.question.text), quoted(item.group.title)]
        return Screen(
            blocks, [choices, skip], f"comment:{item.question.comment_id}", in_place=dealt > 0
        )
    rows = _label_buttons(turn, item.collection_id, "review_label", dealt, skipped, item.id)
    blocks = [
        italic(joined(clip_title(turn, item.collection_id), f"#{item.id}")),
        quoted(item.text),
        words("review-label"),
    ]
    return Screen(blocks, [*rows, skip], f"comment:{item.id}", in_place=dealt > 0)


def collection_of(turn: Turn, kind: str, subject_id: int) -> int:
    if kind == "group":
        return existing(groups.get(turn.db, subject_id)).collection_id
    return existing(comments.get(turn.db, subject_id)).collection_id


def is_stream(turn: Turn, collection_id: int) -> bool:
    return collection_id in collections.ids_of_kind(turn.db, Kind.STREAM)


def _label_buttons(
    turn: Turn, collection_id: int, action: str, *arguments: int | str
) -> list[list[Button]]:
    names = turn.words.label_names(turn.db)
    choices = [(label.key, label.id) for label in labels.in_use(turn.db)]
    choices += [(IRRELEVANT, _IRRELEVANT_ID)] if is_stream(turn, collection_id) else []
    return in_rows(
        (button(names[key], action, *arguments, label_id) for key, label_id in choices), 3
    )


def label_key(turn: Turn, label_id: int) -> str:
    if label_id == _IRRELEVANT_ID:
        return IRRELEVANT
    if (label := existing(labels.get(turn.db, label_id))).retired:
        raise RefusedError("old-button")
    return label.key
