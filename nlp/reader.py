"""The default classifier: finds a comment's questions and labels them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit, softmax

from nlp.clauses import passages
from nlp.encoder.architecture import WIDTH
from nlp.features import meaning_and_spelling
from nlp.flags import Flag
from nlp.labels import OTHER, STARTER_LABELS
from nlp.lessons import Evidence, Lessons, fit_lessons
from nlp.linear import Linear
from nlp.protocols import Encoder, Question, Vectors
from nlp.spotter import Spotted, Spotter

_SECOND_QUESTION = 0.8


@dataclass(frozen=True)
class Part:
    question: Question
    label: str


@dataclass(frozen=True)
class Reading:
    label: str
    confidence: float
    parts: tuple[Part, ...]
    """The questions asked, the main one first; none for `other`."""
    flags: frozenset[Flag] = frozenset()
    sensitive: bool = False
    """May be about health or harm. It errs towards caution, and holds a reply back."""


class _Verdict(NamedTuple):
    label: str
    confidence: float
    topic: str
    """The likeliest label that asks something."""
    asks: float


def asking_features(spotted: NDArray[np.floating], scores: NDArray[np.floating]) -> Vectors:
    """How sure the first pass and the labeller each are that something is asked."""
    return np.stack([logit(spotted.clip(1e-4, 1 - 1e-4)), scores[:, -1]], axis=1, dtype=np.float32)


@dataclass(frozen=True)
class Reader:
    encoder: Encoder
    spotter: Spotter
    labeller: Linear
    """Scores each topic, and last whether anything is asked."""
    asking: Linear
    lessons: Lessons | None = None
    retired: Collection[str] = ()

    def read(self, texts: Sequence[str], known_questions: Collection[int] = ()) -> list[Reading]:
        """Texts at the positions `known_questions` get a part even when labelled `other`."""
        if not texts:
            return []
        spots = self.spotter.spot(texts)
        found = self._parts(texts, spots, _worth_encoding(spots))
        verdicts = self._verdicts(
            self.lessons.revise(_evidence(texts, spots, found))
            if self.lessons
            else _starter_chances(spots, found),
            self.lessons,
        )
        wanted = {*known_questions, *(row for row, v in enumerate(verdicts) if v.label != OTHER)}
        found |= self._parts(texts, spots, sorted(wanted - found.keys()))
        readings = []
        for row, verdict in enumerate(verdicts):
            parts: list[Part] = []
            if row in wanted:
                main, *parts = (part for part, _ in found[row])
                parts.insert(0, Part(replace(main.question, asks=verdict.asks), verdict.topic))
            readings.append(Reading(verdict.label, verdict.confidence, tuple(parts)))
        return readings

    def classify(self, texts: Sequence[str]) -> list[str]:
        return self.decide(self.evidence(texts), self.lessons)

    def fitted(self, texts: Sequence[str], labels: Sequence[str]) -> "Reader":
        return replace(self, lessons=fit_lessons(self.evidence(texts), labels))

    def evidence(self, texts: Sequence[str]) -> Evidence:
        spots = self.spotter.spot(texts)
        return _evidence(texts, spots, self._parts(texts, spots, _worth_encoding(spots)))

    def decide(self, seen: Evidence, lessons: Lessons | None) -> list[str]:
        chances = lessons.revise(seen) if lessons else seen.prior
        return [verdict.label for verdict in self._verdicts(chances, lessons)]

    def _verdicts(self, chances: Vectors, lessons: Lessons | None) -> list[_Verdict]:
        labels = lessons.labels if lessons else STARTER_LABELS
        if self.retired:
            chances = _without(self.retired, labels, chances)
        other = labels.index(OTHER)
        asks = 1 - chances[:, other]
        topics = np.where(np.array(labels) == OTHER, -1, chances).argmax(1)
        return [
            _Verdict(
                labels[choice], float(chances[row, choice]), labels[topics[row]], float(asks[row])
            )
            for row, choice in enumerate(np.where(asks >= 0.5, topics, other))
        ]

    def _parts(
        self, texts: Sequence[str], spots: Sequence[Spotted], rows: Sequence[int]
    ) -> "_Found":
        if not rows:
            return {}
        places = [
            (row, texts[row][slice(*span)].strip()) for row in rows for span in spots[row].parts
        ]
        asked = [text for row in rows for text in passages(texts[row], spots[row].parts)]
        vectors = self.encoder.encode(asked)
        scores = self.labeller(meaning_and_spelling(asked, vectors))
        spotted = np.array([spots[row].chance for row, _ in places])
        asks = expit(self.asking(asking_features(spotted, scores)))[:, None]
        chances = np.hstack([asks * softmax(scores[:, :-1], axis=1), 1 - asks])
        topics = _without(self.retired, STARTER_LABELS, chances)[:, :-1].argmax(1)
        parts = [
            (
                Part(Question(text, focus, vector, 1 - float(chance[-1])), STARTER_LABELS[topic]),
                chance,
            )
            for (_, focus), text, vector, chance, topic in zip(
                places, asked, vectors, chances, topics, strict=True
            )
        ]
        bounds = pairwise(np.cumsum([0, *(len(spots[row].parts) for row in rows)]))
        return {row: _sure_ones(parts[a:b]) for row, (a, b) in zip(rows, bounds, strict=True)}


_Found = dict[int, list[tuple[Part, Vectors]]]
"""By the comment's position: its parts, each with its chances of the starter labels."""


def _worth_encoding(spots: Sequence[Spotted]) -> list[int]:
    return [row for row, spot in enumerate(spots) if spot.worth_encoding]


def _sure_ones(parts: list[tuple[Part, Vectors]]) -> list[tuple[Part, Vectors]]:
    enough = min(_SECOND_QUESTION, max(part.question.asks for part, _ in parts))
    return [(part, chances) for part, chances in parts if part.question.asks >= enough]


def _starter_chances(spots: Sequence[Spotted], found: _Found) -> Vectors:
    asks = np.array([[spot.chance / 2] for spot in spots], np.float32)
    topics = len(STARTER_LABELS) - 1
    chances = np.hstack([np.tile(asks / topics, topics), 1 - asks])
    for row, parts in found.items():
        chances[row] = parts[0][1]
    return chances


def _evidence(texts: Sequence[str], spots: Sequence[Spotted], found: _Found) -> Evidence:
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for row, parts in found.items():
        vectors[row] = parts[0][0].question.vector
    return Evidence(
        meaning_and_spelling(texts, vectors), _starter_chances(spots, found), STARTER_LABELS
    )


def _without(retired: Collection[str], labels: Sequence[str], chances: Vectors) -> Vectors:
    """A retired label's questions are still questions: its share goes to the other topics."""
    kept = np.array([label not in retired and label != OTHER for label in labels])
    other = np.array(labels) == OTHER
    topics = (chances + 1e-9) * kept
    asks = 1 - chances[:, other]
    return np.asarray(topics / topics.sum(1, keepdims=True) * asks + chances * other, np.float32)
