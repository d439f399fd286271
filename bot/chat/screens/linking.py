"""Which posts are the same clip: the bot's proposals, and one clip's links."""

from datetime import UTC, datetime

from bot.chat.actions import handles
from bot.chat.markup import Html, bold, joined, link, shortened
from bot.chat.screen import Screen, button, call, say
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, TITLE_CHARACTERS, clip_title
from bot.chat.screens.places import place_of, placed_title
from bot.chat.screens.ticklist import keep_draft, ticklist
from bot.chat.turn import Turn
from faq_store import collections, links
from faq_store.collections import Collection, Kind
from jobs.errors import existing

_AT_ONCE, _SEARCHED = 8, 200


@handles(tap=True)
def same_clips(turn: Turn) -> Screen:
    words, db = turn.words, turn.db
    if not (pairs := links.proposed(db, _AT_ONCE)):
        return say(words("no-same-clips"))
    blocks: list[str] = [words("same-clips-title")]
    for number, pair in enumerate(pairs, 1):
        one, other = (existing(collections.get(db, clip_id)) for clip_id in pair)
        blocks += [
            "",
            joined(bold(f"{number}."), _described(turn, one), by=" "),
            _described(turn, other),
        ]
    items = [(clip_title(turn, pair[0]), pair, True) for pair in pairs]
    none = button(words("button-none-same"), "link_clips", keep_draft(turn, {"values": pairs}), 0)
    return Screen(blocks, ticklist(turn, items, ("button-link-count", "link_clips"), [[none]]))


@handles(tap=True, message=True)
def show_links(turn: Turn, collection_id: int) -> Screen:
    """What was typed narrows the list of clips to link it with."""
    words, clip = turn.words, existing(collections.get(turn.db, collection_id))
    family = links.family(turn.db, clip.id)
    others = [
        other
        for other in collections.matching(turn.db, turn.text, _SEARCHED)
        if other.kind == Kind.CLIP and other not in family
    ]
    others.sort(key=lambda other: (other.platform == clip.platform, _apart(clip, other)))
    linked = family if clip.link else []
    rows = [
        *(
            [button(words("button-unlink", title=_named(turn, c)), "unlink_clip", c.id)]
            for c in linked
        ),
        *([button(_named(turn, other), "link_two", clip.id, other.id)] for other in others[:PAGE]),
        [button(words("button-more-same-clips"), "same_clips")] * len(links.proposed(turn.db, 1)),
    ]
    blocks = [words("linked-with"), *(_described(turn, c) for c in linked), ""] if linked else []
    return Screen(
        [*blocks, words("pick-same-clip", clip=clip_title(turn, clip.id))],
        rows,
        on_reply=call("show_links", clip.id),
    )


def linked_screen(turn: Turn, change_id: int | None, text: str) -> Screen:
    words = turn.words
    choices = [
        button(words("button-undo"), "undo_tap", change_id) if change_id else None,
        button(words("button-more-same-clips"), "same_clips")
        if links.proposed(turn.db, 1)
        else None,
    ]
    return say(text, buttons=[choices], in_place=True)


def _named(turn: Turn, clip: Collection) -> str:
    return shortened(placed_title(turn, clip), BUTTON_CHARACTERS)


def _described(turn: Turn, clip: Collection) -> Html:
    day = datetime.fromtimestamp(clip.posted_at, UTC).date() if clip.posted_at else None
    title = link(shortened(clip.title, TITLE_CHARACTERS), clip.address or None)
    channel = shortened(clip.channel_title, BUTTON_CHARACTERS) if clip.channel_title else None
    return joined(place_of(turn, clip), title, channel, day.isoformat() if day else None)


def _apart(one: Collection, other: Collection) -> float:
    return abs((one.posted_at or 0) - (other.posted_at or 0))
