"""The paper's discriminative model: a classifier over concept vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from topicwalk.numeric.kernels import Array


def classify(features: sparse.csr_array, labels: Sequence[str]) -> tuple[Array, Array]:
    """Learn from the first rows, which have `labels`. Gives the others a label and its chance.

    The model is multinomial logistic regression. An empty row gets None and NaN.
    """
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import normalize

    used = features[:, np.union1d(features.indices, [0])]
    points = normalize(used.sign() * abs(used).sqrt())  # Roots let the weaker concepts count too.
    model: Any = LogisticRegression(C=10, max_iter=1000).fit(points[: len(labels)], labels)
    chances = model.predict_proba(points[len(labels) :])
    guesses, confidences = model.classes_[chances.argmax(axis=1)], chances.max(axis=1)
    empty = np.diff(features.indptr)[len(labels) :] == 0
    return np.where(empty, np.array(None), guesses), np.where(empty, np.nan, confidences)
