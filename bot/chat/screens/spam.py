"""Spam and impostors to tick, the warning before a removal, and what has been hidden."""

import time
from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import Html, bold, code, italic, joined, link, shortened
from bot.chat.screen import Button, Screen, button, say
from bot.chat.screens.concerns import to_inbox
from bot.chat.screens.parts import (
    BUTTON_CHARACTERS,
    LINE_CHARACTERS,
    PAGE,
    address_of,
    address_of_action,
    clip_title,
    pager,
    window,
)
from bot.chat.screens.ticklist import keep_draft, ticked_and_not, ticklist
from bot.chat.turn import Turn
from faq_store import actions, comments, concerns
from faq_store.actions import ActionKind
from faq_store.comments import Comment
from faq_store.concerns import Closed, Concern
from jobs.platforms.registry import TRAITS
from jobs.posting.moderating import Shown
from jobs.triage.spam import Line, spam_lines

_LINES = 10
_HIDDEN_KEPT_SECONDS = 60 * 86_400
_AUTHORS_A_LINE = 3


@handles(tap=True)
def show_spam(turn: Turn) -> Screen:
    words, ways = turn.words, [hidden_button(turn), to_inbox(turn)]
    if not (lines := spam_lines(turn.install, _LINES)):
        return say(words("no-spam"), buttons=[ways])
    ids, can = concerns.suspect_ids(turn.db), {kind for line in lines for kind in line.can}
    leave = words("button-leave-all", count=len(ids))
    more = [[button(leave, "close_concerns", Concern.SPAM, keep_draft(turn, ids), Closed.DONE)]]
    first, *others = [
        *[("button-hide", "hide_ticked")] * (ActionKind.HIDE in can),
        *[("button-remove", "warn_of_removal")] * (ActionKind.REMOVE in can),
        ("button-not-spam", "unflag_ticked"),
    ]
    items = [
        (
            line.comments[0].text,
            [Shown(comment.id, comment.revision) for comment in line.comments],
            line.is_sure and bool(line.can) and not line.cautions,
        )
        for line in lines
    ]
    return say(
        bold(words("spam-title", count=len(ids))),
        *(_spam_line(turn, number, line) for number, line in enumerate(lines, 1)),
        italic(words("spam-ticks")) if can else None,
        italic(words("spam-hint")) if can else None,
        italic(words("spam-by-hand")) if not all(line.can for line in lines) else None,
        buttons=ticklist(turn, items, first, [*more, ways], also=others),
    )


@handles(tap=True)
def warn_of_removal(turn: Turn, draft_id: int, ticks: int) -> Screen:
    words, ids = turn.words, [shown.comment_id for shown in ticked(turn, draft_id, ticks)]
    found = comments.several(turn.db, ids)
    bans = all(ActionKind.BAN in TRAITS[c.source].can for c in found if c.source in TRAITS)
    ban = button(words("button-remove-and-ban"), "remove_ticked", draft_id, ticks, True)
    return say(
        words("confirm-removal", count=len(found)),
        *(f"• {name}" for name in _authors(found)),
        words("confirm-removal-ban") if bans else None,
        buttons=[
            [ban if bans else None],
            [button(words("button-remove-only"), "remove_ticked", draft_id, ticks, False)],
            [button(words("button-keep"), "never_mind")],
        ],
    )


@handles(tap=True)
def show_hidden(turn: Turn, page: int = 0) -> Screen:
    words, ids = turn.words, _hidden(turn, page)
    if not (hides := list(filter(None, (actions.get(turn.db, n) for n in ids[:PAGE])))):
        return say(words("nothing-hidden"))
    lines, items = [], []
    for number, hide in enumerate(hides, 1):
        comment = comments.get(turn.db, hide.comment_id or 0)
        text = shortened(comment.text, LINE_CHARACTERS) if comment else words.plain("text-not-kept")
        lines.append(joined(link(f"{number}.", address_of_action(turn, hide)), text, by=" "))
        items.append((text, hide.id, False))
    more = [pager(ids, page, "show_hidden")]
    return say(
        bold(words("hidden-title")),
        *lines,
        buttons=ticklist(turn, items, ("button-show-again", "show_ticked_again"), more),
    )


def hidden_button(turn: Turn) -> Button | None:
    return button(turn.words("button-hidden"), "show_hidden") if _hidden(turn, 0) else None


def ticked(turn: Turn, draft_id: int, ticks: int) -> list[Shown]:
    return [Shown(*fields) for line in ticked_and_not(turn, draft_id, ticks)[0] for fields in line]


def _hidden(turn: Turn, page: int) -> list[int]:
    return concerns.hidden_since(turn.db, time.time() - _HIDDEN_KEPT_SECONDS, *window(page))


def _authors(found: Sequence[Comment]) -> list[str]:
    return list(dict.fromkeys(shortened(c.author or "?", BUTTON_CHARACTERS) for c in found))


def _spam_line(turn: Turn, number: int, line: Line) -> Html:
    words, first, authors = turn.words, line.comments[0], _authors(line.comments)
    count = len(line.comments)
    about = joined(
        ", ".join(authors[:_AUTHORS_A_LINE] + ["…"] * (len(authors) > _AUTHORS_A_LINE)),
        words("spam-copies", count=count) if count > 1 else clip_title(turn, first.collection_id),
        words("spam-impostor") if line.is_impostor else None,
        *(f"⚠ {words.plain(f'caution-{caution}')}" for caution in line.cautions),
    )
    # As code, so that Telegram does not turn a scammer's address into a link.
    text = code(shortened(first.text, 2 * LINE_CHARACTERS))
    opening = joined(link(f"{number}.", address_of(turn, first)), text, by=" ")
    return joined(opening, italic(about), by="\n")
