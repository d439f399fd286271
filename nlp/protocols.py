"""What the program may assume of an encoder, a classifier, a grouper and a verifier."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Question:
    text: str
    """The asking part with the sentences round it; `vector` encodes this."""
    focus: str
    """The asking part alone."""
    vector: Vectors
    asks: float = 1.0
    """The chance that this wants an answer at all."""


@dataclass(frozen=True)
class Seed:
    """Questions that are already together: an existing group, or a newcomer alone."""

    questions: Sequence[Question]
    size: int = 1
    """`questions` may be a sample of a larger group."""
    fixed: bool = False
    """A person answered or arranged it, so it is never joined to another fixed seed."""
    apart_from: frozenset[int] = field(default_factory=frozenset)
    """Positions of seeds that a person has ruled out."""


class Pairing(NamedTuple):
    asked: str
    answered: str
    """An earlier question, which `answer` is known to fit."""
    answer: str


class Encoder(Protocol):
    @property
    def name(self) -> str:
        """Changes whenever the vectors would."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row for each normalised text."""


class Classifier(Protocol):
    def fitted(self, texts: Sequence[str], labels: Sequence[str]) -> "Classifier":
        """A new classifier that has learnt these examples."""

    def classify(self, texts: Sequence[str]) -> list[str]: ...


class Grouper(Protocol):
    def group(self, seeds: Sequence[Seed]) -> list[int]:
        """A number for each seed; those with the same number ask the same thing."""


class Verifier(Protocol):
    @property
    def name(self) -> str:
        """Changes whenever the verdicts would."""

    def verify(self, pairings: Sequence[Pairing]) -> Vectors:
        """For each, the log odds that the answer fits the question asked as well."""


class Networks(NamedTuple):
    encoder: Encoder
    verifier: Verifier


def vectors_of(questions: Sequence[Question]) -> Vectors:
    return np.array([question.vector for question in questions], np.float32)
