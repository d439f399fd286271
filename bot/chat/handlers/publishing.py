"""/publish: a preview to edit, then text to paste and a link for viewers."""

import re
from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.handlers.browsing import pick_clip
from bot.chat.markup import bold, copyable, quoted
from bot.chat.screen import Screen, button, call, say
from bot.chat.screens.parts import LINE_CHARACTERS, clip_title, pager
from bot.chat.screens.ticklist import ticked_and_not, ticklist
from bot.chat.turn import Turn
from faq_store import collections
from jobs.curation.arranging import rename
from jobs.errors import RefusedError, existing
from jobs.publishing import faq as publishing

_A_PAGE = 20


@handles(command="publish")
def publish(turn: Turn) -> Screen:
    return pick_clip(turn, "publish")


@handles(tap=True)
def preview_faq(turn: Turn, collection_id: int, page: int = 0) -> Screen:
    words, clip = turn.words, existing(collections.get(turn.db, collection_id))
    found = publishing.entries(turn.db, clip.id)[page * _A_PAGE :]
    off = [button(words("button-unpublish"), "unpublish", clip.id) if clip.public_token else None]
    if not (shown := found[:_A_PAGE]):
        return say(words("nothing-to-publish"), buttons=[off])
    blocks = [bold(clip_title(turn, clip.id)), words("publish-preview")]
    for number, entry in enumerate(shown, 1):
        blocks += [
            bold(f"{number}. {entry.group.title[:1500]}"),
            quoted(entry.wordings[0].text, LINE_CHARACTERS),
        ]
    items = [
        (entry.group.title, [clip.id, entry.group.id, entry.group.title], True) for entry in shown
    ]
    buttons = ticklist(
        turn,
        items,
        ("button-publish-count", "publish_ticked"),
        [pager(found, page, "preview_faq", clip.id, size=_A_PAGE), off],
    )
    return Screen(
        blocks,
        buttons,
        on_reply=call("take_public_title", clip.id, page, *(entry.group.id for entry in shown)),
    )


@handles(message=True)
def take_public_title(turn: Turn, collection_id: int, page: int, *group_ids: int) -> Screen:
    edit = re.fullmatch(r"(\d{1,2})[.):]?\s+(.+)", turn.text, re.DOTALL)
    if not edit or not 1 <= int(edit[1]) <= len(group_ids):
        raise RefusedError("title-form")
    rename(turn.db, turn.person, group_ids[int(edit[1]) - 1], edit[2])
    return preview_faq(turn, collection_id, page)


@handles(tap=True)
def publish_ticked(turn: Turn, draft_id: int, ticks: int) -> Iterator[Screen]:
    words, (chosen, left_out) = turn.words, ticked_and_not(turn, draft_id, ticks)
    clip = publishing.publish(
        turn.db,
        chosen[0][0],
        {group_id: title for _, group_id, title in chosen},
        [item[1] for item in left_out],
    )
    found = publishing.public_entries(turn.db, clip)
    for message, for_description in (("for-pinned-comment", False), ("for-description", True)):
        text, count = publishing.pasteable(found, for_description=for_description)
        if count:
            yield say(words(message, count=count, total=len(found)), *copyable(text))
    yield say(
        words("published", link=turn.start_link(clip.public_token or "")),
        buttons=[[button(words("button-unpublish"), "unpublish", clip.id)]],
    )


@handles(tap=True)
def unpublish(turn: Turn, collection_id: int) -> Screen:
    publishing.unpublish(turn.db, collection_id)
    return say(turn.words("unpublished"))
