"""Fits the few numbers that turn a rank and a verdict into the chance that an answer fits."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from nlp.linear import Linear
from nlp.matching import Matcher, verified_chance
from nlp.text import normalise, script_of
from nlp.training.corpus import Clip, Example
from nlp.training.matching_heads import Day

# Weights of the rank's odds, the verdict and English, then a constant. These two are set from
# look-alikes, which are too rare among labelled comments for a fit to guard against.
_VETO = 0, 2, 0, 3.5
_CEILING = 0, 0.3, 0, 2.3
"""Only a very sure verdict reaches the chance that an automatic reply needs."""
_VETOED_BELOW = -0.5


def read_labelled(path: Path) -> list[Clip]:
    """Every other clip of a set in the scorer's format. The rest are left to measure on."""
    clips: dict[str, list[Example]] = {}
    for row in map(json.loads, filter(None, path.read_text(encoding="utf-8").split("\n"))):
        text = normalise(row["text"])
        example = Example(script_of(text), text, (row["label"],), tuple(row["groups"]), ())
        clips.setdefault(row["clip"], []).append(example)
    return [Clip(name, tuple(clips[name]), "real", True) for name in sorted(clips)[::2]]


def outcomes(days: Iterable[Day], matcher: Matcher) -> NDArray[np.floating]:
    """A row for each verified candidate: the opinions on it, and whether it fits."""
    return np.array(
        [
            (*found.opinions, found.candidate.answer in day.fitting[found.row])
            for day in days
            for found in matcher.verified(day.arrivals, day.answers, [()] * len(day.arrivals))
            if found.verdict is not None
        ]
    )


def fit_calibration(rows: NDArray[np.floating]) -> Linear:
    """Only the first of the three chances is fitted, and only where the veto is not at work."""
    rows = rows[rows[:, 1] > _VETOED_BELOW]

    def model(numbers: NDArray[np.floating]) -> Linear:
        fitted = np.array([numbers, _VETO, _CEILING])
        return Linear(fitted[:, :-1].T, fitted[:, -1])

    def surprise(numbers: NDArray[np.floating]) -> float:
        chances = verified_chance(model(numbers), rows[:, :-1])
        return -float(np.log(np.where(rows[:, -1], chances, 1 - chances) + 1e-3).mean())

    return model(minimize(surprise, [0.8, 0.3, 0, 0], method="Powell").x)
