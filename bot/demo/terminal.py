"""Shows the bot's messages in a terminal, with their buttons numbered."""

import re

import click

from bot.chat.markup import without_markup
from bot.demo.telegram import Json, Shown

Numbered = tuple[Shown, Json]


def show(message: Shown, buttons: list[Numbered]) -> None:
    """Adds the message's buttons to `buttons`, where a button's number is its position."""
    text = re.sub(
        r"<(blockquote|pre)>(.*?)</\1>",
        lambda m: "┃ " + m[2].replace("\n", "\n┃ "),
        message.html,
        flags=re.DOTALL,
    )
    text = re.sub(r"<b>(.*?)</b>", lambda m: click.style(m[1], bold=True), text, flags=re.DOTALL)
    attached = "(a picture) " if message.photo else "(a file) " if message.document else ""
    click.echo("\n" + attached + without_markup(text))
    for row in message.rows:
        labels = []
        for button in row:
            if "callback_data" in button:
                buttons.append((message, button))
                labels.append(click.style(f"[{len(buttons)}] ", fg="cyan") + button["text"])
        if labels:
            click.echo("  " + "   ".join(labels))


def narrate(text: str) -> None:
    click.secho(f"\n{text}", fg="yellow")
