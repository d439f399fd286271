"""Being done with mistakes and requests, and dealing with spam."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.screen import Screen, button, say
from bot.chat.screens.concerns import concern_rows, to_inbox
from bot.chat.screens.offers import offer_list
from bot.chat.screens.outbox import with_undo
from bot.chat.screens.spam import show_spam, ticked
from bot.chat.screens.ticklist import load_draft, ticked_and_not
from bot.chat.turn import Turn
from faq_store.records import ActionKind, Concern
from jobs.posting import moderating
from jobs.posting.lists import AT_ONCE
from jobs.posting.outbox import Queued
from jobs.posting.rules import UNDO_SECONDS
from jobs.triage import closing
from jobs.triage.replying import offers_to_theme


@handles(tap=True)
def close_concerns(turn: Turn, kind: str, draft_id: int, how: str) -> Screen:
    change_id = closing.close(turn.db, turn.person, kind, load_draft(turn, draft_id), how)
    return _closed(turn, turn.words(f"closed-{kind}-{how}"), change_id)


@handles(tap=True)
def unflag_concerns(turn: Turn, kind: str, draft_id: int) -> Screen:
    change_id = closing.unflag(turn.db, turn.person, kind, load_draft(turn, draft_id))
    return _closed(turn, turn.words("unflagged"), change_id)


@handles(tap=True)
def unflag_ticked(turn: Turn, draft_id: int, ticks: int) -> Screen:
    ids = [shown.comment_id for shown in ticked(turn, draft_id, ticks)]
    change_id = closing.unflag(turn.db, turn.person, Concern.SPAM, ids)
    return _closed(turn, turn.words("unflagged"), change_id)


@handles(message=True)
def take_theme_reply(turn: Turn, kind: str, theme_id: int) -> Screen:
    offers = offers_to_theme(turn.install, Concern(kind), theme_id, turn.text, AT_ONCE)
    return offer_list(turn, offers, [turn.words("reply-to-ticked")], [])


@handles(tap=True)
def hide_ticked(turn: Turn, draft_id: int, ticks: int) -> Iterator[Screen]:
    yield from _take_down(turn, ActionKind.HIDE, draft_id, ticks)


@handles(tap=True)
def remove_ticked(turn: Turn, draft_id: int, ticks: int, ban: bool) -> Iterator[Screen]:
    yield from _take_down(turn, ActionKind.BAN if ban else ActionKind.REMOVE, draft_id, ticks)


@handles(tap=True)
def show_ticked_again(turn: Turn, draft_id: int, ticks: int) -> Screen:
    hide_ids, _ = ticked_and_not(turn, draft_id, ticks)
    queued = moderating.show_again(turn.install, turn.person, hide_ids)
    return _queued(turn, ActionKind.SHOW, queued)


def _take_down(turn: Turn, kind: ActionKind, draft_id: int, ticks: int) -> Iterator[Screen]:
    shown = ticked(turn, draft_id, ticks)
    yield _queued(turn, kind, moderating.take_down(turn.install, turn.person, kind, shown))
    yield show_spam(turn)


def _queued(turn: Turn, kind: ActionKind, queued: Queued) -> Screen:
    counts = (f"queued-{kind}", len(queued.actions)), ("left-as-they-are", queued.out_of_date)
    lines = [turn.words(message, count=n, seconds=UNDO_SECONDS) for message, n in counts if n]
    return with_undo(turn, queued, *lines, in_place=True)


def _closed(turn: Turn, text: str, change_id: int | None) -> Screen:
    undo = button(turn.words("button-undo"), "undo_tap", change_id) if change_id else None
    return say(text, buttons=[*concern_rows(turn), [undo, to_inbox(turn)]], in_place=True)
