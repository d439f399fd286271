"""Fixing groups by button, and /undo."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.screen import Screen, say
from bot.chat.screens.arranging import pick_new_group, regrouped_screen
from bot.chat.screens.groups import group_card
from bot.chat.screens.inbox import show_group
from bot.chat.screens.outbox import undone_screen
from bot.chat.screens.plan import next_card
from bot.chat.screens.ticklist import ticked_and_not
from bot.chat.turn import Turn
from jobs.curation import arranging
from jobs.posting.undoing import undo_last


@handles(command="undo", tap=True, at_most_once=True)
def undo(turn: Turn) -> Screen:
    return undone_screen(turn, undo_last(turn.db, turn.person))


@handles(tap=True)
def merge(turn: Turn, source_id: int, target_id: int) -> Iterator[Screen]:
    merged = arranging.merge(turn.db, turn.person, source_id, target_id)
    yield _done(turn, "merged")
    yield group_card(turn, merged)


@handles(tap=True)
def take_out(turn: Turn, draft_id: int, ticks: int) -> Iterator[Screen]:
    chosen, _ = ticked_and_not(turn, draft_id, ticks)
    if len(chosen) == 1:
        yield pick_new_group(turn, chosen[0][1])
    else:
        group_id, leaving = chosen[0][0], [question_id for _, question_id in chosen]
        yield regrouped_screen(
            turn, arranging.take_out(turn.install, turn.person, group_id, leaving)
        )
        yield show_group(turn, group_id)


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


@handles(message=True)
def take_title(turn: Turn, group_id: int) -> Screen:
    arranging.rename(turn.db, turn.person, group_id, turn.text)
    return show_group(turn, group_id)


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
