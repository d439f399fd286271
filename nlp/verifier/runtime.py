"""The shipped verifier."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nlp import SHIPPED
from nlp.pretrained.base_models import DEBERTA
from nlp.pretrained.cache import Tokeniser, TunedModel
from nlp.protocols import Pairing, Vectors
from nlp.verifier.architecture import WIDTH

ADAPTER = SHIPPED / "verifier.safetensors"


class TunedVerifier(TunedModel[Pairing]):
    base, kind, width = DEBERTA, "verifier", WIDTH

    def __init__(self, cache: Path, by_hand: Path | None = None, adapter: Path = ADAPTER) -> None:
        super().__init__(cache, by_hand, adapter)

    def tokeniser(self, vocabulary: bytes) -> Tokeniser[Pairing]:
        from nlp.verifier.tokens import PairReader

        return PairReader(vocabulary)

    def verify(self, pairings: Sequence[Pairing]) -> Vectors:
        return self.run(pairings)[:, 0] if pairings else np.empty(0, np.float32)
