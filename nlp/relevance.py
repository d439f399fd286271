"""Whether a post found by keyword is about the keyword's subject. Starts by passing everything."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nlp.labels import IRRELEVANT
from nlp.lessons import Evidence, Lessons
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
        return self.lessons.revise(self.evidence(texts))[:, 0]

    def evidence(self, texts: Sequence[str]) -> Evidence:
        return Evidence(
            ngram_presence([clean_post(text) for text in texts], _BITS) * 2,
            np.tile(np.array([0.9, 0.1], np.float32), (len(texts), 1)),
            (RELEVANT, IRRELEVANT),
        )

    def decide(self, seen: Evidence, lessons: Lessons | None) -> list[str]:
        chances = lessons.revise(seen) if lessons else seen.prior
        return [RELEVANT if chance >= 0.5 else IRRELEVANT for chance in chances[:, 0]]
