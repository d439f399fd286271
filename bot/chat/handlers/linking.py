"""The owner's word on which posts are the same clip."""

from bot.chat.actions import handles
from bot.chat.screen import Screen
from bot.chat.screens.linking import linked_screen
from bot.chat.screens.ticklist import ticked_and_not
from bot.chat.turn import Turn
from jobs.curation import linking


@handles(tap=True)
def link_clips(turn: Turn, draft_id: int, ticks: int) -> Screen:
    agreed, refused = ticked_and_not(turn, draft_id, ticks)
    change_id = linking.link(turn.db, turn.person, agreed, refused)
    said = turn.words("clips-linked", count=len(agreed)) if agreed else turn.words("none-linked")
    return linked_screen(turn, change_id, said)


@handles(tap=True)
def link_two(turn: Turn, one_id: int, other_id: int) -> Screen:
    change_id = linking.link(turn.db, turn.person, [(one_id, other_id)])
    return linked_screen(turn, change_id, turn.words("clips-linked", count=1))


@handles(tap=True)
def unlink_clip(turn: Turn, collection_id: int) -> Screen:
    change_id = linking.unlink(turn.db, turn.person, collection_id)
    return linked_screen(turn, change_id, turn.words("clips-unlinked"))
