"""What a card shows of a comment's thread."""

from collections.abc import Sequence

from bot.chat.markup import Html, bold, italic, joined, shortened
from bot.chat.screen import Button, button
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS
from bot.chat.turn import Turn
from faq_store.comments import Comment
from jobs.curation.threads import Surroundings

_BEFORE, _AFTER = 3, 4


def what_went_before(turn: Turn, thread: Surroundings) -> list[Html]:
    """The first comment, the owner's last word, and the latest."""
    before = thread.before
    kept = {*before[:1], *[said for said in before if said.by_owner][-1:], *before[-_BEFORE:]}
    lines = [_line(turn, said) for said in before if said in kept]
    return [italic(turn.words("thread-before")), *lines] if lines else []


def replies_under(turn: Turn, thread: Surroundings) -> list[Html]:
    shown = _shown(thread)
    lines = [joined(f"{n}.", _line(turn, reply), by=" ") for n, reply in enumerate(shown, 1)]
    return [italic(turn.words("thread-replies", count=len(thread.after))), *lines] if lines else []


def viewers_answer_buttons(
    turn: Turn, comment: Comment, thread: Surroundings
) -> Sequence[Sequence[Button]]:
    drafts = [
        [button(turn.words("button-adopt", number=n), "adopt_reply", comment.id, reply.id)]
        for n, reply in enumerate(_shown(thread), 1)
        if reply in thread.answers
    ]
    close = button(turn.words("button-viewer-answered"), "dismiss_comment", comment.id)
    return [*drafts, [close]] if drafts else []


def _shown(thread: Surroundings) -> list[Comment]:
    likeliest = sorted(thread.after, key=lambda reply: reply not in thread.answers)[:_AFTER]
    return [reply for reply in thread.after if reply in likeliest]


def _line(turn: Turn, said: Comment) -> Html:
    # Only the owner's is bold, which no viewer's choice of name can copy.
    who = (
        bold(turn.words("thread-you"))
        if said.by_owner
        else shortened(said.author or turn.words.plain("thread-viewer"), BUTTON_CHARACTERS)
    )
    return joined(who, shortened(said.text, 2 * LINE_CHARACTERS), by=": ")
