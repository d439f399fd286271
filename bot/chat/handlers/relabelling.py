"""/relabel and /review, for owners and helpers."""

import re

from bot.chat.actions import LABELLERS, handles
from bot.chat.catalogue import find_label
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


@handles(command="relabel", who=LABELLERS)
def relabel(turn: Turn) -> Screen:
    kind, _, subject_id = ((turn.card and turn.card.subject) or "").partition(":")
    name = turn.text
    if typed := re.fullmatch(r"#?([0-9]{1,15})(?:\s+(.+))?", turn.text):
        kind, subject_id, name = "comment", typed[1], typed[2] or ""
    if kind not in ("comment", "group"):
        raise RefusedError("relabel-what")
    if not name:
        return pick_label(turn, kind, int(subject_id))
    return _apply(turn, kind, int(subject_id), find_label(turn.db, name))


@handles(tap=True, who=LABELLERS)
def pick_label(turn: Turn, kind: str, subject_id: int) -> Screen:
    choices = _label_buttons(
        turn, _collection_of(turn, kind, subject_id), "set_label", kind, subject_id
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


@handles(tap=True, who=LABELLERS)
def set_label(turn: Turn, kind: str, subject_id: int, label_id: int) -> Screen:
    return _apply(turn, kind, subject_id, _key(turn, label_id))


@handles(tap=True, who=LABELLERS)
def vote_wrong_group(turn: Turn, question_id: int, group_id: int) -> Screen:
    reviewing.judge_pair(turn.db, turn.person, question_id, group_id, same=False)
    return say(turn.words("vote-counted"), in_place=True)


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


@handles(tap=True, who=LABELLERS)
def review_label(turn: Turn, dealt: int, skipped: int, comment_id: int, label_id: int) -> Screen:
    reviewing.relabel(turn.db, turn.person, [comment_id], _key(turn, label_id))
    return review(turn, dealt + 1, skipped)


@handles(tap=True, who=LABELLERS)
def review_pair(
    turn: Turn, dealt: int, skipped: int, question_id: int, group_id: int, same: bool
) -> Screen:
    reviewing.judge_pair(turn.db, turn.person, question_id, group_id, same=same)
    return review(turn, dealt + 1, skipped)


def _apply(turn: Turn, kind: str, subject_id: int, key: str) -> Screen:
    if key == IRRELEVANT and not _is_stream(turn, _collection_of(turn, kind, subject_id)):
        raise RefusedError("streams-only")
    if kind == "group":
        took_effect = reviewing.relabel_group(turn.db, turn.person, subject_id, key)
    else:
        took_effect = reviewing.relabel(turn.db, turn.person, [subject_id], key)
    name = turn.words.label_names(turn.db)[key]
    return say(
        turn.words("relabelled", label=name) if took_effect else turn.words("vote-counted"),
        in_place=True,
    )


def _collection_of(turn: Turn, kind: str, subject_id: int) -> int:
    if kind == "group":
        return existing(groups.get(turn.db, subject_id)).collection_id
    return existing(comments.get(turn.db, subject_id)).collection_id


def _is_stream(turn: Turn, collection_id: int) -> bool:
    return collection_id in collections.ids_of_kind(turn.db, Kind.STREAM)


def _label_buttons(
    turn: Turn, collection_id: int, action: str, *arguments: int | str
) -> list[list[Button]]:
    names = turn.words.label_names(turn.db)
    choices = [(label.key, label.id) for label in labels.in_use(turn.db)]
    choices += [(IRRELEVANT, _IRRELEVANT_ID)] if _is_stream(turn, collection_id) else []
    return in_rows(
        (button(names[key], action, *arguments, label_id) for key, label_id in choices), 3
    )


def _key(turn: Turn, label_id: int) -> str:
    if label_id == _IRRELEVANT_ID:
        return IRRELEVANT
    if (label := existing(labels.get(turn.db, label_id))).retired:
        raise RefusedError("old-button")
    return label.key
