"""Fits the flagger's two models."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, softmax

from nlp.clauses import windows
from nlp.features import BITS, meaning_and_spelling
from nlp.flagger import CLASSES
from nlp.flags import NO_FLAG, Flag
from nlp.linear import Linear
from nlp.ngrams import ngram_presence
from nlp.protocols import Encoder
from nlp.training.corpus import Flagged
from nlp.training.fitting import fit_binary, fit_classes

_NONE = CLASSES.index(NO_FLAG)
_LOOKS_FLAGGED, _MAY_BE_HEALTH = 0.7, 0.6


def flag_examples(flagged: Sequence[Flagged], ordinary: Sequence[str]) -> list[tuple[str, int]]:
    """Stretches of text, each with its place in CLASSES.

    Nobody flagged the `ordinary` stretches, so those that look flagged are left out.
    """
    features = ngram_presence([*(comment.text for comment in flagged), *ordinary], BITS)
    raised = np.array([bool(comment.flags) for comment in flagged] + [False] * len(ordinary))
    rough = fit_binary(features, raised, 0.5, balanced=True)
    examples = []
    for comment in flagged:
        pieces = windows(comment.text)
        if comment.flags:
            telling = pieces[int(rough(ngram_presence(pieces, BITS)).argmax())]
            examples.append((telling, min(map(CLASSES.index, comment.flags))))
        else:
            examples += [(piece, _NONE) for piece in pieces]
    chances = expit(rough(features[len(flagged) :]))
    kept = zip(ordinary, chances, strict=True)
    return examples + [(text, _NONE) for text, chance in kept if chance < _LOOKS_FLAGGED]


def fit_flagger(
    examples: Sequence[tuple[str, int]], written: int, encoder: Encoder
) -> tuple[Linear, Linear]:
    """The first `written` examples were flagged on purpose, and the rest only presumed innocent.

    Many ordinary questions mention an allergy in passing, and would teach it to overlook one.
    """
    texts, classes = [text for text, _ in examples], np.array([n for _, n in examples])
    features = meaning_and_spelling(texts, encoder.encode(texts))
    wary = fit_classes(features[:written], classes[:written], 0)
    kept = softmax(wary(features), axis=1)[:, CLASSES.index(Flag.HEALTH)] < _MAY_BE_HEALTH
    kept[:written] = True
    return (
        fit_binary(ngram_presence(texts, BITS)[kept], classes[kept] != _NONE, 1, balanced=True),
        fit_classes(features[kept], classes[kept], 0.11),
    )
