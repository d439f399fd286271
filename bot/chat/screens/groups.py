"""A group as a card, as a line in a list, and the prompt to answer it."""

import time
from collections.abc import Sequence

from bot.chat.markup import Html, bold, italic, joined, quoted, shortened
from bot.chat.screen import Button, Keyboard, Screen, button, call
from bot.chat.screens.drafts import group_drafts, translate_answer_button
from bot.chat.screens.parts import (
    BUTTON_CHARACTERS,
    LINE_CHARACTERS,
    clip_title,
    label_name,
    language_name,
)
from bot.chat.screens.places import places_asked
from bot.chat.turn import Turn
from faq_store import answers, questions
from faq_store.groups import Group
from jobs.curation.threads import viewers_answer
from jobs.curation.variety import most_different

_ALSO_SHOWN = 3
_TITLE_CHARACTERS, _ANSWER_CHARACTERS = 700, 600


def heading(turn: Turn, group: Group) -> Html:
    words = turn.words
    return joined(
        bold(clip_title(turn, group.collection_id)),
        places_asked(turn, group),
        label_name(turn, group.label),
        words("group-counts", asked=group.asked, waiting=group.waiting),
        words("group-everywhere") if group.everywhere else None,
        words("group-ignored") if group.ignored else None,
        words("group-automatic") if group.auto_reply_by else None,
    )


def group_card(turn: Turn, group: Group, *, in_run: bool = False) -> Screen:
    """In a run through the inbox it comes up by itself, and takes the next message typed."""
    words, wordings = turn.words, answers.current(turn.db, group.id)
    blocks = _question_blocks(turn, group)
    for wording in wordings:
        blocks += [
            italic(words("answer-in", language=language_name(turn, wording.language))),
            quoted(wording.text, _ANSWER_CHARACTERS),
        ]
    drafts = group_drafts(turn, group)
    blocks += drafts.blocks
    see_thread = None
    if not wordings and (reply := viewers_answer(turn.db, group)):
        blocks += [italic(words("viewer-replied")), quoted(reply.text, _ANSWER_CHARACTERS)]
        see_thread = button(words("button-see-thread"), "show_thread", reply.id)
    answer = button(words("button-answer"), "ask_for_answer", group.id)
    buttons: Keyboard = [
        *drafts.rows,
        [
            button(words("button-reply-waiting", count=group.waiting), "offer_to_waiting", group.id)
            if wordings and group.waiting
            else None,
            see_thread,
        ],
        [
            button(words("button-edit-answer"), "show_wordings", group.id) if wordings else answer,
            button(words("button-see-all", count=group.asked), "show_members", group.id)
            if group.asked
            else None,
        ],
        [
            button(words("button-wrong-group"), "pick_strays", group.id) if group.asked else None,
            button(words("button-relabel"), "pick_label", "group", group.id),
            button(words("button-skip"), "next_group", group.id),
        ],
        [
            button(words("button-dismiss"), "dismiss_group", group.id, questions.last_id(turn.db))
            if group.waiting
            else None,
            button(words("button-more"), "show_group_tools", group.id),
            button(words("button-finish"), "wrap_up") if in_run else None,
        ],
    ]
    if not in_run:
        return Screen(blocks, buttons, f"group:{group.id}", _answer_call(group))
    then = call("take_answer_in_run", group.id, group.title, int(time.time()))
    return Screen([*blocks, words("type-answer")], buttons, f"group:{group.id}", then, listens=True)


def answer_prompt(
    turn: Turn, group: Group, language: str | None = None, *, alongside: bool = False
) -> Screen:
    ask = (
        turn.words("type-answer-in", language=language_name(turn, language))
        if language
        else turn.words("type-answer")
    )
    then = _answer_call(group, language, alongside=alongside)
    return Screen(
        [*_question_blocks(turn, group), ask],
        [[translate_answer_button(turn, group, language)]],
        subject=f"group:{group.id}",
        on_reply=then,
        listens=True,
    )


def group_list(
    turn: Turn, found: Sequence[Group], first: int = 1
) -> tuple[list[Html], list[Sequence[Button | None]]]:
    """A line and a row of buttons for each. The wide button goes straight to the next step."""
    lines = []
    rows: list[Sequence[Button | None]] = []
    for number, group in enumerate(found, first):
        counts = turn.words("group-counts", asked=group.asked, waiting=group.waiting)
        lines.append(
            joined(
                f"{number}. {shortened(group.title, LINE_CHARACTERS)}",
                italic(joined(counts, clip_title(turn, group.collection_id))),
                by="\n",
            )
        )
        caption = f"{number}. {shortened(group.title, BUTTON_CHARACTERS)}"
        if group.answered:
            rows.append(
                [
                    button(
                        f"✅ {caption}",
                        "offer_to_waiting" if group.waiting else "show_group",
                        group.id,
                    )
                ]
            )
        else:
            rows.append([button(f"✍ {caption}", "ask_for_answer", group.id)])
    cards = [
        button(f"{number} ⋯", "show_group", group.id) for number, group in enumerate(found, first)
    ]
    return lines, [*rows, cards]


def _question_blocks(turn: Turn, group: Group) -> list[Html]:
    others = most_different(turn.install, group, _ALSO_SHOWN)
    also = [italic(f"• {shortened(other.text, 2 * LINE_CHARACTERS)}") for other in others]
    return [heading(turn, group), quoted(group.title, _TITLE_CHARACTERS), *also]


def _answer_call(group: Group, language: str | None = None, *, alongside: bool = False) -> str:
    return call("take_answer", group.id, group.title, language, alongside)
