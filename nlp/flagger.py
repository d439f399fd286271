"""Finds each comment's flags. N-grams pick the stretches that are worth the encoder's time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from nlp.clauses import clauses, windows
from nlp.encoder.architecture import WIDTH
from nlp.features import BITS, meaning_and_spelling
from nlp.flags import NO_FLAG, Flag
from nlp.lessons import Evidence, Lessons
from nlp.linear import Linear
from nlp.ngrams import ngram_presence
from nlp.protocols import Encoder, Vectors

CLASSES = (*map(str, Flag), NO_FLAG)
_BODILY = [CLASSES.index(Flag.HARM), CLASSES.index(Flag.HEALTH)]
_WORTH_ENCODING, _TELLING = 0.2, 0.4
_SENSITIVE = 0.09
# For each flag. A false alarm wakes the owner, so harm needs more.
_RAISED = np.array([0.4, 0.3, 0.3, 0.2, 0.35])
_MOST_WINDOWS = 8


@dataclass(frozen=True)
class Flagging:
    flags: frozenset[Flag] = frozenset()
    sensitive: bool = False


@dataclass(frozen=True)
class Flagger:
    encoder: Encoder
    first_pass: Linear
    model: Linear
    lessons: Lessons | None = None

    def flag(self, texts: Sequence[str], closely: Collection[int] = ()) -> list[Flagging]:
        """The texts at the positions `closely` may get a reply, so none of them is passed over."""
        owners, seen = self._windows(texts, closely)
        chances = self.lessons.revise(seen) if self.lessons else seen.prior
        # What people teach can add to the caution, and never takes from it.
        bodily = np.maximum(*(found[:, _BODILY].sum(1) for found in (chances, seen.prior)))
        flaggings = [Flagging()] * len(texts)
        for owner, name, chance in zip(owners, _named(chances), bodily, strict=True):
            earlier = flaggings[owner]
            flaggings[owner] = Flagging(
                earlier.flags if name == NO_FLAG else earlier.flags | {Flag(name)},
                earlier.sensitive or bool(chance >= _SENSITIVE),
            )
        return flaggings

    def evidence(self, texts: Sequence[str]) -> Evidence:
        """Of each text's most telling stretch."""
        owners, seen = self._windows(texts, range(len(texts)))
        order = np.lexsort((seen.prior[:, -1], owners))
        return seen.only(order[np.unique(owners[order], return_index=True)[1]].tolist())

    def decide(self, seen: Evidence, lessons: Lessons | None) -> list[str]:
        return _named(lessons.revise(seen) if lessons else seen.prior)

    def _windows(
        self, texts: Sequence[str], closely: Collection[int]
    ) -> tuple[NDArray[np.intp], Evidence]:
        cut = [windows(text) for text in texts]
        for row in closely:
            if len(cut[row]) > 1:
                cut[row] += self._telling_clause(texts[row])
        pieces = [piece for found in cut for piece in found]
        owners = np.repeat(np.arange(len(texts)), [len(found) for found in cut])
        promise = expit(self.first_pass(ngram_presence(pieces, BITS)))
        order = np.lexsort((-promise, owners))
        rank = np.arange(len(order)) - np.searchsorted(owners, owners)
        wanted = (promise >= _WORTH_ENCODING) | np.isin(owners, list(closely))
        rows = order[wanted[order] & (rank < _MOST_WINDOWS)]
        read = [pieces[row] for row in rows]
        features = meaning_and_spelling(read, self.encoder.encode(read).reshape(-1, WIDTH))
        return owners[rows], Evidence(features, softmax(self.model(features), axis=1), CLASSES)

    def _telling_clause(self, text: str) -> list[str]:
        """A few words about a body get lost in a long story, so they are read alone as well."""
        pieces = [text[start:end].strip() for start, end in clauses(text)]
        promise = expit(self.first_pass(ngram_presence(pieces, BITS)))
        return [pieces[promise.argmax()]] if promise.max() >= _TELLING else []


def _named(chances: Vectors) -> list[str]:
    likeliest = chances[:, :-1].argmax(1)
    raised = chances[:, :-1].max(1) >= _RAISED[likeliest]
    return [CLASSES[n] for n in np.where(raised, likeliest, -1)]
