"""What the linear models see of a text that has been encoded."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from nlp.ngrams import ngram_presence
from nlp.protocols import Vectors

BITS = 16
_VECTOR_WEIGHT = 3.0


def meaning_and_spelling(texts: Sequence[str], vectors: Vectors) -> sparse.csr_array:
    dense = sparse.csr_array(vectors * np.float32(_VECTOR_WEIGHT))
    return sparse.hstack([dense, ngram_presence(texts, BITS)], format="csr")
