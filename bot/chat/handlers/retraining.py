"""/retrain, and going back to an earlier model."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.screen import Screen, button, say
from bot.chat.screens.retraining import retraining_lines
from bot.chat.turn import Turn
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
def use_version(turn: Turn, version_id: int) -> Screen:
    retraining.use_version(turn.install, version_id)
    return say(turn.words("version-in-use", version=version_id), in_place=True)
