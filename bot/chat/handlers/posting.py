"""The outbox, pausing, and replying automatically."""

from bot.chat.actions import handles
from bot.chat.screen import Screen, button, say
from bot.chat.screens.outbox import undone_screen, with_undo
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from jobs.posting import automatic, outbox
from jobs.posting.undoing import undo_change


@handles(command="pause", tap=True)
def pause(turn: Turn) -> Screen:
    outbox.pause(turn.db)
    return say(turn.words("posting-is-paused"))


@handles(command="resume", tap=True)
def resume(turn: Turn) -> Screen:
    return say(turn.words("posting-resumed", count=outbox.resume(turn.db)))


@handles(tap=True, at_most_once=True)
def settle_reply(turn: Turn, reply_id: int, send_again: bool) -> Screen:
    outbox.settle_unknown(turn.db, turn.person, reply_id, send_again=send_again)
    return say(turn.words("reply-sent-again" if send_again else "reply-left"), in_place=True)


@handles(tap=True)
def retract(turn: Turn, reply_id: int) -> Screen:
    return with_undo(
        turn, outbox.retract(turn.install, turn.person, reply_id), turn.words("retracting")
    )


@handles(tap=True)
def undo_tap(turn: Turn, change_id: int) -> Screen:
    return undone_screen(turn, undo_change(turn.db, change_id))


@handles(tap=True)
def mark_pasted(turn: Turn, draft_id: int) -> Screen:
    outbox.mark_pasted(turn.db, turn.person, load_draft(turn, draft_id))
    return say(turn.words("pasted"))


@handles(tap=True)
def switch_automatic_on(turn: Turn, group_id: int, seen_edition: int) -> Screen:
    automatic.switch_on(turn.db, turn.person, group_id, seen_edition)
    off = button(turn.words("button-automatic-off"), "switch_automatic_off", group_id)
    return say(turn.words("automatic-on"), buttons=[[off]], in_place=True)


@handles(tap=True)
def switch_automatic_off(turn: Turn, group_id: int) -> Screen:
    automatic.switch_off(turn.db, group_id)
    return say(turn.words("automatic-off"))


@handles(tap=True)
def never_mind(turn: Turn) -> Screen:
    return say(turn.words("cancelled"), in_place=True)
