"""Name each topic."""

from collections.abc import Sequence

from topicwalk.inference.model import Model
from topicwalk.inference.results import Result


def choose_labels(model: Model, results: Sequence[Result], words: list[list[str]]) -> list[str]:
    return [" and ".join(own[:2]).capitalize() for own in words]
