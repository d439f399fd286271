"""A linear model as plain arrays: fitted with scikit-learn, run and stored without it."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from scipy import sparse

Matrix: TypeAlias = NDArray[np.floating] | sparse.csr_array


@dataclass(frozen=True)
class Linear:
    weights: NDArray[np.floating]
    bias: NDArray[np.floating]

    def __call__(self, features: Matrix) -> NDArray[np.float32]:
        return np.asarray(features @ self.weights + self.bias, np.float32)


def load_linears(path: Path) -> dict[str, Linear]:
    arrays = {name: array.astype(np.float32) for name, array in load_file(path).items()}
    names = (name for name in arrays if not name.endswith(".bias"))
    return {name: Linear(arrays[name], arrays[f"{name}.bias"]) for name in names}


def save_linears(models: dict[str, Linear], path: Path) -> None:
    arrays = {}
    for name, model in models.items():
        arrays[name] = np.ascontiguousarray(model.weights, np.float16)
        arrays[f"{name}.bias"] = np.array(model.bias, np.float32, ndmin=1)
    save_file(arrays, path)
