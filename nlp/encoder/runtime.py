"""The shipped encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nlp import SHIPPED
from nlp.encoder.architecture import WIDTH
from nlp.pretrained.base_models import GRANITE
from nlp.pretrained.cache import Tokeniser, TunedModel
from nlp.protocols import Vectors

ADAPTER = SHIPPED / "encoder.safetensors"


class TunedEncoder(TunedModel[str]):
    base, kind, width = GRANITE, "encoder", WIDTH

    def __init__(
        self, cache: Path, by_hand: Path | None = None, adapter: Path | None = ADAPTER
    ) -> None:
        super().__init__(cache, by_hand, adapter)

    def tokeniser(self, vocabulary: bytes) -> Tokeniser[str]:
        from nlp.encoder.tokens import TokenReader

        return TokenReader(vocabulary)

    def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.empty((0, WIDTH), np.float32)
        vectors = self.run(texts)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
