"""A comment as a card, and comments as a list."""

from collections.abc import Sequence

from bot.chat.markup import Html, bold, italic, joined, quoted, quoted_in_full, shortened
from bot.chat.screen import Button, Keyboard, Screen, button, call, in_rows
from bot.chat.screens.drafts import comment_drafts
from bot.chat.screens.offers import how_it_goes_out
from bot.chat.screens.parts import LINE_CHARACTERS, PAGE, byline, label_name, whereabouts
from bot.chat.screens.threads import replies_under, viewers_answer_buttons, what_went_before
from bot.chat.turn import Turn
from faq_store import actions, questions
from faq_store.comments import Comment
from jobs.curation.threads import surroundings
from jobs.posting.facts import History


def comment_card(turn: Turn, comment: Comment, opening: str | None = None) -> Screen:
    words, asked = turn.words, questions.of_comments(turn.db, [comment.id])
    said, blocks = _owners_reply(turn, comment), [opening, *comment_blocks(turn, comment)]
    drafts = comment_drafts(turn, comment)
    blocks += [*drafts.blocks, how_it_goes_out(turn, [comment])] if drafts.blocks else []
    posted = History(actions.on_comment(turn.db, comment)).retractable
    rows: list[Sequence[Button | None]] = [
        *drafts.rows,
        *reply_aids(turn, comment),
        [
            None if said else button(words("button-reply-once"), "ask_for_own_words", comment.id),
            button(words("button-retract-reply"), "retract", posted.id) if posted else None,
            button(words("button-relabel"), "pick_label", "comment", comment.id),
        ],
    ]
    for number, question in enumerate(asked, 1):
        which = f"{number}: " if len(asked) > 1 else ""
        blocks.append(italic(which + shortened(question.focus, LINE_CHARACTERS)) if which else None)
        rows.append(
            [
                button(which + words.plain("button-its-group"), "show_group", question.group_id)
                if question.group_id
                else None,
                button(which + words.plain("button-wrong-group"), "pick_new_group", question.id),
                button(which + words.plain("button-no-reply"), "dismiss", question.id)
                if question.waiting
                else None,
                button(which + words.plain("button-bring-back"), "bring_back", question.id)
                if question.dismissed and not said
                else None,
            ]
        )
    return Screen(blocks, rows, f"comment:{comment.id}", call("take_own_words", comment.id))


def comment_blocks(turn: Turn, comment: Comment) -> list[Html]:
    """The comment in its thread."""
    thread, said = surroundings(turn.db, comment), _owners_reply(turn, comment)
    is_in_thread = any(reply.by_owner and said in reply.text for reply in thread.after)
    return [
        joined(
            bold(whereabouts(turn, comment)), label_name(turn, comment.label), byline(turn, comment)
        ),
        *what_went_before(turn, thread),
        *quoted_in_full(comment.text),
        *replies_under(turn, thread),
        *([italic(turn.words("you-replied")), quoted(said)] if said and not is_in_thread else []),
    ]


def reply_aids(turn: Turn, comment: Comment) -> Keyboard:
    """What may spare the owner typing a reply to it."""
    if not any(question.waiting for question in questions.of_comments(turn.db, [comment.id])):
        return []
    return viewers_answer_buttons(turn, comment, surroundings(turn.db, comment))


def _owners_reply(turn: Turn, comment: Comment) -> str:
    standing = [action.text for action in actions.on_comment(turn.db, comment) if action.stands]
    return comment.owner_reply or "\n\n".join(standing)


def comment_list(found: Sequence[tuple[int, str]], page: int) -> tuple[list[Html], Keyboard]:
    """Of comment ids and texts."""
    numbered = list(enumerate(found[:PAGE], page * PAGE + 1))
    lines = [
        joined(bold(f"{number}."), shortened(text, LINE_CHARACTERS), by=" ")
        for number, (_, text) in numbered
    ]
    return lines, in_rows(
        (button(str(number), "show_comment", comment_id) for number, (comment_id, _) in numbered), 4
    )
