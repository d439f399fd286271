"""Whom the owner's replies in a thread were meant for."""

from collections.abc import Sequence
from typing import NamedTuple


class Message(NamedTuple):
    published_at: float
    id: str
    author: str
    text: str
    by_owner: bool
    is_top: bool


def owner_replies(thread: Sequence[Message]) -> dict[str, Message]:
    """By the id of each viewer's message that has one.

    YouTube threads are flat. A reply that opens with a mention answers that viewer's messages so
    far. Any other answers the first comment or, once that has its reply, the latest message.
    """
    answered: dict[str, Message] = {}
    earlier: list[Message] = []
    for message in sorted(thread, key=lambda m: (not m.is_top, m.published_at, m.by_owner)):
        if not message.by_owner:
            earlier.append(message)
        elif earlier:
            top_is_open = earlier[0].is_top and earlier[0].id not in answered
            named = [asker for asker in earlier if _opens_with(message.text, mention(asker.author))]
            for asker in named or [earlier[0 if top_is_open else -1]]:
                answered.setdefault(asker.id, message)
    return answered


def mention(author: str | None) -> str:
    return f"@{author.lstrip('@')}" if author else ""


def without_mention(reply: str, author: str | None) -> str:
    name = mention(author)
    return reply.partition(name)[2].lstrip(" ,:\u200b\xa0") if _opens_with(reply, name) else reply


def _opens_with(text: str, name: str) -> bool:
    # YouTube's own apps put a zero-width space, and sometimes a second @, before a mention.
    text = text.lstrip("\u200b\xa0 ").replace("@@", "@", 1)
    follower = text[len(name) : len(name) + 1]
    return (
        bool(name) and text.startswith(name) and not (follower.isalnum() or follower in ("-", "_"))
    )
