"""Scores from named features, with the weights that `tools/fit_weights.py` writes."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from topicwalk.numeric.kernels import Array, kernel

Features = dict[str, Array]


@cache
def weights() -> dict[str, dict[str, dict[str, float]]]:
    """By task and unit, the weight of each feature."""
    fitted: dict[str, dict[str, dict[str, float]]] = json.loads(
        files(__package__).joinpath("weights.json").read_text()
    )
    return fitted


def unit_sums(features: Features, task: str) -> Array:
    """Each of the task's units' weighted sum of the features: units by rows."""
    units = weights()[task].values()
    sums = np.zeros((len(units), len(next(iter(features.values())))), np.float32)
    for name, values in features.items():
        factors = np.array([unit.get(name, 0) for unit in units], np.float32)
        _add(sums, factors, values.astype(np.float32, copy=False))
    return sums


def score(features: Features, task: str) -> Array:
    """The first unit's sum. Of any others, half add and half subtract what is above 0."""
    first, *others = unit_sums(features, task)
    for at, unit in enumerate(others):
        first += (-1) ** at * np.maximum(unit, 0)
    found: Array = first
    return found


def softmax(scores: Array, groups: Array, *, or_none: bool) -> Array:
    """Shares within each group. With `or_none`, an option that scores 0 takes part in each."""
    odds = np.exp(np.clip(scores.astype(np.float64), -50, 50))
    shares: Array = odds / (np.bincount(groups, odds)[groups] + or_none)
    return shares


@kernel
def _add(sums: Array, factors: Array, values: Array) -> None:
    # Not BLAS, whose rounding depends on how many rows there are.
    for unit in range(len(factors)):
        for row in range(len(values)):
            sums[unit, row] += factors[unit] * values[row]
