"""Choosing what to dismiss, and saying what was."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import handles
from bot.chat.markup import bold
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.parts import clip_title
from bot.chat.turn import Turn
from faq_store import dismissals, preferences, questions
from faq_store.dismissals import Scope
from jobs.curation.dismissing import Dismissed
from jobs.errors import RefusedError

_AGES_IN_DAYS = (7, 30, 365)


@handles(tap=True)
def pick_dismissal(turn: Turn) -> Screen:
    words, last_id = turn.words, questions.last_id(turn.db)
    older = []
    for days in _AGES_IN_DAYS:
        before = int(time.time()) - days * 86_400
        if count := dismissals.count(turn.db, Scope(last_id, asked_before=before)):
            label = words("button-older-than", days=days, count=count)
            older.append([button(label, "dismiss_older", before, last_id)])
    others = [
        button(words("button-before-day"), "ask_for_day"),
        button(words("button-a-clip"), "pick_clip", "dismiss"),
    ]
    return say(words("pick-dismissal"), buttons=[*older, others])


@handles(tap=True)
def ask_for_day(turn: Turn) -> Screen:
    return prompt(turn.words("type-day", example=_day(turn, time.time())), then=call("take_day"))


def confirm_older(turn: Turn, before: float) -> Screen:
    last_id = questions.last_id(turn.db)
    about = turn.words("asked-before", day=_day(turn, before))
    scope = Scope(last_id, asked_before=before)
    return _confirmation(turn, about, scope, "dismiss_older", int(before), last_id)


@handles(tap=True)
def confirm_dismiss_clip(turn: Turn, collection_id: int) -> Screen:
    scope = Scope(last_id := questions.last_id(turn.db), collection_id=collection_id)
    about = clip_title(turn, collection_id)
    return _confirmation(turn, about, scope, "dismiss_clip", collection_id, last_id)


def dismissed_screen(turn: Turn, dismissed: Dismissed) -> Screen:
    words = turn.words
    undo = button(words("button-undo"), "undo_tap", dismissed.change_id or 0)
    message = "done-put-aside" if dismissed.for_now else "done-dismissed"
    return say(words(message, count=dismissed.count), buttons=[[undo]])


def _confirmation(turn: Turn, about: str, scope: Scope, action: str, *arguments: int) -> Screen:
    if not (count := dismissals.count(turn.db, scope)):
        raise RefusedError("nothing-to-dismiss")
    dismiss = button(turn.words("button-dismiss-count", count=count), action, *arguments)
    return say(bold(about), turn.words("waiting-count", count=count), buttons=[[dismiss]])


def _day(turn: Turn, moment: float) -> str:
    return (
        f"{datetime.fromtimestamp(moment, ZoneInfo(preferences.TIME_ZONE.get(turn.db))):%Y-%m-%d}"
    )
