"""The cheap first pass: which clauses of a comment ask something."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse
from scipy.special import expit

from nlp.clauses import Span, clauses
from nlp.linear import Linear
from nlp.ngrams import ngram_presence
from nlp.text import LANGUAGES, language_of

BITS = 17
MOST_QUESTIONS = 3
_NEIGHBOUR_WEIGHT = 0.5
_BELONGS, _OPENS = 0.4, 0.5


@dataclass(frozen=True)
class Spotted:
    chance: float
    """Of the likeliest clause asking something."""
    parts: tuple[Span, ...]
    """The asking parts in order; if nothing seems to ask, the part that comes closest."""


def clause_features(texts: Sequence[str], spans: Sequence[Sequence[Span]]) -> sparse.csr_array:
    """A row for each clause: its own n-grams, then those of the clause before and after."""
    pieces = [
        text[start:end].strip()
        for text, found in zip(texts, spans, strict=True)
        for start, end in found
    ]
    # An empty last row stands in for a missing neighbour.
    rows = ngram_presence(pieces, BITS)
    rows.resize((len(pieces) + 1, rows.shape[1]))
    owner = np.repeat(np.arange(len(texts)), [len(found) for found in spans])
    index, nothing = np.arange(len(pieces)), len(pieces)
    before = np.where(np.diff(owner, prepend=-1) == 0, index - 1, nothing)
    after = np.where(np.diff(owner, append=-1) == 0, index + 1, nothing)
    neighbours = [rows[side] * _NEIGHBOUR_WEIGHT for side in (before, after)]
    # N-grams alone drown the question mark, which says more in some languages than in others.
    marked = np.array([*("?" in piece for piece in pieces), False])
    anywhere = np.array(["?" in text for text in texts])[owner]
    cues = [marked[index], marked[before], marked[after], anywhere]
    cues.append(np.ones(nothing, bool))
    language = np.array([language_of(text) for text in texts])[owner]
    columns = np.array([cue & (language == code) for code in LANGUAGES for cue in cues], np.float32)
    return sparse.hstack([rows[:nothing], *neighbours, sparse.csr_array(columns.T)], format="csr")


class Spotter:
    """Scores each clause thrice: does it ask, does a question need it, does it open a new one."""

    def __init__(self, model: Linear) -> None:
        self.model = model

    def spot(self, texts: Sequence[str]) -> list[Spotted]:
        spans = [clauses(text) for text in texts]
        chances = expit(self.model(clause_features(texts, spans)))
        bounds = pairwise(np.cumsum([0, *map(len, spans)]))
        return [
            _asking_parts(found, *chances[first:last].T.tolist())
            for found, (first, last) in zip(spans, bounds, strict=True)
        ]


def _asking_parts(
    spans: list[Span], asks: list[float], belongs: list[float], opens: list[float]
) -> Spotted:
    best = max(asks)
    runs: list[list[int]] = []
    for clause in range(len(spans)):
        if belongs[clause] < _BELONGS and asks[clause] < best:
            continue
        if runs and runs[-1][-1] == clause - 1 and opens[clause] < _OPENS:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    asking = [run for run in runs if max(asks[clause] for clause in run) >= min(0.5, best)]
    parts = [(spans[run[0]][0], spans[run[-1]][1]) for run in asking[:MOST_QUESTIONS]]
    return Spotted(best, tuple(parts))
