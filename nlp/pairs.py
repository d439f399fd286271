"""The chance that two questions ask the same thing, cheap enough to give for every near pair.

In Thai and Korean the encoder is weighed with shared spelling, and with the ingredients, tools and
kinds of ask that each question names. In English that adds nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from nlp.glossary import KINDS, read_glossary, terms_in
from nlp.lessons import Evidence, Lessons, fit_lessons
from nlp.linear import Linear
from nlp.ngrams import ngram_counts
from nlp.protocols import Question, Vectors, vectors_of
from nlp.text import Script, script_of

RARITY_BITS = 17
_PAIRS_AT_ONCE = 8000
_LESSON_SCALE = 0.1
ENGLISH_PAIR = 3
"""The feature that says that both questions are in English."""
_AIDS = 4 + 3 * len(KINDS)
Rows = NDArray[np.intp]
Judged = tuple[Question, Question, bool]


@dataclass(frozen=True)
class PairJudge:
    rarity: Linear
    """Each n-gram's inverse frequency in the corpus."""
    model: Linear
    lessons: Lessons | None = None

    def chances(self, questions: Sequence[Question], left: Rows, right: Rows) -> Vectors:
        """For each pair of positions in `questions`."""
        return self.chances_from(self.features(questions, left, right))

    def chances_from(self, features: Vectors) -> Vectors:
        if self.lessons:
            return self.lessons.revise(self._evidence(features))[:, 0]
        return np.asarray(expit(self.model(features)))

    def against(self, question: Question, others: Sequence[Question]) -> list[float]:
        right = np.arange(1, len(others) + 1)
        return list(map(float, self.chances([question, *others], np.zeros_like(right), right)))

    def fitted(self, judged: Sequence[Judged]) -> "PairJudge":
        seen = self._evidence(self._judged_features(judged))
        verdicts = ["same" if same else "different" for *_, same in judged]
        return replace(self, lessons=fit_lessons(seen, verdicts))

    def surprise(self, judged: Sequence[Judged]) -> float:
        """Mean log loss."""
        chances = self.chances_from(self._judged_features(judged))
        return float(
            -np.log(np.where([same for *_, same in judged], chances, 1 - chances) + 1e-6).mean()
        )

    def features(self, questions: Sequence[Question], left: Rows, right: Rows) -> Vectors:
        used, positions = np.unique([left, right], return_inverse=True)
        if not len(used):
            return np.zeros((0, len(self.model.weights)), np.float32)
        profile = _Profile([questions[row] for row in used], self.rarity)
        slices = np.array_split(positions.reshape(2, -1), len(left) // _PAIRS_AT_ONCE + 1, axis=1)
        return np.vstack([profile.compare(*pairs) for pairs in slices])

    def _evidence(self, features: Vectors) -> Evidence:
        same = expit(self.model(features))
        return Evidence(
            sparse.csr_array(features * np.float32(_LESSON_SCALE)),
            np.stack([same, 1 - same], axis=1),
            ("same", "different"),
        )

    def _judged_features(self, judged: Sequence[Judged]) -> Vectors:
        left = 2 * np.arange(len(judged))
        return self.features(
            [question for a, b, _ in judged for question in (a, b)], left, left + 1
        )


class _Profile:
    def __init__(self, questions: Sequence[Question], rarity: Linear) -> None:
        self.vectors = vectors_of(questions)
        self.script = np.array([script_of(q.text) for q in questions])
        self.questions, self.rarity = questions, rarity

    def compare(self, left: Rows, right: Rows) -> Vectors:
        cosine = np.einsum("ij,ij->i", self.vectors[left], self.vectors[right])
        nearness = -np.log(1.005 - cosine) - 2.5
        one_script = self.script[left] == self.script[right]
        english = one_script & (self.script[left] == Script.OTHER)
        aids = np.zeros((_AIDS, len(left)))
        if not english.all():
            aids[:, ~english] = self._aids(left[~english], right[~english])
        columns = [nearness, cosine * 10 - 9, one_script, english, english * nearness]
        return np.array([*columns, *aids], np.float32).T

    def _aids(self, left: Rows, right: Rows) -> NDArray[np.floating]:
        spelt = [np.sqrt(rows[left].multiply(rows[right]).sum(1)) for rows in self._spellings]
        lengths = np.sort([self._lengths[left], self._lengths[right]], axis=0)
        pairs = zip(left.tolist(), right.tolist(), strict=True)
        terms = np.array([_compare_terms(self._terms[a], self._terms[b]) for a, b in pairs])
        return np.vstack([*spelt, lengths, terms.T])

    @cached_property
    def _spellings(self) -> list[sparse.csr_array]:
        texts = [q.text for q in self.questions], [q.focus for q in self.questions]
        return [spelling(side, self.rarity) for side in texts]

    @cached_property
    def _lengths(self) -> NDArray[np.floating]:
        return np.asarray(np.log([len(q.text.encode()) / 60 + 0.1 for q in self.questions]))

    @cached_property
    def _terms(self) -> "list[_Terms]":
        return list(map(_terms_of, self.questions))


def spelling(texts: Sequence[str], rarity: Linear) -> sparse.csr_array:
    """Unit-length rows of n-grams, weighted by how rare they are."""
    rows = ngram_counts(texts, RARITY_BITS)
    rows.data = rarity.weights[rows.indices].astype(np.float32)
    rows.data /= np.repeat(np.sqrt(rows.multiply(rows).sum(1)), np.diff(rows.indptr))
    return rows


class _Terms(NamedTuple):
    """Positions in the glossary."""

    asked_about: frozenset[int]
    mentioned: frozenset[int]


def _terms_of(question: Question) -> _Terms:
    return _Terms(terms_in(question.focus) or terms_in(question.text), terms_in(question.text))


@lru_cache(20_000)
def _compare_terms(a: _Terms, b: _Terms) -> list[bool]:
    """By kind: both ask about one term; each asks about one that the other lacks; only one does."""
    glossary = read_glossary()

    def lacking(asking: _Terms, other: _Terms) -> set[str]:
        families = {glossary[n].family for n in other.mentioned}
        return {glossary[n].kind for n in asking.asked_about if glossary[n].family not in families}

    shared = {glossary[n].kind for n in a.asked_about & b.mentioned | a.mentioned & b.asked_about}
    conflict, one_sided = lacking(a, b) & lacking(b, a), lacking(a, b) ^ lacking(b, a)
    return [kind in found for found in (shared, conflict, one_sided) for kind in KINDS]
