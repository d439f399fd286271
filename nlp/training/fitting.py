"""scikit-learn's estimators, turned into the plain arrays that ship."""

from typing import Any

import numpy as np
from imblearn.over_sampling import RandomOverSampler
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from nlp.linear import Linear, Matrix

UNFITTED = Linear(np.zeros(0), np.zeros(()))


def fit_binary(
    features: Matrix, truth: NDArray[Any], freedom: float, *, balanced: bool = False
) -> Linear:
    wide = features.shape[1] > features.shape[0]
    model = LogisticRegression(
        C=freedom,
        solver="liblinear",
        dual=wide,
        random_state=0,
        max_iter=300,
        class_weight="balanced" if balanced else None,
    )
    model.fit(features, truth)
    return Linear(model.coef_[0], model.intercept_[0])


def fit_classes(features: Matrix, classes: NDArray[np.intp], rare_share: float) -> Linear:
    """Rare classes are lifted only part of the way: equal ones would cost them their precision."""
    counts = np.bincount(classes)
    wanted = np.maximum(counts, rare_share * counts.max()).astype(int).tolist()
    sampler = RandomOverSampler(sampling_strategy=dict(enumerate(wanted)), random_state=0)
    model = LogisticRegression(C=1, max_iter=150, tol=1e-3)
    model.fit(*sampler.fit_resample(features, classes))
    return Linear(model.coef_.T, model.intercept_)


def side_by_side(*models: Linear) -> Linear:
    return Linear(np.stack([m.weights for m in models], axis=1), np.array([m.bias for m in models]))
