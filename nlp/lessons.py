"""What an install has been taught: a linear correction on top of a model's own chances."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import log_softmax, softmax

from nlp.linear import Linear, load_linears, save_linears
from nlp.protocols import Vectors

_PENALTY = 0.3
_UNLABELLED_WEIGHT = 0.1
_LEAST_CHANCE = 0.003


@dataclass(frozen=True)
class Evidence:
    """All that lessons see of some examples, worked out once for however many fits."""

    features: sparse.csr_array
    prior: Vectors
    """The model's own chances of each of `labels`."""
    labels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.prior)

    def only(self, rows: Sequence[int]) -> "Evidence":
        return Evidence(self.features[rows], self.prior[rows], self.labels)


@dataclass(frozen=True)
class Lessons:
    labels: tuple[str, ...]
    """The model's own labels, then those that only people have used."""
    correction: Linear

    def revise(self, seen: Evidence) -> Vectors:
        scores = _prior_scores(seen.prior, len(self.labels)) + self.correction(seen.features)
        return np.asarray(softmax(scores, axis=1), np.float32)

    def save(self, path: Path) -> None:
        save_linears({json.dumps(self.labels): self.correction}, path)

    @classmethod
    def load(cls, path: Path) -> "Lessons | None":
        if not path.exists():
            return None
        [(labels, correction)] = load_linears(path).items()
        return cls(tuple(json.loads(labels)), correction)


class Teachable(Protocol):
    @property
    def lessons(self) -> Lessons | None: ...

    def evidence(self, texts: Sequence[str]) -> Evidence: ...

    def decide(self, seen: Evidence, lessons: Lessons | None) -> list[str]:
        """The labels that it would give if it had learnt `lessons` in place of its own."""


def fit_lessons(seen: Evidence, taught: Sequence[str]) -> Lessons:
    """Softmax regression that starts from the prior and is penalised for leaving it.

    With few examples it stays the model it was; scikit-learn has no such offset. Rows past
    those `taught` are unlabelled, and pull gently towards what the model already said.
    """
    from scipy.optimize import minimize

    features, labels = seen.features, (*seen.labels, *sorted(set(taught) - set(seen.labels)))
    offset = _prior_scores(seen.prior, len(labels))
    targets = softmax(offset, axis=1)
    targets[: len(taught)] = np.array(taught)[:, None] == np.array(labels)
    share = np.full((len(offset), 1), _UNLABELLED_WEIGHT, np.float32)
    share[: len(taught)] = 1
    # Only the columns in use are fitted; renumbering them spares a copy of the values.
    used = np.bincount(features.indices, minlength=features.shape[1]) > 0
    columns = (np.cumsum(used, dtype=features.indices.dtype) - 1)[features.indices]
    rows = sparse.csr_array((features.data, columns, features.indptr), (len(seen), used.sum()))

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = flat.reshape(-1, len(labels)).astype(np.float32)
        scores = log_softmax(offset + rows @ weights[:-1] + weights[-1], axis=1)
        misses = share * (np.exp(scores) - targets)
        slope = np.vstack([rows.T @ misses, misses.sum(0)])
        value = -(share * targets * scores).sum(dtype=float) + _PENALTY / 2 * flat @ flat
        return value, slope.ravel() + _PENALTY * flat

    start = np.zeros((rows.shape[1] + 1) * len(labels))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 40, "maxcor": 5})
    fitted = best.x.reshape(-1, len(labels))
    weights = np.zeros((features.shape[1], len(labels)), np.float32)
    weights[used] = fitted[:-1]
    return Lessons(labels, Linear(weights, fitted[-1]))


def _prior_scores(prior: Vectors, labels: int) -> Vectors:
    padded = np.pad(prior, [(0, 0), (0, labels - prior.shape[1])])
    return np.asarray(np.log(padded + _LEAST_CHANCE), np.float32)
