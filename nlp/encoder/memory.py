"""For training and evaluation, which meet the same texts many times and store nothing."""

import threading
from collections.abc import Sequence

import numpy as np

from nlp.protocols import Encoder, Vectors


class EncodedOnce:
    def __init__(self, encoder: Encoder) -> None:
        self.name, self._encoder = encoder.name, encoder
        self._known: dict[str, Vectors] = {}
        self._encoding = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        with self._encoding:
            if new := sorted(set(texts) - self._known.keys()):
                self._known |= zip(new, self._encoder.encode(new), strict=True)
        return np.array([self._known[text] for text in texts])
