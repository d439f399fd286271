"""/retrain, and going back to an earlier model."""

from collections.abc import Iterator
from datetime import UTC, datetime

from bot.chat.actions import handles
from bot.chat.markup import joined
from bot.chat.screen import Screen, button, in_rows, say
from bot.chat.screens.retraining import retraining_lines
from bot.chat.turn import Turn
from faq_store import model_versions, preferences
from jobs.learning import retraining


@handles(command="retrain", tap=True, at_most_once=True)
def retrain(turn: Turn) -> Iterator[Screen]:
    words = turn.words
    yield say(words("retraining"))
    result, names = retraining.retrain(turn.install), words.label_names(turn.db)
    yield say(
        *retraining_lines(words, names, result),
        buttons=[[button(words("button-versions"), "show_versions")]],
    )
    if comparison := result.trial.comparison:
        from jobs.reports.charts import confusion_matrix

        scores = comparison.after
        sides = words.plain("confusion-true"), words.plain("confusion-predicted")
        labels = [names.get(key, key) for key in scores.by_label]
        yield Screen(
            [words("confusion-title")],
            picture=confusion_matrix(
                words.plain("confusion-title"), labels, scores.confusion, sides
            ),
        )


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


@handles(tap=True)
def use_version(turn: Turn, version_id: int) -> Screen:
    retraining.use_version(turn.install, version_id)
    return say(turn.words("version-in-use", version=version_id), in_place=True)
