"""Fits the linear models that label a comment from the encoder's vectors."""

from collections.abc import Sequence

import numpy as np

from nlp.clauses import passages
from nlp.features import meaning_and_spelling
from nlp.labels import OTHER, STARTER_LABELS
from nlp.linear import Linear
from nlp.protocols import Encoder
from nlp.reader import asking_features
from nlp.spotter import Spotter
from nlp.training.corpus import ANY_TOPIC, Clip
from nlp.training.fitting import fit_binary, fit_classes

# Log odds: fewer real comments ask something than the corpus's do.
_REAL_COMMENTS = -0.35


def fit_labeller(clips: Sequence[Clip], spotter: Spotter, encoder: Encoder) -> Linear:
    rows: list[tuple[str, str]] = []
    for clip in clips:
        spots = spotter.spot([example.text for example in clip.examples])
        for example, spot in zip(clip.examples, spots, strict=True):
            if example.parts and clip.parts_marked:
                rows += zip(passages(example.text, example.parts), example.labels, strict=True)
            else:
                rows.append((spot.whole_passage(example.text), example.label))
    texts, labels = [text for text, _ in rows], np.array([label for _, label in rows])
    features = meaning_and_spelling(texts, encoder.encode(texts))
    on_topic = ~np.isin(labels, [OTHER, ANY_TOPIC])
    topics = fit_classes(
        features[on_topic],
        np.array([STARTER_LABELS.index(label) for label in labels[on_topic]]),
        0.4,
    )
    asks = fit_binary(features, labels != OTHER, 1)
    return Linear(
        np.column_stack([topics.weights, asks.weights]), np.append(topics.bias, asks.bias)
    )


def fit_asking(
    clips: Sequence[Clip], spotter: Spotter, labeller: Linear, encoder: Encoder
) -> Linear:
    examples = [example for clip in clips for example in clip.examples]
    spots = zip(examples, spotter.spot([example.text for example in examples]), strict=True)
    passed = [(example, spot) for example, spot in spots if spot.worth_encoding]
    texts = [passages(example.text, spot.parts)[0] for example, spot in passed]
    scores = labeller(meaning_and_spelling(texts, encoder.encode(texts)))
    features = asking_features(np.array([spot.chance for _, spot in passed]), scores)
    fitted = fit_binary(features, np.array([bool(example.parts) for example, _ in passed]), 1)
    return Linear(fitted.weights, fitted.bias + _REAL_COMMENTS)
