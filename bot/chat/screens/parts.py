"""Pieces that many screens share."""

from collections.abc import Sequence

from bot.chat.markup import Html, joined, link, shortened
from bot.chat.screen import Button, button
from bot.chat.screens.places import place_of
from bot.chat.turn import Turn
from faq_store import collections
from faq_store.actions import Action
from faq_store.collections import Kind
from faq_store.comments import Comment, Source
from jobs.errors import existing
from jobs.platforms.registry import comment_link

PAGE = 8
BUTTON_CHARACTERS, TITLE_CHARACTERS, LINE_CHARACTERS = 40, 70, 160


def window(page: int, size: int = PAGE) -> tuple[int, int]:
    """A limit and an offset. The one extra row shows that there is a next page."""
    return size + 1, max(page, 0) * size


def pager(
    found: Sequence[object], page: int, action: str, *arguments: int | str, size: int = PAGE
) -> list[Button | None]:
    return [
        button("◀", action, *arguments, page - 1) if page > 0 else None,
        button("▶", action, *arguments, page + 1) if len(found) > size else None,
    ]


def clip_title(turn: Turn, collection_id: int) -> str:
    return shortened(
        turn.words.title(existing(collections.get(turn.db, collection_id))), TITLE_CHARACTERS
    )


def label_name(turn: Turn, key: str) -> str:
    return turn.words.label_names(turn.db).get(key, key)


def language_name(turn: Turn, language: str) -> str:
    return turn.words.language_name(language)


def address_of(turn: Turn, comment: Comment) -> str | None:
    if comment.source == Source.VIEWER:
        return None
    clip = existing(collections.get(turn.db, comment.collection_id))
    return comment_link(turn.install, clip, comment.source_id)


def address_of_action(turn: Turn, action: Action) -> str | None:
    """Of its comment, which may have left."""
    clip = collections.by_key(turn.db, Kind.CLIP, action.clip, action.platform)
    return comment_link(turn.install, clip, action.target) if clip else None


def whereabouts(turn: Turn, comment: Comment) -> Html:
    """The clip and its channel, which YouTube wants on any screen that replies."""
    clip = existing(collections.get(turn.db, comment.collection_id))
    channel = clip.channel_title and shortened(clip.channel_title, BUTTON_CHARACTERS)
    return joined(place_of(turn, clip), clip_title(turn, clip.id), channel)


def byline(turn: Turn, comment: Comment) -> Html:
    author = comment.author and shortened(comment.author, BUTTON_CHARACTERS)
    asked_here = turn.words("asked-in-bot") if comment.source == Source.VIEWER else None
    return joined(link(f"#{comment.id}", address_of(turn, comment)), author, asked_here)
