"""The second stage: the chance that two questions ask the same thing.

The encoder alone is fooled by look-alikes, so it is weighed with shared spelling and with the
ingredients, tools and kinds of ask that each question names.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from nlp.glossary import KINDS, read_glossary, terms_in
from nlp.lessons import Evidence, Lessons, fit_lessons
from nlp.linear import Linear
from nlp.ngrams import ngram_counts
from nlp.protocols import Question, Vectors, vectors_of
from nlp.text import script_of

RARITY_BITS = 17
_PAIRS_AT_ONCE = 8000
_LESSON_SCALE = 0.1
ENGLISH_PAIR = 3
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
        self.spelling = spelling([q.text for q in questions], rarity)
        self.focus_spelling = spelling([q.focus for q in questions], rarity)
        self.language = np.array([script_of(q.text) for q in questions])
        self.length = np.log([len(q.text.encode()) / 60 + 0.1 for q in questions])
        self.terms = list(map(_named, questions))

    def compare(self, left: Rows, right: Rows) -> Vectors:
        cosine = np.einsum("ij,ij->i", self.vectors[left], self.vectors[right])
        nearness = -np.log(1.005 - cosine) - 2.5
        one_language = self.language[left] == self.language[right]
        english = one_language & (self.language[left] == "en")
        spelt = [
            np.sqrt(m[left].multiply(m[right]).sum(1)) for m in (self.spelling, self.focus_spelling)
        ]
        lengths = np.sort([self.length[left], self.length[right]], axis=0)
        shared, conflict, one_sided = np.split(
            np.array(
                [
                    _compare_terms(self.terms[a], self.terms[b])
                    for a, b in zip(left.tolist(), right.tolist(), strict=True)
                ]
            ).T,
            3,
        )
        # In English the encoder needs no such help, and the stories round real questions mislead.
        aids = np.array([*spelt, *lengths, *shared, *one_sided]) * ~english
        columns = [nearness, cosine * 10 - 9, one_language, english, english * nearness]
        return np.array([*columns, *conflict, *aids], np.float32).T


def spelling(texts: Sequence[str], rarity: Linear) -> sparse.csr_array:
    """Unit-length rows of n-grams, weighted by how rare they are."""
    rows = ngram_counts(texts, RARITY_BITS)
    rows.data = rarity.weights[rows.indices].astype(np.float32)
    rows.data /= np.repeat(np.sqrt(rows.multiply(rows).sum(1)), np.diff(rows.indptr))
    return rows


_Named = frozenset[tuple[int, str, int]]
"""Kind, family and position of each glossary term."""


@lru_cache(20_000)
def _terms(text: str) -> _Named:
    glossary = read_glossary()
    return frozenset((KINDS.index(glossary[n].kind), glossary[n].family, n) for n in terms_in(text))


def _compare_terms(a: tuple[_Named, _Named], b: tuple[_Named, _Named]) -> list[int]:
    """By kind: both ask about one term; each asks about one that the other lacks; only one does."""
    shared = {kind for kind, *_ in (a[0] & b[1]) | (a[1] & b[0])}
    lacking = [
        {kind for kind, family, _ in asked if all(family != other for _, other, _ in named)}
        for asked, named in ((a[0], b[1]), (b[0], a[1]))
    ]
    conflict, one_sided = lacking[0] & lacking[1], lacking[0] ^ lacking[1]
    return [kind in found for found in (shared, conflict, one_sided) for kind in range(len(KINDS))]


class Agreement(Enum):
    SAME_TERMS = auto()
    SOME_DIFFER = auto()
    CONFLICT = auto()
    """Each asks about a food or tool that the other does not name."""


def agreement(a: Question, b: Question) -> Agreement:
    first, second = _named(a), _named(b)
    extra = [
        {KINDS[kind] for kind, *_ in asked - named}
        for asked, named in ((first[0], second[1]), (second[0], first[1]))
    ]
    if extra[0] & extra[1] & {"food", "tool"}:
        return Agreement.CONFLICT
    return Agreement.SOME_DIFFER if any(extra) else Agreement.SAME_TERMS


def _named(question: Question) -> tuple[_Named, _Named]:
    """What it asks about, and all that it mentions."""
    return _terms(question.focus) or _terms(question.text), _terms(question.text)
