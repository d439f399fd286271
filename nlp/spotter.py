"""The cheap first pass: which clauses of a comment ask something."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse
from scipy.special import expit

from nlp.clauses import Span, clauses, passage
from nlp.linear import Linear
from nlp.ngrams import in_slices, ngram_presence
from nlp.text import Script, script_of

BITS = 18
MOST_QUESTIONS = 3
_NEIGHBOUR_WEIGHT = 0.5
# Thai seldom has a question mark, so less of it can be passed over.
_WORTH_ENCODING = {Script.OTHER: 0.28, Script.HANGUL: 0.22, Script.THAI: 0.08}
_ASKS_OUTRIGHT = re.compile(
    r"\?|(?:^|[.!,] )(?:can|could|should|would|will|is|are|does|did|has) "
    r"(?:i|you|u|we|it|this|there|any ?one|anybody|someone)\b",
    re.IGNORECASE,
)
_BELONGS, _OPENS = 0.4, 0.6


@dataclass(frozen=True)
class Spotted:
    chance: float
    """Of the likeliest clause asking something."""
    parts: tuple[Span, ...]
    """The asking parts in order; if nothing seems to ask, the part that comes closest."""
    worth_encoding: bool

    def whole_passage(self, text: str) -> str:
        """Round all the parts, taken as one question."""
        return passage(text, (self.parts[0][0], self.parts[-1][1]))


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
    marked = np.array([*(bool(_ASKS_OUTRIGHT.search(piece)) for piece in pieces), False])
    anywhere = np.bincount(owner, marked[index])[owner] > 0
    cues = [marked[index], marked[before], marked[after], anywhere]
    cues.append(np.ones(nothing, bool))
    script = np.array([script_of(text) for text in texts])[owner]
    columns = np.array([cue & (script == kind) for kind in Script for cue in cues], np.float32)
    return sparse.hstack([rows[:nothing], *neighbours, sparse.csr_array(columns.T)], format="csr")


class Spotter:
    """Scores each clause thrice: does it ask, does a question need it, does it open a new one."""

    def __init__(self, model: Linear) -> None:
        self.model = model

    def spot(self, texts: Sequence[str]) -> list[Spotted]:
        return [spot for part in in_slices(texts) for spot in self._spot(part)]

    def _spot(self, texts: Sequence[str]) -> list[Spotted]:
        spans = [clauses(text) for text in texts]
        chances = expit(self.model(clause_features(texts, spans)))
        bounds = pairwise(np.cumsum([0, *map(len, spans)]))
        return [
            _asking_parts(text, found, *chances[first:last].T.tolist())
            for text, found, (first, last) in zip(texts, spans, bounds, strict=True)
        ]


def _asking_parts(
    text: str, spans: list[Span], asks: list[float], belongs: list[float], opens: list[float]
) -> Spotted:
    best = max(asks)
    asking = [clause for clause, chance in enumerate(asks) if chance >= min(0.5, best)]
    # "What kind? Would smooth work?" is one question; it takes an opening to start another.
    runs = [[asking[0], asking[0]]]
    for clause in asking[1:]:
        if len(runs) > MOST_QUESTIONS:
            break
        if max(opens[runs[-1][1] + 1 : clause + 1]) >= _OPENS:
            runs.append([clause, clause])
        runs[-1][1] = clause
    # "Mine sank. Why?" needs the clause before.
    for run, floor in zip(runs, [0, *(last + 1 for _, last in runs)], strict=False):
        while run[0] > floor and belongs[run[0] - 1] >= _BELONGS:
            run[0] -= 1
    parts = [(spans[first][0], spans[last][1]) for first, last in runs[:MOST_QUESTIONS]]
    likely = best >= _WORTH_ENCODING[script_of(text)]
    return Spotted(best, tuple(parts), likely or bool(_ASKS_OUTRIGHT.search(text)))
