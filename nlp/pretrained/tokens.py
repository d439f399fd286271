"""Tokens cut to length, and their rows of a token table."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from nlp.protocols import Vectors

TABLE, VOCABULARY = "token-table.f16", "vocabulary"
_ROW = np.dtype("<f2")
_Run = TypeVar("_Run", str, list[int])


def shortened(run: _Run, most: int) -> _Run:
    """Cuts the middle: a long question names its subject first and asks last."""
    return run if len(run) <= most else run[: most // 3] + run[most // 3 - most :]


def save_table(rows: NDArray[np.floating], folder: Path) -> None:
    rows.astype(_ROW, copy=False).tofile(folder / TABLE)


def look_up(folder: Path, width: int, texts: Sequence[Sequence[int]]) -> Vectors:
    """Read row by row: the table is most of a model, and mapping it would make it resident."""
    tokens, places = np.unique(texts, return_inverse=True)
    rows = np.empty((len(tokens), width), _ROW)
    with (folder / TABLE).open("rb", buffering=0) as table:
        for token, row in zip(tokens.tolist(), rows, strict=True):
            table.seek(token * row.nbytes)
            table.readinto(row.data)
    return rows.astype(np.float32)[places]
