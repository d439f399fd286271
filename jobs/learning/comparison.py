"""Whether a candidate labels as well as the model in use, by cross-validation.

Each label is guessed by a candidate fitted without it, so every label is both a test and, in the
candidate that is kept, a lesson. The model in use stands on the guesses from its own trial.
"""

from collections.abc import Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from jobs.learning.guesses import Guesses, mark_of
from jobs.learning.scores import Scores, score
from nlp.lessons import Evidence, Lessons, Teachable, fit_lessons

FEWEST_TO_TELL = 10
_ENOUGH_TO_TELL = 1000
_FOLDS = 5
_FITS_AT_ONCE = 2


class Comparison(NamedTuple):
    before: Scores
    after: Scores

    @property
    def is_no_worse(self) -> bool:
        """In labels right, and in F1 over the labels that one comment cannot swing."""
        f1_gain = sum(
            after.f1 - self.before.by_label[label].f1
            for label, after in self.after.by_label.items()
            if after.examples >= FEWEST_TO_TELL
        )
        return self.after.right >= self.before.right and f1_gain >= -1e-9


@dataclass(frozen=True)
class Outcome:
    """The lessons to use from now on, with their guesses."""

    lessons: Lessons | None
    guesses: Guesses
    comparison: Comparison | None
    """None when there are too few labels to tell."""


def fold_of(text: str) -> int:
    """Duplicates share a fold, and a text keeps its fold from one retraining to the next."""
    return mark_of(text) % _FOLDS


def best_lessons(
    model: Teachable,
    its_guesses: Guesses,
    labelled: Sequence[tuple[str, str]],
    unlabelled: Sequence[str],
    withdrawn: Set[int],
) -> Outcome:
    """`unlabelled` texts hold the candidate steady where nobody has corrected the model.

    Lessons drawn from a `withdrawn` label go, whatever their score: no label is left to show the
    harm that they do. The candidate then stands against the shipped model.
    """
    if not labelled:
        return Outcome(None, {}, None)
    texts, labels = zip(*labelled, strict=True)
    seen, marks = model.evidence([*texts, *unlabelled]), list(map(mark_of, texts))
    in_use = model.lessons
    if not (withdrawn - set(marks)).isdisjoint(its_guesses):
        in_use, its_guesses = None, {}
    # A fit to each core is twice as fast as BLAS's own threads on each fit.
    with threadpool_limits(1), ThreadPoolExecutor(_FITS_AT_ONCE) as cores:
        lessons = cores.submit(fit_lessons, seen, labels)
        folds = cores.map(partial(_guess_held_back, model, seen, labels), _folds_to_test(texts))
        after = {row: guess for fold in folds for row, guess in fold.items()}
    today = model.decide(seen, in_use)
    tested = [
        (labels[row], before, guess)
        for row, guess in after.items()
        if (before := its_guesses.get(marks[row], today[row]))
    ]
    comparison = None
    if len(tested) >= FEWEST_TO_TELL:
        true, theirs, ours = zip(*tested, strict=True)
        comparison = Comparison(score(true, theirs), score(true, ours))
        if not comparison.is_no_worse:
            return Outcome(in_use, its_guesses, comparison)
    guesses = {mark: after.get(row) for row, mark in enumerate(marks)}
    return Outcome(lessons.result(), guesses, comparison)


def _folds_to_test(texts: Sequence[str]) -> list[list[int]]:
    """The rows of each. With thousands of labels, one fold says enough."""
    folds: list[list[int]] = []
    for fold in sorted(set(map(fold_of, texts))):
        if sum(map(len, folds)) < _ENOUGH_TO_TELL:
            folds.append([row for row, text in enumerate(texts) if fold_of(text) == fold])
    return folds


def _guess_held_back(
    model: Teachable, seen: Evidence, labels: Sequence[str], held_back: Sequence[int]
) -> dict[int, str]:
    rest = sorted(set(range(len(seen))) - set(held_back))
    taught = [labels[row] for row in rest if row < len(labels)]
    lessons = fit_lessons(seen.only(rest), taught) if taught else None
    return dict(zip(held_back, model.decide(seen.only(held_back), lessons), strict=True))
