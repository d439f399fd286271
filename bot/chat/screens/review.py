"""Picking a label or a flag, and the cards of /review."""

from bot.chat.actions import LABELLERS, handles
from bot.chat.markup import Html, italic, joined, quoted
from bot.chat.screen import Button, Screen, button, in_rows, say
from bot.chat.screens.parts import clip_title
from bot.chat.turn import Turn
from faq_store import collections, comments, groups, labels, questions
from faq_store.collections import Kind
from faq_store.comments import Comment
from jobs.errors import RefusedError, existing
from jobs.learning import review as reviewing
from jobs.learning.review import MOST_COUNTED, Flagged, Pair
from nlp.flags import NO_FLAG, Flag
from nlp.labels import IRRELEVANT

_IRRELEVANT_ID = 0
_FLAGS = (*Flag, NO_FLAG)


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
    flag = button(turn.words("button-flag"), "pick_flag", subject_id) if kind == "comment" else None
    return say(turn.words(f"pick-label-{kind}"), buttons=[*choices, [wrong, flag]])


@handles(tap=True, who=LABELLERS)
def pick_flag(turn: Turn, comment_id: int) -> Screen:
    comment = existing(comments.get(turn.db, comment_id))
    rows = _flag_buttons(turn, comment, "set_flag", comment.id)
    return say(turn.words("review-flag"), buttons=rows, in_place=True)


@handles(tap=True, who=LABELLERS)
def flag_in_review(turn: Turn, dealt: int, skipped: int, comment_id: int) -> Screen:
    return _flag_card(turn, existing(comments.get(turn.db, comment_id)), dealt, skipped, True)


@handles(command="review", tap=True, who=LABELLERS)
def review(turn: Turn, dealt: int = 0, skipped: int = 0) -> Screen:
    words = turn.words
    if not (item := reviewing.next_to_review(turn.db, turn.person, dealt, skipped)):
        given = words("review-given", count=reviewing.progress(turn.db, turn.person).given)
        return say(words("review-done"), given, buttons=[[_propose(turn)]], in_place=dealt > 0)
    if isinstance(item, Flagged):
        return _flag_card(turn, item.comment, dealt, skipped, dealt > 0)
    skip = _ways_on(turn, dealt, skipped)
    if isinstance(item, Pair):
        choices = [
            button(
                words(message), "review_pair", dealt, skipped, item.question.id, item.group.id, same
            )
            for message, same in (("button-same", True), ("button-different", False))
        ]
        blocks = [words("review-pair"), quoted(item.question.text), quoted(item.group.title)]
        blocks.append(_progress(turn, dealt, skipped))
        return Screen(
            blocks, [choices, skip], f"comment:{item.question.comment_id}", in_place=dealt > 0
        )
    rows = _label_buttons(turn, item.collection_id, "review_label", dealt, skipped, item.id)
    flag = button(words("button-flag"), "flag_in_review", dealt, skipped, item.id)
    blocks = [*_shown(turn, item), words("review-label"), _progress(turn, dealt, skipped)]
    return Screen(blocks, [*rows, [flag], skip], f"comment:{item.id}", in_place=dealt > 0)


def _flag_card(turn: Turn, comment: Comment, dealt: int, skipped: int, in_place: bool) -> Screen:
    rows = _flag_buttons(turn, comment, "review_flag", dealt, skipped, comment.id)
    return Screen(
        [*_shown(turn, comment), turn.words("review-flag"), _progress(turn, dealt, skipped)],
        [*rows, _ways_on(turn, dealt, skipped)],
        f"comment:{comment.id}",
        in_place=in_place,
    )


def _shown(turn: Turn, comment: Comment) -> list[Html]:
    where = joined(clip_title(turn, comment.collection_id), f"#{comment.id}")
    return [italic(where), quoted(comment.text)]


def _progress(turn: Turn, dealt: int, skipped: int) -> Html:
    found = reviewing.progress(turn.db, turn.person)
    left = f"{found.left}{'+' * (found.left == MOST_COUNTED)}"
    sitting = turn.words("review-progress", done=dealt - skipped, left=left)
    return italic(joined(sitting, turn.words("review-given", count=found.given)))


def _ways_on(turn: Turn, dealt: int, skipped: int) -> list[Button | None]:
    return [button(turn.words("button-skip"), "review", dealt + 1, skipped + 1), _propose(turn)]


def _propose(turn: Turn) -> Button | None:
    label = turn.words("button-propose-answers")
    return None if turn.person.is_owner else button(label, "ask_for_proposal")


def _flag_buttons(turn: Turn, comment: Comment, action: str, *arguments: int) -> list[list[Button]]:
    held = comment.flags.split() or [NO_FLAG]
    names = {flag: "• " * (flag in held) + turn.words.plain(f"flag-{flag}") for flag in _FLAGS}
    return in_rows((button(name, action, *arguments, flag) for flag, name in names.items()), 2)


def flag_named(name: str) -> str:
    if name not in _FLAGS:
        raise RefusedError("old-button")
    return name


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
