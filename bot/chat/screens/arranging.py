"""The tools for fixing a group, and the choices that they offer."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import quoted, shortened
from bot.chat.screen import Button, Screen, button, call, in_rows, prompt, say
from bot.chat.screens.groups import group_list, heading
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, PAGE, pager, window
from bot.chat.screens.ticklist import ticklist
from bot.chat.turn import Turn
from faq_store import dismissals, groups, questions
from faq_store.groups import Group
from jobs.curation import arranging, lookup
from jobs.curation.lookup import Likeness
from jobs.errors import existing

_CHOICES, _STRAYS_A_PAGE = 6, 10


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
    if dismissed := dismissals.in_group(turn.db, group.id):
        label = words("button-bring-back-count", count=len(dismissed))
        tools.append(button(label, "bring_back_group", group.id))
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
def ask_for_title(turn: Turn, group_id: int) -> Screen:
    group = existing(groups.get(turn.db, group_id))
    return prompt(quoted(group.title), turn.words("type-title"), then=call("take_title", group.id))


def regrouped_screen(turn: Turn, found: Sequence[Group]) -> Screen:
    lines, rows = group_list(turn, found[:PAGE])
    said = turn.words("done-regrouped" if found else "done-regrouping")
    return say(said, *lines, turn.words("undo-hint"), buttons=rows, in_place=True)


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
