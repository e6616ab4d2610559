"""Load the knowledge base."""

from pathlib import Path

import pandas as pd

from topicwalk.api.database import current_graph
from topicwalk.loaders.wikipedia.load import load_base


def load_wikipedia(*sources: str | Path, root: str | None = None) -> pd.DataFrame:
    graph = current_graph()
    load_base(graph, list(map(Path, sources)), root)
    counts = {
        name: graph.value(f"MATCH (n:{label}) RETURN count(n)")
        for name, label in dict(
            entities="TwEntity", categories="TwCategory", names="TwName"
        ).items()
    }
    return pd.DataFrame([counts | {"root": graph.value("MATCH (b:TwBase) RETURN b.root")}])
