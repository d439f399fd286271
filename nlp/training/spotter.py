"""Fits the first pass on the corpus's marked asking parts."""

from collections.abc import Sequence

import numpy as np

from nlp.clauses import Span, clauses
from nlp.spotter import Spotter, clause_features
from nlp.training.corpus import Clip, Example
from nlp.training.fitting import fit_binary, side_by_side

_FREEDOM = 6


def fit_spotter(clips: Sequence[Clip]) -> Spotter:
    examples = [
        example
        for clip in clips
        for example in clip.examples
        if clip.parts_marked or not example.parts or len(clauses(example.text)) == 1
    ]
    spans = [clauses(example.text) for example in examples]
    features = clause_features([example.text for example in examples], spans)
    comment = np.repeat(np.arange(len(examples)), [len(found) for found in spans])
    number = np.array(
        [_part_of(s, e) for e, found in zip(examples, spans, strict=True) for s in found]
    )
    inside = number > 0
    _, part, sizes = np.unique(comment * 10 + number, return_inverse=True, return_counts=True)

    # "Mine sank. Why?" is one part, but only its second clause asks. One-clause parts teach which.
    plain = ~inside | (sizes[part] == 1)
    scores = fit_binary(features[plain], inside[plain], _FREEDOM)(features)
    best = np.full(len(sizes), -np.inf)
    np.maximum.at(best, part, scores)
    clear = ~inside | (scores == best[part])

    in_a_question = np.isin(comment, comment[inside])
    earlier = np.cumsum([0, *inside[:-1]])
    follows = inside & (earlier > earlier[np.searchsorted(comment, comment)])
    return Spotter(
        side_by_side(
            fit_binary(features[clear], inside[clear], _FREEDOM),
            fit_binary(features[in_a_question], inside[in_a_question], _FREEDOM),
            fit_binary(features[follows], (part != np.roll(part, 1))[follows], _FREEDOM),
        )
    )


def _part_of(clause: Span, example: Example) -> int:
    """Which asking part the clause lies in, counting from 1; 0 for none."""
    for number, part in enumerate(example.parts, 1):
        overlap = min(clause[1], part[1]) - max(clause[0], part[0])
        if 2 * overlap > min(clause[1] - clause[0], part[1] - part[0]):
            return number
    return 0
