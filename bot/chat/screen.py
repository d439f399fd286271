"""What a handler answers with. Nothing here knows how it is sent."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chat.markup import Html, without_markup


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    copies: str | None = None


Keyboard = Sequence[Sequence[Button | None]]


@dataclass(frozen=True)
class Screen:
    blocks: Sequence[str | None]
    """Joined by line breaks, and spread over several messages if need be."""
    buttons: Keyboard = ()
    subject: str | None = None
    """What /relabel, sent as a reply, applies to."""
    on_reply: str | None = None
    """The call that takes a reply to this message."""
    listens: bool = False
    """`on_reply` also takes the person's next plain message."""
    in_place: bool = False
    """It replaces the message whose button was tapped or, for a notice, its subject's last card."""
    picture: bytes | str | None = field(default=None, repr=False)
    document: tuple[str, bytes] | None = field(default=None, repr=False)
    """A file's name and content. The text is its caption."""
    refresh_menu: bool = False


@dataclass(frozen=True)
class NewButtons:
    """For the tapped message, whose text stays."""

    buttons: Keyboard = ()


def say(*blocks: str | None, buttons: Keyboard = (), in_place: bool = False) -> Screen:
    return Screen(blocks, buttons, in_place=in_place)


def prompt(*blocks: str | None, then: str) -> Screen:
    return Screen(blocks, on_reply=then, listens=True)


def button(label: str, action: str, *arguments: int | str) -> Button:
    data = ":".join([action, *(str(int(a)) if isinstance(a, int) else a for a in arguments)])
    return Button(without_markup(label) if isinstance(label, Html) else label, data)


def call(action: str, *arguments: int | str | None) -> str:
    """Kept in the database, so unlike a button's it may be long."""
    return json.dumps([action, *arguments])


def in_rows(buttons: Iterable[Button | None], width: int) -> list[list[Button]]:
    found = [item for item in buttons if item]
    return [found[start : start + width] for start in range(0, len(found), width)]
