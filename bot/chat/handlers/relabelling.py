"""/relabel and /review, for owners and helpers."""

import re

from bot.chat.actions import LABELLERS, handles
from bot.chat.catalogue import find_label
from bot.chat.screen import Screen, say
from bot.chat.screens.review import (
    collection_of,
    flag_named,
    is_stream,
    label_key,
    pick_label,
    review,
)
from bot.chat.turn import Turn
from jobs.errors import RefusedError
from jobs.learning import review as reviewing
from nlp.labels import IRRELEVANT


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
def set_label(turn: Turn, kind: str, subject_id: int, label_id: int) -> Screen:
    return _apply(turn, kind, subject_id, label_key(turn, label_id))


@handles(tap=True, who=LABELLERS)
def vote_wrong_group(turn: Turn, question_id: int, group_id: int) -> Screen:
    reviewing.judge_pair(turn.db, turn.person, question_id, group_id, same=False)
    return say(turn.words("vote-counted"), in_place=True)


@handles(tap=True, who=LABELLERS)
def review_label(turn: Turn, dealt: int, skipped: int, comment_id: int, label_id: int) -> Screen:
    reviewing.relabel(turn.db, turn.person, [comment_id], label_key(turn, label_id))
    return review(turn, dealt + 1, skipped)


@handles(tap=True, who=LABELLERS)
def review_pair(
    turn: Turn, dealt: int, skipped: int, question_id: int, group_id: int, same: bool
) -> Screen:
    reviewing.judge_pair(turn.db, turn.person, question_id, group_id, same=same)
    return review(turn, dealt + 1, skipped)


@handles(tap=True, who=LABELLERS)
def set_flag(turn: Turn, comment_id: int, flag: str) -> Screen:
    if not reviewing.reflag(turn.db, turn.person, comment_id, flag_named(flag)):
        return say(turn.words("vote-counted"), in_place=True)
    return say(turn.words("reflagged", flag=turn.words(f"flag-{flag}")), in_place=True)


@handles(tap=True, who=LABELLERS)
def review_flag(turn: Turn, dealt: int, skipped: int, comment_id: int, flag: str) -> Screen:
    reviewing.reflag(turn.db, turn.person, comment_id, flag_named(flag))
    return review(turn, dealt + 1, skipped)


def _apply(turn: Turn, kind: str, subject_id: int, key: str) -> Screen:
    if key == IRRELEVANT and not is_stream(turn, collection_of(turn, kind, subject_id)):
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
