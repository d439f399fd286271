"""Fixing groups by button, and /undo."""

from collections.abc import Iterator, Sequence

from bot.chat.actions import handles
from bot.chat.markup import quoted, shortened
from bot.chat.screen import Button, Screen, button, call, in_rows, prompt, say
from bot.chat.screens.groups import group_card, heading, next_card
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, pager, window
from bot.chat.screens.ticklist import ticked_and_not, ticklist
from bot.chat.turn import Turn
from faq_store import groups, questions
from jobs.curation import arranging, lookup
from jobs.curation.lookup import Likeness
from jobs.curation.undoing import undo_last
from jobs.errors import existing

_CHOICES, _STRAYS_A_PAGE = 6, 10


@handles(command="undo", tap=True, at_most_once=True)
def undo(turn: Turn) -> Screen:
    return say(turn.words("undone", change=turn.words(f"change-{undo_last(turn.db, turn.person)}")))


@handles(tap=True)
def show_group_tools(turn: Turn, group_id: int) -> Screen:
    words, group = turn.words, existing(groups.get(turn.db, group_id))
    automatic = (
        ("button-automatic-off", "switch_automatic_off")
        if group.auto_reply_by
        else ("button-automatic", "explain_automatic")
    )
    tools = [
        button(words("button-merge"), "pick_twin", group.id),
        button(words("button-split"), "pick_strays", group.id),
        button(words("button-rename"), "ask_for_title", group.id),
        button(words("button-snooze", days=arranging.SNOOZE_DAYS), "snooze", group.id),
        button(
            words("button-unignore" if group.ignored else "button-ignore"),
            "set_ignored",
            group.id,
            not group.ignored,
        ),
        button(words("button-history"), "show_history", group.id),
    ]
    if group.answered:
        tools.append(
            button(
                words("button-one-clip" if group.everywhere else "button-everywhere"),
                "set_everywhere",
                group.id,
                not group.everywhere,
            )
        )
        tools.append(button(words(automatic[0]), automatic[1], group.id))
    return Screen(
        [heading(turn, group), quoted(group.title, LINE_CHARACTERS)],
        in_rows(tools, 2),
        f"group:{group.id}",
    )


@handles(tap=True)
def pick_twin(turn: Turn, group_id: int) -> Screen:
    group = existing(groups.get(turn.db, group_id))
    lines, rows = _choices(lookup.likely_twins(turn.install, group, _CHOICES), "merge", group.id)
    return say(
        quoted(group.title, LINE_CHARACTERS),
        turn.words("pick-twin" if lines else "no-twins"),
        *lines,
        buttons=rows,
    )


@handles(tap=True)
def merge(turn: Turn, source_id: int, target_id: int) -> Iterator[Screen]:
    merged = arranging.merge(turn.db, turn.person, source_id, target_id)
    yield _done(turn, "merged")
    yield group_card(turn, merged)


@handles(tap=True)
def pick_strays(turn: Turn, group_id: int, page: int = 0) -> Screen:
    group = existing(groups.get(turn.db, group_id))
    found = questions.members(turn.db, group.id, *window(page, _STRAYS_A_PAGE))
    shown = found[:_STRAYS_A_PAGE]
    lines = [
        f"{number}. {shortened(question.text, LINE_CHARACTERS)}"
        for number, question in enumerate(shown, 1)
    ]
    items = [(question.text, [group.id, question.id], False) for question in shown]
    more = [pager(found, page, "pick_strays", group.id, size=_STRAYS_A_PAGE)]
    buttons = ticklist(turn, items, ("button-take-out", "take_out"), more)
    return say(
        quoted(group.title, LINE_CHARACTERS), turn.words("pick-strays"), *lines, buttons=buttons
    )


@handles(tap=True)
def take_out(turn: Turn, draft_id: int, ticks: int) -> Iterator[Screen]:
    chosen, _ = ticked_and_not(turn, draft_id, ticks)
    if len(chosen) == 1:
        yield pick_new_group(turn, chosen[0][1])
    else:
        new = arranging.split(
            turn.db, turn.person, chosen[0][0], [question_id for _, question_id in chosen]
        )
        yield _done(turn, "split")
        yield group_card(turn, new)


@handles(tap=True)
def pick_new_group(turn: Turn, question_id: int) -> Screen:
    question = existing(questions.get(turn.db, question_id))
    lines, rows = _choices(
        lookup.likely_groups(turn.install, question, _CHOICES), "move", question.id
    )
    if question.group_id:
        rows.append(
            [button(turn.words("button-own-group"), "split_off", question.id, question.group_id)]
        )
    return say(quoted(question.text), turn.words("pick-new-group"), *lines, buttons=rows)


@handles(tap=True)
def move(turn: Turn, question_id: int, group_id: int) -> Iterator[Screen]:
    group = arranging.move(turn.db, turn.person, question_id, group_id)
    yield _done(turn, "moved")
    yield group_card(turn, group)


@handles(tap=True)
def split_off(turn: Turn, question_id: int, group_id: int) -> Iterator[Screen]:
    new = arranging.split(turn.db, turn.person, group_id, [question_id])
    yield _done(turn, "split")
    yield group_card(turn, new)


@handles(tap=True)
def ask_for_title(turn: Turn, group_id: int) -> Screen:
    group = existing(groups.get(turn.db, group_id))
    return prompt(quoted(group.title), turn.words("type-title"), then=call("take_title", group.id))


@handles(message=True)
def take_title(turn: Turn, group_id: int) -> Screen:
    arranging.rename(turn.db, turn.person, group_id, turn.text)
    return group_card(turn, existing(groups.get(turn.db, group_id)))


@handles(tap=True)
def snooze(turn: Turn, group_id: int) -> Iterator[Screen]:
    arranging.snooze(turn.db, turn.person, group_id)
    yield _done(turn, "snoozed")
    yield next_card(turn)


@handles(tap=True)
def set_ignored(turn: Turn, group_id: int, ignored: bool) -> Screen:
    arranging.set_ignored(turn.db, turn.person, group_id, ignored=ignored)
    return _done(turn, "ignored" if ignored else "unignored")


@handles(tap=True)
def set_everywhere(turn: Turn, group_id: int, everywhere: bool) -> Screen:
    arranging.set_everywhere(turn.db, turn.person, group_id, everywhere=everywhere)
    return _done(turn, "everywhere" if everywhere else "one-clip")


def _done(turn: Turn, what: str) -> Screen:
    return say(turn.words(f"done-{what}"), turn.words("undo-hint"), in_place=True)


def _choices(
    found: Sequence[Likeness], action: str, subject_id: int
) -> tuple[list[str], list[list[Button]]]:
    numbered = list(enumerate(found, 1))
    lines = [
        f"{n}. {'✅ ' * like.group.answered}{shortened(like.group.title, LINE_CHARACTERS)}"
        f" ({like.chance:.0%})"
        for n, like in numbered
    ]
    return lines, [
        [
            button(
                f"{n}. {shortened(like.group.title, BUTTON_CHARACTERS)}",
                action,
                subject_id,
                like.group.id,
            )
        ]
        for n, like in numbered
    ]
