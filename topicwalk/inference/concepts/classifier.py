"""The paper's discriminative model: a classifier over concept vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from topicwalk.compiled import Array
from topicwalk.errors import InputError, TopicwalkError
from topicwalk.inference.concepts.tables import Vectors


def classify(vectors: Vectors, labels: Sequence[str]) -> tuple[Array, Array]:
    """Learn from the first vectors, which have `labels`. Gives the others a label and its chance.

    The model is multinomial logistic regression. An empty vector gets None and NaN.
    """
    try:
        from sklearn.linear_model import LogisticRegression
        from sklearn.preprocessing import normalize
    except ImportError as error:
        raise TopicwalkError("Classifying needs `pip install 'topicwalk[evaluate]'`.") from error
    if len(set(labels)) < 2:
        raise InputError("The labelled texts must have at least two different labels.")
    used, columns = np.unique(vectors.concepts, return_inverse=True)
    shape = (len(vectors.offsets) - 1, max(len(used), 1))
    # Square roots let the weaker concepts count too.
    roots = np.sign(vectors.weights) * np.sqrt(np.abs(vectors.weights))
    points = normalize(sparse.csr_array((roots, columns, vectors.offsets), shape))
    model: Any = LogisticRegression(C=10, max_iter=1000).fit(points[: len(labels)], labels)
    chances = model.predict_proba(points[len(labels) :])
    guesses, confidences = (
        model.classes_.astype(object)[chances.argmax(axis=1)],
        chances.max(axis=1),
    )
    empty = np.diff(vectors.offsets)[len(labels) :] == 0
    guesses[empty], confidences[empty] = None, np.nan
    return guesses, confidences
