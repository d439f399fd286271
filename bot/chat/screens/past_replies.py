"""The replies that the owner wrote on a platform, to go through a clip at a time."""

from dataclasses import asdict

from bot.chat.actions import handles
from bot.chat.markup import bold, copyable, italic, quoted, quoted_in_full, shortened
from bot.chat.screen import Screen, button, call, in_rows, prompt, say
from bot.chat.screens.parts import LINE_CHARACTERS, PAGE, clip_title, pager, window
from bot.chat.screens.ticklist import load_draft, ticklist
from bot.chat.turn import Turn
from faq_store import comments, conversation
from jobs.curation.past_replies import PastReply, past_replies

_A_PAGE = 20


@handles(command="replies", tap=True)
def clips_with_past_replies(turn: Turn, page: int = 0) -> Screen:
    found = comments.clips_with_unreviewed_replies(turn.db, *window(page))
    if len(found) == 1 and not page:
        return review_past_replies(turn, found[0])
    rows = [
        [button(clip_title(turn, clip_id), "review_past_replies", clip_id)]
        for clip_id in found[:PAGE]
    ]
    return say(
        turn.words("pick-clip-replies" if found else "no-past-replies"),
        buttons=[*rows, pager(found, page, "clips_with_past_replies")],
    )


@handles(tap=True)
def review_past_replies(turn: Turn, collection_id: int) -> Screen:
    words = turn.words
    if not (found := past_replies(turn.db, collection_id)[:_A_PAGE]):
        return say(words("no-past-replies"))
    blocks, editing = [bold(clip_title(turn, collection_id)), words("past-replies-title")], []
    for number, past in enumerate(found, 1):
        blocks += [
            bold(f"{number}. {shortened(past.question, LINE_CHARACTERS)}"),
            *quoted_in_full(past.reply),
        ]
        if past.needs_editing:
            blocks.append(italic(words("past-reply-personal")))
            editing.append(
                button(
                    words("button-edit-numbered", number=number),
                    "edit_past_reply",
                    conversation.add_draft(turn.db, asdict(past)),
                )
            )
    items = [(past.question, asdict(past), not past.needs_editing) for past in found]
    return say(
        *blocks,
        buttons=ticklist(
            turn, items, ("button-save-answers", "adopt_past_replies"), in_rows(editing, 3)
        ),
    )


@handles(tap=True)
def edit_past_reply(turn: Turn, draft_id: int) -> Screen:
    past = PastReply(**load_draft(turn, draft_id))
    return prompt(
        quoted(past.question),
        turn.words("type-replacement"),
        *copyable(past.reply),
        then=call("take_past_reply", draft_id),
    )


def adopted_screen(turn: Turn, count: int) -> Screen:
    more = comments.clips_with_unreviewed_replies(turn.db, 1) and button(
        turn.words("button-past-replies"), "clips_with_past_replies"
    )
    return say(
        turn.words("answers-adopted", count=count),
        buttons=[[more or None, button(turn.words("button-inbox"), "inbox")]],
    )
