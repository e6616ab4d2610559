"""Explain key entities, and correct the links behind them."""

from pathlib import Path

import pandas as pd

from topicwalk.api.checks import open_results
from topicwalk.api.connection import current_graph
from topicwalk.loaders.corrections import add_entities, block_link, join_name
from topicwalk.models.linking.explanations import explain_entities
from topicwalk.store.documents import pull_documents, stored_key_entities
from topicwalk.store.models import load_model
from topicwalk.store.subgraph import Subgraph


def explain(document: str, *, corpus: str | None = None) -> pd.DataFrame:
    """A stored document's key entities, each with the mentions and words that support it."""
    graph, corpus = open_results(corpus)
    document = str(document)
    titles, weights = stored_key_entities(graph, corpus, document)
    [stored] = pull_documents(graph, corpus, [document])
    reasons = pd.DataFrame(
        explain_entities(Subgraph(graph), load_model(graph, corpus)[1].habits, stored, titles)
    )
    return pd.concat([pd.DataFrame({"entity": titles, "weight": weights}), reasons], axis=1)


def load_entities(
    path: str | Path, *, undo: bool = False, encoding: str | None = None
) -> pd.DataFrame:
    """Add your own entities, names and categories from a table. Later fits and inferences use them.

    The columns are `entity` and, optionally, `names`, `categories` and `description`. Several
    names or categories are separated by semicolons. `undo` takes away what the table adds.
    """
    rows = add_entities(current_graph(), Path(path), encoding, undo=undo)
    counts = {
        "entities": len({row["title"] for row in rows}),
        "names": len({name["key"] for row in rows for name in row["names"]}),
        "categories": len({title for row in rows for title in row["categories"]}),
    }
    return pd.DataFrame([counts])


def block(name: str, entity: str, *, undo: bool = False) -> None:
    """Never link `name` to `entity` in later fits and inferences, or with `undo` allow it again."""
    block_link(current_graph(), name, entity, undo=undo)


def join(name: str, entity: str, *, undo: bool = False) -> None:
    """Make `name` mean `entity` in later fits and inferences, or with `undo` take that back.

    This joins two entities that are one, or ties a name from the texts to its article.
    """
    join_name(current_graph(), name, entity, undo=undo)
