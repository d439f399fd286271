"""Publishing a preview, which gives text to paste and a link for viewers."""

import re
from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import copyable
from bot.chat.screen import Screen, button, say
from bot.chat.screens.downloads import faq_file
from bot.chat.screens.publishing import preview_faq
from bot.chat.screens.ticklist import ticked_and_not
from bot.chat.turn import Turn
from jobs.curation.arranging import rename
from jobs.errors import RefusedError
from jobs.publishing import faq as publishing


@handles(message=True)
def take_public_title(turn: Turn, collection_id: int, page: int, *group_ids: int) -> Screen:
    edit = re.fullmatch(r"(\d{1,2})[.):]?\s+(.+)", turn.text, re.DOTALL)
    if not edit or not 1 <= int(edit[1]) <= len(group_ids):
        raise RefusedError("title-form")
    rename(turn.db, turn.person, group_ids[int(edit[1]) - 1], edit[2])
    return preview_faq(turn, collection_id, page)


@handles(tap=True)
def publish_ticked(turn: Turn, draft_id: int, ticks: int) -> Iterator[Screen]:
    words, sides = turn.words, ticked_and_not(turn, draft_id, ticks)
    ticked, unticked = ([publishing.Previewed(*item[1]) for item in side] for side in sides)
    clip = publishing.publish(turn.db, turn.person, sides[0][0][0], ticked, unticked)
    found = publishing.public_entries(turn.db, clip)
    for message, for_description in (("for-pinned-comment", False), ("for-description", True)):
        text, count = publishing.pasteable(found, for_description=for_description)
        if count:
            yield say(words(message, count=count, total=len(found)), *copyable(text))
    yield faq_file(turn, clip, found)
    yield say(
        words("published", link=turn.start_link(clip.public_token or "")),
        buttons=[[button(words("button-unpublish"), "unpublish", clip.id)]],
    )


@handles(tap=True)
def unpublish(turn: Turn, collection_id: int) -> Screen:
    publishing.unpublish(turn.db, collection_id)
    return say(turn.words("unpublished"))
