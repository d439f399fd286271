"""The outbox, what a tap has queued or undone, and the consent to reply automatically."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from telegram.constants import InlineKeyboardButtonLimit

from bot.chat.actions import handles
from bot.chat.markup import (
    copyable,
    escaped,
    joined,
    link,
    quoted,
    quoted_in_full,
    shortened,
    visible_length,
)
from bot.chat.screen import Button, Screen, button, in_rows, say
from bot.chat.screens.notices import unknown_reply
from bot.chat.screens.parts import LINE_CHARACTERS, address_of
from bot.chat.screens.spam import hidden_button
from bot.chat.turn import Turn
from faq_store import actions, answers, comments, conversation, preferences
from faq_store.actions import Action, ActionKind, State
from jobs.errors import RefusedError
from jobs.platforms.registry import clip_platforms
from jobs.posting import automatic
from jobs.posting.outbox import Queued
from jobs.posting.rules import MOST_AUTOMATIC_A_DAY, UNDO_SECONDS
from jobs.posting.undoing import Undone

_UNKNOWN_SHOWN = 5


@handles(command="outbox", tap=True)
def show_outbox(turn: Turn) -> Iterator[Screen]:
    words, counts = turn.words, Counter(actions.reply_counts(turn.db))
    paused, every = preferences.POSTING_PAUSED.get(turn.db), clip_platforms(turn.install)
    lines = [words("outbox-account", account=name) for name in _account_names(turn)]
    lines = lines or [words("outbox-no-account")]
    lines.append(
        words(
            "outbox-counts",
            queued=actions.waiting_count(turn.db),
            posted=counts[State.DONE],
            hidden=counts["hidden"],
            unknown=counts[State.UNKNOWN],
        )
    )
    for platform in (platform for platform in every if platform.can_read() or platform.account()):
        left = platform.allowance()
        lines.append(
            words(
                f"outbox-quota-{platform.traits.name}",
                left=left.left,
                allowance=left.total,
                replies=left.writes_left,
            )
        )
    switch = (
        button(words("button-resume"), "resume")
        if paused
        else button(words("button-pause"), "pause")
    )
    yield say(
        *lines,
        words("posting-is-paused") if paused else None,
        buttons=[[switch, hidden_button(turn)]],
    )
    for reply in actions.for_owner_to_settle(turn.db)[:_UNKNOWN_SHOWN]:
        yield unknown_reply(turn, reply.id)


@handles(tap=True)
def explain_automatic(turn: Turn, group_id: int) -> Screen:
    if not (names := _account_names(turn)):
        raise RefusedError("not-signed-in")
    words, group = turn.words, automatic.earned_group(turn.db, group_id)
    return say(
        quoted(group.title),
        words("automatic-consent", account=", ".join(names), most=MOST_AUTOMATIC_A_DAY),
        *(block for w in answers.current(turn.db, group.id) for block in quoted_in_full(w.text)),
        buttons=[
            [button(words("button-consent"), "switch_automatic_on", group.id, group.edition)],
            [button(words("button-not-now"), "never_mind")],
        ],
    )


def queued_screens(turn: Turn, queued: Queued) -> list[Screen]:
    words, counts = turn.words, Counter(action.kind for action in queued.actions)
    to_copy = defaultdict(list)
    for action in (action for action in queued.actions if action.kind == ActionKind.COPY):
        to_copy[action.text].append(action)
    screens = [_copy_screen(turn, text, copies) for text, copies in to_copy.items()]
    lines = [
        words(message, count=count, seconds=UNDO_SECONDS)
        for message, count in (
            ("replies-queued", counts[ActionKind.REPLY] + counts[ActionKind.EDIT]),
            ("messages-queued", counts[ActionKind.MESSAGE]),
            ("offers-out-of-date", queued.out_of_date),
        )
        if count
    ]
    return [*screens, with_undo(turn, queued, *lines)] if lines else screens


def sent_screens(turn: Turn, queued: Queued) -> list[Screen]:
    """For a reply that was not shown first: it is quoted above its Undo."""
    said = [quoted(action.text) for action in queued.actions if action.kind != ActionKind.COPY]
    return [replace(s, blocks=[*s.blocks, *said]) for s in queued_screens(turn, queued)]


def with_undo(turn: Turn, queued: Queued, *lines: str, in_place: bool = False) -> Screen:
    if not (queued.actions and queued.change_id):
        return say(*lines, in_place=in_place)
    paused = turn.words("posting-is-paused") if preferences.POSTING_PAUSED.get(turn.db) else None
    undo = button(turn.words("button-undo"), "undo_tap", queued.change_id)
    return say(*lines, paused, buttons=[[undo]], in_place=in_place)


def undone_screen(turn: Turn, undone: Undone) -> Screen:
    words, change = turn.words, undone.change
    is_undone = undone.stopped or not undone.too_late
    lines, retract = [], []
    for number, reply in enumerate(undone.posted, 1):
        asked = comments.get(turn.db, reply.comment_id or 0)
        about = shortened(asked.text if asked else reply.text, LINE_CHARACTERS)
        lines.append(joined(f"{number}.", about, by=" "))
        retract.append(button(words("button-retract", number=number), "retract", reply.id))
    return say(
        words("undone", change=words(f"change-{change.kind}")) if is_undone else None,
        quoted(change.about, LINE_CHARACTERS) if change.about and not lines else None,
        words("replies-stopped", count=undone.stopped)
        if undone.stopped and change.kind == "reply"
        else None,
        words("too-late-to-stop", count=undone.too_late) if undone.too_late else None,
        *lines,
        buttons=in_rows(retract, 3),
        in_place=True,
    )


def _account_names(turn: Turn) -> list[str]:
    return [account.name for p in clip_platforms(turn.install) if (account := p.account())]


def _copy_screen(turn: Turn, text: str, copies: Sequence[Action]) -> Screen:
    words, targets = (
        turn.words,
        comments.several(turn.db, [copy.comment_id or 0 for copy in copies]),
    )
    lines = [
        joined("•", link(shortened(c.text, LINE_CHARACTERS), address_of(turn, c)), by=" ")
        for c in targets
    ]
    fits = visible_length(escaped(text)) <= InlineKeyboardButtonLimit.MAX_COPY_TEXT
    address = address_of(turn, targets[0]) if len(targets) == 1 else None
    draft_id = conversation.add_draft(turn.db, [copy.id for copy in copies])
    return say(
        words("copy-this"),
        *copyable(text),
        words("copy-to", count=len(targets)),
        *lines,
        words("copy-until"),
        buttons=[
            [
                Button(words.plain("button-copy"), copies=text) if fits else None,
                Button(words.plain("button-open"), url=address) if address else None,
            ],
            [button(words("button-pasted"), "mark_pasted", draft_id)],
        ],
    )
