"""Answers that helpers propose."""

from collections.abc import Iterator

from bot.chat.actions import LABELLERS, handles
from bot.chat.screen import Screen, say
from bot.chat.screens.proposals import ask_for_proposal, show_proposal
from bot.chat.screens.ticklist import load_draft
from bot.chat.screens.wordings import saved_screens
from bot.chat.turn import Turn
from jobs.triage import proposing


@handles(message=True, who=LABELLERS)
def take_proposal(turn: Turn, group_id: int, skipped: int) -> Iterator[Screen]:
    proposing.propose(turn.db, turn.person, group_id, turn.text)
    yield say(turn.words("proposal-passed-on"))
    yield ask_for_proposal(turn, skipped)


@handles(tap=True)
def adopt_proposal(turn: Turn, proposal_id: int, draft_id: int) -> Iterator[Screen]:
    saved = proposing.adopt(turn.db, turn.person, proposal_id, load_draft(turn, draft_id))
    yield from saved_screens(turn, saved)


@handles(tap=True)
def discard_proposal(turn: Turn, proposal_id: int) -> Iterator[Screen]:
    proposing.discard(turn.db, turn.person, proposal_id)
    yield say(turn.words("proposal-discarded"), turn.words("undo-hint"), in_place=True)
    yield show_proposal(turn)
