"""A scikit-learn model over word counts, as a Classifier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import make_pipeline

Tokens = Callable[[str], Sequence[str]]
_ALWAYS = "<text>"  # keeps the vocabulary from being empty


@dataclass(frozen=True)
class BagOfWords:
    tokens: Tokens
    fit: Callable[[Any, Sequence[str]], Any]
    """From counts and labels to a fitted estimator."""
    pipeline: Any = None

    def fitted(self, texts: Sequence[str], labels: Sequence[str]) -> "BagOfWords":
        counter = CountVectorizer(
            analyzer=lambda text: self.tokens(text) or [_ALWAYS], dtype="float32"
        )
        return replace(
            self, pipeline=make_pipeline(counter, self.fit(counter.fit_transform(texts), labels))
        )

    def classify(self, texts: Sequence[str]) -> list[str]:
        return list(map(str, self.pipeline.predict(texts)))
