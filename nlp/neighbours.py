"""Exact nearest neighbours, a slice at a time so that memory stays flat."""

import numpy as np
from numpy.typing import NDArray

from nlp.protocols import Vectors

_QUERIES_AT_ONCE = 256


def nearest(queries: Vectors, pool: Vectors, count: int) -> NDArray[np.intp]:
    """For each query, the positions of the `count` closest rows of `pool`, in no order."""
    if len(pool) <= count:
        return np.tile(np.arange(len(pool)), (len(queries), 1))
    slices = np.array_split(queries, len(queries) // _QUERIES_AT_ONCE + 1)
    return np.vstack([np.argpartition(part @ pool.T, -count)[:, -count:].copy() for part in slices])
