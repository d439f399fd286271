"""The models that can be gone back to."""

from datetime import UTC, datetime

from bot.chat.actions import handles
from bot.chat.markup import joined
from bot.chat.screen import Screen, button, in_rows, say
from bot.chat.turn import Turn
from faq_store import model_versions, preferences


@handles(tap=True)
def show_versions(turn: Turn) -> Screen:
    words, active = turn.words, preferences.ACTIVE_MODEL.get(turn.db)
    lines = {
        version.id: words(
            "version-line",
            version=version.id,
            count=version.examples,
            date=f"{datetime.fromtimestamp(version.trained_at, UTC):%Y-%m-%d}",
        )
        for version in model_versions.every(turn.db)
    } | {0: words("version-shipped")}
    choices = (
        button(words("button-use-version", version=number), "use_version", number)
        for number in lines
        if number != active
    )
    shown = [
        joined("▶" if number == active else "•", line, by=" ") for number, line in lines.items()
    ]
    return say(
        *shown,
        buttons=[
            *in_rows(choices, 3),
            [button(words("button-training-rows"), "ask_for_training_rows")],
        ],
    )
