"""The counts of the words in the base's names, as stored arrays."""

from collections.abc import Iterator

import numpy as np

from topicwalk.graph_schema.arrays import load_arrays, save_arrays
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.knowledge import NameWords
from topicwalk.models.linking.name_words import count_name_words
from topicwalk.numeric.kernels import Array
from topicwalk.text.kinds import KINDS

_NAME = "wikipedia/name-words"
_PROPER_NAMES = """
MATCH (e:TwEntity) WHERE e.title > $after WITH e ORDER BY e.title LIMIT 100000
RETURN max(e.title), collect(CASE WHEN e.source = 'wikipedia' AND e.proper >= 0.5
    THEN [e.title, coalesce(e.kind, 'other')] END)
"""


def load_name_words(graph: Graph) -> NameWords:
    """The stored counts. Those of a base that was loaded without them are made now."""
    stored = load_arrays(graph, _NAME)
    return NameWords(**stored[1]) if stored else save_name_words(graph)


def save_name_words(graph: Graph) -> NameWords:
    counted = count_name_words(_proper_names(graph))
    save_arrays(graph, _NAME, counted._asdict())
    return counted


def _proper_names(graph: Graph) -> Iterator[tuple[list[str], Array]]:
    after: str | None = ""
    while after is not None:
        [(after, rows)] = graph.read(_PROPER_NAMES, after=after)
        if rows:
            yield [title for title, _ in rows], np.array([KINDS.index(kind) for _, kind in rows])
