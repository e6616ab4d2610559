"""Load the knowledge base."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from topicwalk.api.connection import current_graph
from topicwalk.loaders.wikipedia.load import count_base, load_base
from topicwalk.numeric.threads import use_threads


def load_wikipedia(
    *sources: str | Path,
    root: str | None = None,
    only_for: str | Sequence[str] = (),
    yes: bool = False,
    threads: int | None = None,
) -> pd.DataFrame:
    """Make a dump the graph's base, and return one row of counts.

    `sources` are the files of one dump, or a wiki's name such as "simplewiki". `only_for` names
    stored corpora, and keeps only the part of the dump that their texts can refer to. Only with
    `yes` does it take the base away from other corpora.
    """
    graph = current_graph()
    with use_threads(threads):
        corpora = [only_for] if isinstance(only_for, str) else only_for
        load_base(graph, sources, root, corpora, spared=None if yes else ())
    return pd.DataFrame([count_base(graph)])
