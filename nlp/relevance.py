"""Whether a post found by keyword is about the keyword's subject. Starts by passing everything."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from nlp.labels import IRRELEVANT
from nlp.lessons import Lessons, fit_lessons
from nlp.ngrams import ngram_presence
from nlp.posts import clean_post
from nlp.protocols import Vectors

RELEVANT = "relevant"
_BITS = 16


@dataclass(frozen=True)
class RelevanceFilter:
    lessons: Lessons | None = None

    def chances(self, texts: Sequence[str]) -> Vectors:
        """Of each being relevant."""
        if not self.lessons:
            return np.ones(len(texts), np.float32)
        return self.lessons.revise(_features(texts), _prior(len(texts)))[:, 0]

    def classify(self, texts: Sequence[str]) -> list[str]:
        return [RELEVANT if chance >= 0.5 else IRRELEVANT for chance in self.chances(texts)]

    def fitted(
        self, texts: Sequence[str], labels: Sequence[str], unlabelled: Sequence[str] = ()
    ) -> "RelevanceFilter":
        texts = [*texts, *unlabelled]
        known = (RELEVANT, IRRELEVANT)
        return RelevanceFilter(fit_lessons(_features(texts), known, _prior(len(texts)), labels))


def _features(texts: Sequence[str]) -> sparse.csr_array:
    return ngram_presence([clean_post(text) for text in texts], _BITS) * 2


def _prior(count: int) -> Vectors:
    return np.tile(np.array([0.9, 0.1], np.float32), (count, 1))
