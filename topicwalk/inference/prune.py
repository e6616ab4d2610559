"""Choose the taxonomy that a corpus's later fits use."""

import numpy as np
import pandas as pd

from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.fit import options_of
from topicwalk.inference.stored import StoredShard
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import count_vocabulary, read_corpus
from topicwalk.numeric.teams import Alone
from topicwalk.store.corpora import Choices, write_choices
from topicwalk.store.documents import document_ids
from topicwalk.store.subgraph import Subgraph


def prune_corpus(graph: Graph, corpus: str, choices: Choices) -> pd.DataFrame:
    """Remember the choice, and count the taxonomy's nodes layer by layer."""
    options = options_of(choices)
    ids = document_ids(graph, corpus)
    shards = Alone(StoredShard(Subgraph(graph), ids, 0, corpus=corpus, is_local=True))
    read_corpus(shards, np.arange(len(ids)), paper=False)
    entities = count_vocabulary(shards).titles
    view = choose_taxonomy(graph, entities, options.max_depth, options.exclude)
    graph.transaction(lambda tx: write_choices(tx, corpus, choices, "max_depth", "exclude"))

    edges = pd.DataFrame(view.edges, columns=["parent", "child"])
    edges["depth"] = [view.depths[parent] for parent in edges["parent"]]
    edges["entity"] = edges["child"].where(edges["child"] >= len(view.categories))
    return edges.groupby("depth", as_index=False).agg(
        categories=("parent", "nunique"), entities=("entity", "nunique"), edges=("child", "size")
    )
