"""Harm and mistakes that viewers report, the clips that they ask for, and the ways to them."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.markup import Html, bold, italic, joined, quoted, shortened
from bot.chat.screen import Button, Screen, button, call, in_rows, prompt, say
from bot.chat.screens.comments import comment_list
from bot.chat.screens.parts import LINE_CHARACTERS, PAGE, clip_title, pager, window
from bot.chat.screens.ticklist import keep_draft
from bot.chat.turn import Turn
from faq_store import concerns, proposals
from faq_store.concerns import Closed, Concern, Theme
from jobs.errors import existing


def concern_rows(turn: Turn) -> list[list[Button]]:
    """For the inbox and the digest: a button for each list that needs the owner. Often none."""
    words, db = turn.words, turn.db
    lists = (
        ("button-harm", concerns.harm_count(db), "show_harm"),
        ("button-mistakes", concerns.open_theme_count(db, Concern.MISTAKE), "show_mistakes"),
        ("button-proposals", proposals.waiting_count(db), "show_proposal"),
        ("button-spam", len(concerns.suspect_ids(db)), "show_spam"),
        ("button-ideas", concerns.open_theme_count(db, Concern.REQUEST), "show_ideas"),
    )
    return in_rows((button(words(m, count=n), action) for m, n, action in lists if n), 2)


def theme_list(
    turn: Turn, kind: Concern, found: Sequence[Theme], first: int = 1
) -> tuple[list[Html], list[list[Button]]]:
    numbered = list(enumerate(found, first))
    lines = [
        joined(
            f"{number}. {shortened(theme.title, LINE_CHARACTERS)}",
            italic(_how_many(turn, kind, theme)),
            by="\n",
        )
        for number, theme in numbered
    ]
    mark = "🛠" if kind == Concern.MISTAKE else "💡"
    buttons = (button(f"{mark} {n}", "show_theme", kind, theme.id) for n, theme in numbered)
    return lines, in_rows(buttons, 4)


@handles(tap=True)
def show_harm(turn: Turn, page: int = -1) -> Screen:
    """Each report stands alone, and only those on the page can be cleared."""
    words, in_place, page = turn.words, page >= 0, max(page, 0)
    if not (found := concerns.harm_reports(turn.db, *window(page))):
        return say(words("no-harm"), buttons=[[to_inbox(turn)]], in_place=in_place)
    lines, rows = comment_list([(comment.id, comment.text) for comment in found], page)
    shown = keep_draft(turn, [comment.id for comment in found[:PAGE]])
    clear = words("button-harm-done", count=len(lines))
    done = button(clear, "close_concerns", Concern.HARM, shown, Closed.DONE)
    return say(
        bold(words("harm-title")),
        *lines,
        italic(words("harm-hint")),
        buttons=[*rows, pager(found, page, "show_harm"), [done, to_inbox(turn)]],
        in_place=in_place,
    )


@handles(tap=True)
def show_mistakes(turn: Turn, page: int = -1) -> Screen:
    return themes_screen(turn, Concern.MISTAKE, page)


@handles(tap=True)
def show_ideas(turn: Turn, page: int = -1) -> Screen:
    return themes_screen(turn, Concern.REQUEST, page)


def themes_screen(turn: Turn, kind: str, page: int) -> Screen:
    """Page -1 is the first, as a new message."""
    words, kind, in_place, page = turn.words, Concern(kind), page >= 0, max(page, 0)
    is_ideas = kind == Concern.REQUEST
    if not (found := concerns.themes(turn.db, kind, *window(page), noted_too=is_ideas)):
        return say(words(f"no-{kind}s"), buttons=[[to_inbox(turn)]], in_place=in_place)
    lines, rows = theme_list(turn, kind, found[:PAGE], page * PAGE + 1)
    close_all = None
    if ids := concerns.unclosed_ids(turn.db, kind):
        label = words("button-noted" if is_ideas else "button-all-done")
        how = Closed.NOTED if is_ideas else Closed.DONE
        close_all = button(label, "close_concerns", kind, keep_draft(turn, ids), how)
    turning = pager(found, page, "show_ideas" if is_ideas else "show_mistakes")
    return say(
        bold(words(f"{kind}s-title")),
        *lines,
        buttons=[*rows, turning, [close_all, to_inbox(turn)]],
        in_place=in_place,
    )


@handles(tap=True)
def show_theme(turn: Turn, kind: str, theme_id: int, page: int = -1) -> Screen:
    words, kind, in_place, page = turn.words, Concern(kind), page >= 0, max(page, 0)
    theme = _theme(turn, kind, theme_id)
    found = concerns.members(turn.db, kind, theme.id, *window(page))
    lines, rows = comment_list([(comment.id, comment.text) for comment in found], page)
    ids = keep_draft(turn, concerns.unclosed_ids(turn.db, kind, theme.id))
    # The model is taught only by what the owner has had before their eyes.
    shown = keep_draft(turn, [comment.id for comment in found[:PAGE]])
    choices = [
        [button(words("button-reply-to-all"), "ask_for_theme_reply", kind, theme.id)],
        [
            button(words(f"button-{kind}-done"), "close_concerns", kind, ids, Closed.DONE),
            button(words(f"button-no-{kind}"), "unflag_concerns", kind, shown),
        ],
    ]
    return say(
        bold(_how_many(turn, kind, theme)),
        quoted(theme.title),
        *(lines if len(found) > 1 or page else ()),
        buttons=[*rows, pager(found, page, "show_theme", kind, theme.id), *choices],
        in_place=in_place,
    )


@handles(tap=True)
def ask_for_theme_reply(turn: Turn, kind: str, theme_id: int) -> Screen:
    theme = _theme(turn, Concern(kind), theme_id)
    return prompt(
        quoted(theme.title),
        turn.words("type-theme-reply"),
        then=call("take_theme_reply", kind, theme.id),
    )


def to_inbox(turn: Turn) -> Button:
    return button(turn.words("button-inbox"), "inbox")


def _theme(turn: Turn, kind: Concern, theme_id: int) -> Theme:
    return existing(next(iter(concerns.several_themes(turn.db, kind, [theme_id])), None))


def _how_many(turn: Turn, kind: Concern, theme: Theme) -> Html:
    where = (
        clip_title(turn, theme.collection_id)
        if theme.clips == 1
        else turn.words("theme-clips", count=theme.clips)
    )
    is_new = kind == Concern.REQUEST and theme.open
    return joined(
        turn.words(f"{kind}-viewers", count=theme.viewers),
        where,
        turn.words("theme-new") if is_new else None,
    )
