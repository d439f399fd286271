"""The outbox, pausing, and replying automatically."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import quoted, quoted_in_full
from bot.chat.screen import Screen, button, say
from bot.chat.screens.notices import unknown_reply
from bot.chat.turn import Turn
from faq_store import answers, groups, preferences, replies
from faq_store.replies import State
from jobs.errors import RefusedError, existing
from jobs.platforms.youtube import access as youtube_access
from jobs.platforms.youtube.quota import current_quota
from jobs.posting import automatic, outbox

_UNKNOWN_SHOWN = 5


@handles(command="outbox", tap=True)
def show_outbox(turn: Turn) -> Iterator[Screen]:
    words, counts, quota = turn.words, replies.counts(turn.db), current_quota(turn.install)
    account, paused = youtube_access.account(turn.install), preferences.POSTING_PAUSED.get(turn.db)
    yield say(
        words("outbox-account", account=account.name) if account else words("outbox-no-account"),
        words("outbox-counts", **{state.value: counts.get(state, 0) for state in State}),
        words(
            "outbox-quota",
            left=quota.left,
            allowance=quota.total,
            replies=quota.writes_left,
        ),
        words("posting-is-paused") if paused else None,
        buttons=[
            [
                button(words("button-resume"), "resume")
                if paused
                else button(words("button-pause"), "pause")
            ]
        ],
    )
    for reply in [
        reply for reply in replies.in_state(turn.db, State.UNKNOWN) if reply.due_at is None
    ][:_UNKNOWN_SHOWN]:
        yield unknown_reply(turn, reply.id)


@handles(command="pause", tap=True)
def pause(turn: Turn) -> Screen:
    preferences.POSTING_PAUSED.set(turn.db, True)
    return say(turn.words("posting-is-paused"))


@handles(command="resume", tap=True)
def resume(turn: Turn) -> Screen:
    preferences.POSTING_PAUSED.set(turn.db, False)
    return say(turn.words("posting-resumed", count=replies.queued_count(turn.db)))


@handles(tap=True, at_most_once=True)
def settle_reply(turn: Turn, reply_id: int, send_again: bool) -> Screen:
    outbox.settle_unknown(turn.db, turn.person, reply_id, send_again=send_again)
    return say(turn.words("reply-sent-again" if send_again else "reply-left"), in_place=True)


@handles(tap=True)
def retract(turn: Turn, reply_id: int) -> Screen:
    outbox.retract(turn.db, turn.person, reply_id)
    return say(turn.words("retracting"))


@handles(tap=True)
def explain_automatic(turn: Turn, group_id: int) -> Screen:
    words, group = turn.words, existing(groups.get(turn.db, group_id))
    wordings = answers.current(turn.db, group.id)
    if not (account := youtube_access.account(turn.install)):
        raise RefusedError("youtube-sign-in")
    if not automatic.has_earned_it(turn.db, group):
        raise RefusedError("auto-not-earned", count=automatic.ACCEPTED_IN_A_ROW)
    return say(
        quoted(group.title),
        words("automatic-consent", account=account.name, most=automatic.MOST_A_DAY),
        *(block for wording in wordings for block in quoted_in_full(wording.text)),
        buttons=[
            [button(words("button-consent"), "switch_automatic_on", group.id, wordings[-1].id)],
            [button(words("button-not-now"), "never_mind")],
        ],
    )


@handles(tap=True)
def switch_automatic_on(turn: Turn, group_id: int, seen_wording_id: int) -> Screen:
    automatic.switch_on(turn.db, turn.person, group_id, seen_wording_id)
    off = button(turn.words("button-automatic-off"), "switch_automatic_off", group_id)
    return say(turn.words("automatic-on"), buttons=[[off]], in_place=True)


@handles(tap=True)
def switch_automatic_off(turn: Turn, group_id: int) -> Screen:
    automatic.switch_off(turn.db, group_id)
    return say(turn.words("automatic-off"))


@handles(tap=True)
def never_mind(turn: Turn) -> Screen:
    return say(turn.words("cancelled"), in_place=True)
