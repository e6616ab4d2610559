"""Keep a running fit's state in the graph, so that the same command can take it up again."""

import hashlib
import os
import time
from collections.abc import Iterator
from dataclasses import asdict, fields, is_dataclass
from importlib.metadata import version
from typing import Any

import numpy as np

from topicwalk.errors import InputError
from topicwalk.graph_schema.arrays import (
    delete_arrays,
    from_array,
    load_arrays,
    save_arrays,
    to_array,
)
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.lgsa.mentions import Assignments
from topicwalk.models.lgsa.training import Progress


class Checkpoints:
    """A fit's saved state. One made from other `sources`, its documents and base, is ignored."""

    def __init__(self, graph: Graph, corpus: str, sources: Any) -> None:
        self.graph, self.name = graph, f"{model_name(corpus)}/checkpoint"
        self._sources = sources
        try:
            self._interval = float(os.environ.get("TOPICWALK_CHECKPOINT_SECONDS") or 30)
        except ValueError as error:
            raise InputError("TOPICWALK_CHECKPOINT_SECONDS must be a number.") from error
        self._fingerprint, self._due = "", 0.0

    def load(self, *inputs: Any) -> tuple[Assignments, Progress] | None:
        """The saved state of a fit that had these same inputs."""
        digest = hashlib.sha256()
        for part in _parts((version("topicwalk"), self._sources, inputs)):
            digest.update(len(part).to_bytes(8) + part)
        self._fingerprint, self._due = digest.hexdigest(), time.monotonic() + self._interval
        if stored := load_arrays(self.graph, self.name):
            about = from_array(stored[1]["about"])
            if about.pop("fingerprint") == self._fingerprint:
                return Assignments(*(stored[1][n] for n in Assignments._fields)), Progress(**about)
        return None

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def save(self, shards: list[Assignments], progress: Progress) -> None:
        began = time.monotonic()
        state = Assignments(*map(np.concatenate, zip(*shards, strict=True)))
        about = to_array(asdict(progress) | {"fingerprint": self._fingerprint})
        save_arrays(self.graph, self.name, {"about": about, **state._asdict()})
        now = time.monotonic()
        self._due = now + max(self._interval, 10 * (now - began))  # At most a tenth of the time.

    def clear(self) -> None:
        delete_arrays(self.graph, self.name)


def _parts(value: Any) -> Iterator[bytes]:
    if isinstance(value, np.ndarray):
        yield value.tobytes()
    elif isinstance(value, tuple):
        for item in value:
            yield from _parts(item)
    elif is_dataclass(value):
        yield from _parts(tuple(getattr(value, field.name) for field in fields(value)))
    else:
        yield repr(value).encode()
