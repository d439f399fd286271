"""/publish: the preview."""

from bot.chat.actions import handles
from bot.chat.markup import bold, quoted
from bot.chat.screen import Screen, button, call, say
from bot.chat.screens.browsing import pick_clip
from bot.chat.screens.parts import LINE_CHARACTERS, clip_title, pager
from bot.chat.screens.ticklist import ticklist
from bot.chat.turn import Turn
from faq_store import answers, collections
from jobs.errors import existing
from jobs.publishing import faq as publishing

_A_PAGE = 20


@handles(command="publish")
def publish(turn: Turn) -> Screen:
    return pick_clip(turn, "publish")


@handles(tap=True)
def preview_faq(turn: Turn, collection_id: int, page: int = 0) -> Screen:
    words, clip = turn.words, existing(collections.get(turn.db, collection_id))
    found = publishing.preview(turn.db, clip.id)[page * _A_PAGE :]
    off = [button(words("button-unpublish"), "unpublish", clip.id) if clip.public_token else None]
    if not (shown := found[:_A_PAGE]):
        return say(words("nothing-to-publish"), buttons=[off])
    blocks = [bold(clip_title(turn, clip.id)), words("publish-preview")]
    for number, entry in enumerate(shown, 1):
        blocks += [
            bold(f"{number}. {entry.title[:1500]}"),
            quoted(answers.current(turn.db, entry.group_id)[0].text, LINE_CHARACTERS),
        ]
    items = [(entry.title, [clip.id, entry], not entry.withheld) for entry in shown]
    buttons = ticklist(
        turn,
        items,
        ("button-publish-count", "publish_ticked"),
        [
            pager(found, page, "preview_faq", clip.id, size=_A_PAGE),
            [button(words("button-answer-sheet"), "send_answer_sheet")],
            off,
        ],
    )
    return Screen(
        blocks,
        buttons,
        on_reply=call("take_public_title", clip.id, page, *(entry.group_id for entry in shown)),
    )
