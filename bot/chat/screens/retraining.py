"""How a retraining went, for the chat and the command line alike."""

from collections.abc import Mapping

from bot.chat.catalogue import Words
from bot.chat.markup import Html, bold, joined
from jobs.learning.retraining import Retrained
from jobs.learning.scores import LabelScore

_UNSEEN = LabelScore(0, 0, 0, 0)


def retraining_lines(words: Words, names: Mapping[str, str], result: Retrained) -> list[Html]:
    trial = result.trial
    lines = [
        words("retrained", version=result.version, count=trial.examples)
        if result.version
        else words("retrained-kept")
    ]
    if not trial.comparison:
        return [*lines, words("too-few-to-tell")]
    old, new = trial.comparison
    lines.append(words("scores-title", count=new.macro.examples))
    for key, after in new.by_label.items():
        before = old.by_label.get(key, _UNSEEN)
        changes = {
            name: f"{getattr(before, name):.2f} → {getattr(after, name):.2f}"
            for name in ("precision", "recall", "f1")
        }
        if after.examples:
            lines.append(
                joined(
                    bold(f"{names.get(key, key)} ({after.examples})"),
                    words("scores-line", **changes),
                    by="\n",
                )
            )
    return lines
