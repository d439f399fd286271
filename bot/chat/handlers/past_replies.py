"""Turning the replies that the owner wrote on YouTube into answers, a clip at a time."""

from dataclasses import replace

from bot.chat.actions import handles
from bot.chat.screen import Screen, say
from bot.chat.screens.past_replies import adopted_screen
from bot.chat.screens.ticklist import load_draft, ticked_and_not
from bot.chat.turn import Turn
from jobs.curation.past_replies import PastReply, adopt


@handles(tap=True)
def adopt_past_replies(turn: Turn, draft_id: int, ticks: int) -> Screen:
    chosen, passed_over = (
        [PastReply(**fields) for fields in side] for side in ticked_and_not(turn, draft_id, ticks)
    )
    count = adopt(
        turn.db, turn.person, chosen, [past for past in passed_over if not past.needs_editing]
    )
    return adopted_screen(turn, count)


@handles(message=True)
def take_past_reply(turn: Turn, draft_id: int) -> Screen:
    edited = replace(PastReply(**load_draft(turn, draft_id)), reply=turn.text)
    return say(turn.words("answers-adopted", count=adopt(turn.db, turn.person, [edited])))
