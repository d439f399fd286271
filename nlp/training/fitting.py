"""scikit-learn's estimators, turned into the plain arrays that ship."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from nlp.linear import Linear, Matrix


def fit_binary(features: Matrix, truth: NDArray[Any], freedom: float) -> Linear:
    wide = features.shape[1] > features.shape[0]
    model = LogisticRegression(
        C=freedom, solver="liblinear", dual=wide, random_state=0, max_iter=300
    )
    model.fit(features, truth)
    return Linear(model.coef_[0], model.intercept_[0])


def side_by_side(*models: Linear) -> Linear:
    return Linear(np.stack([m.weights for m in models], axis=1), np.array([m.bias for m in models]))
