"""Linear scores over named features, with the weights that `tools/fit_weights.py` writes."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from topicwalk.numeric.kernels import Array

Features = dict[str, Array]


@cache
def weights() -> dict[str, dict[str, float]]:
    fitted: dict[str, dict[str, float]] = json.loads(
        files(__package__).joinpath("weights.json").read_text()
    )
    return fitted


def score(features: Features, task: str) -> Array:
    fitted = weights()[task]
    return np.asarray(
        sum(np.float32(fitted.get(name, 0)) * values for name, values in features.items())
    )


def softmax(scores: Array, groups: Array, *, or_none: bool) -> Array:
    """Shares within each group. With `or_none`, an option that scores 0 takes part in each."""
    odds = np.exp(np.clip(scores.astype(np.float64), -50, 50))
    shares: Array = odds / (np.bincount(groups, odds)[groups] + or_none)
    return shares
