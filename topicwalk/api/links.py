"""Explain key entities, and correct the links behind them."""

from pathlib import Path

import pandas as pd

from topicwalk.api.checks import open_results
from topicwalk.api.connection import current_graph
from topicwalk.errors import NotFoundError
from topicwalk.inference.explanations import explain_entities
from topicwalk.inference.stored import pull_documents
from topicwalk.inference.subgraph import Subgraph
from topicwalk.loaders.corrections import add_entities, block_link


def explain(document: str, *, corpus: str | None = None) -> pd.DataFrame:
    """A stored document's key entities, each with the mentions and words that support it."""
    graph, corpus = open_results(corpus)
    document = str(document)
    found = graph.value(
        "MATCH (d:TwDocument {corpus: $corpus, id: $id}) "
        "RETURN [d.key_entities, d.key_entity_weights]",
        corpus=corpus,
        id=document,
    )
    if found is None:
        raise NotFoundError(f"Corpus {corpus!r} has no document with the id {document!r}.")
    titles, weights = found
    if titles is None:
        raise NotFoundError(f"Document {document!r} has no results yet. Run `topicwalk fit` first.")
    [stored] = pull_documents(graph, corpus, [document])
    reasons = pd.DataFrame(explain_entities(Subgraph(graph), stored, titles))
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
