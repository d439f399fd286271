"""Telegram's HTML. Anything that is not `Html` is somebody's text, and is escaped."""

import html
import re
import textwrap

BLOCK_CHARACTERS = 1800
"""Even if all are emoji, which count twice, a block fits in one message."""
_TAG = re.compile(r"<[^>]+>")


class Html(str):
    __slots__ = ()


def escaped(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def joined(*parts: str | None, by: str = " · ") -> Html:
    return Html(by.join(escaped(part) for part in parts if part))


def shortened(text: str, length: int) -> str:
    """On one line."""
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def bold(text: str) -> Html:
    return Html(f"<b>{escaped(text)}</b>")


def italic(text: str) -> Html:
    return Html(f"<i>{escaped(text)}</i>")


def code(text: str) -> Html:
    return Html(f"<code>{escaped(text)}</code>")


def link(text: str, address: str | None) -> Html:
    return (
        Html(f'<a href="{html.escape(address)}">{escaped(text)}</a>') if address else escaped(text)
    )


def quoted(text: str, length: int = BLOCK_CHARACTERS) -> Html:
    return _inside("blockquote", text if len(text) <= length else f"{text[: length - 1]}…")


def quoted_in_full(text: str) -> list[Html]:
    return [_inside("blockquote", piece) for piece in _pieces(text)]


def copyable(text: str) -> list[Html]:
    """A tap copies each piece."""
    return [
        _inside("pre", piece)
        for piece in _pieces(
            text, 4000 if len(text) == visible_length(escaped(text)) else BLOCK_CHARACTERS
        )
    ]


def visible_length(text: Html) -> int:
    """As Telegram counts it: after parsing, in UTF-16 units."""
    return len(without_markup(text).encode("utf-16-le")) // 2


def without_markup(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


def _inside(tag: str, text: str) -> Html:
    return Html(f"<{tag}>{escaped(text.strip() or '…')}</{tag}>")


def _pieces(text: str, length: int = BLOCK_CHARACTERS) -> list[str]:
    return textwrap.wrap(text, length, expand_tabs=False, replace_whitespace=False) or [""]
