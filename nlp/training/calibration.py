"""Fits the few numbers that turn a rank and a verdict into the chance that an answer fits."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from nlp.linear import Linear
from nlp.matching import Matcher, verified_chance
from nlp.text import normalise, script_of
from nlp.training.corpus import Clip, Example
from nlp.training.matching_heads import Day


def read_labelled(path: Path) -> list[Clip]:
    """Every other clip of a set in the scorer's format. The rest are left to measure on."""
    clips: dict[str, list[Example]] = {}
    for row in map(json.loads, filter(None, path.read_text(encoding="utf-8").split("\n"))):
        text = normalise(row["text"])
        example = Example(script_of(text), text, (row["label"],), tuple(row["groups"]), ())
        clips.setdefault(row["clip"], []).append(example)
    return [Clip(name, tuple(clips[name]), "real", True) for name in sorted(clips)[::2]]


def outcomes(days: Iterable[Day], matcher: Matcher) -> NDArray[np.floating]:
    """A row for each verified candidate: its odds, its verdict, and whether it fits."""
    return np.array(
        [
            (found.odds, found.verdict, found.candidate.answer in day.fitting[found.row])
            for day in days
            for found in matcher.verified(day.arrivals, day.answers, [()] * len(day.arrivals))
            if found.verdict is not None
        ]
    )


def fit_calibration(sets: Sequence[NDArray[np.floating]]) -> Linear:
    """Each set of outcomes counts the same. The second chance rests on the verdict alone."""

    def model(numbers: NDArray[np.floating]) -> Linear:
        return Linear(np.array([[numbers[0], 0], numbers[1:3]]), numbers[3:])

    def surprise(numbers: NDArray[np.floating]) -> float:
        chances = (verified_chance(model(numbers), rows[:, :2]) for rows in sets)
        return -sum(
            float(np.log(np.where(rows[:, 2], chance, 1 - chance) + 1e-4).mean())
            for rows, chance in zip(sets, chances, strict=True)
        )

    return model(minimize(surprise, [0.6, 0.5, 1, 0, 1], method="Powell").x)
