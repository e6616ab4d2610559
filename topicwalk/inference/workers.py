"""Pull a corpus from the graph, run a model on it, and write the results back."""

import hashlib
from collections.abc import Iterator, Sequence

import pandas as pd
from filelock import FileLock, Timeout

from topicwalk.compiled import in_parallel
from topicwalk.console import progress, say
from topicwalk.errors import InputError
from topicwalk.graph_schema.graph import Graph, batched
from topicwalk.inference.checkpoints import Checkpoints
from topicwalk.inference.evidence import evidence_of, gather, in_batches
from topicwalk.inference.fitting import Options, alone, fit_model
from topicwalk.inference.model import Model
from topicwalk.inference.results import Result, annotate
from topicwalk.inference.shard import Shard
from topicwalk.inference.subgraph import Subgraph
from topicwalk.inference.topics import describe_topics
from topicwalk.inference.vocabulary import choose_vocabulary
from topicwalk.inference.write_back import publish_fit
from topicwalk.loaders.documents import Document
from topicwalk.loaders.pruning import DEFAULT_DEPTH, choose_taxonomy, remember_view
from topicwalk.text.words import word_keys


def document_ids(graph: Graph, corpus: str) -> list[str]:
    """In one order however the documents were loaded, so that a seed fixes the result."""
    ids = graph.value("MATCH (d:TwDocument {corpus: $corpus}) RETURN collect(d.id)", corpus=corpus)
    if not ids:
        raise InputError(f"Corpus {corpus!r} has no documents.")
    return sorted(identifier for identifier in ids if isinstance(identifier, str))


def pull_documents(graph: Graph, corpus: str, ids: Sequence[str]) -> Iterator[Document]:
    with progress("Reading documents", len(ids)) as advance:
        for batch in batched(ids, 500):
            rows = graph.value(
                """
                UNWIND $ids AS id MATCH (d:TwDocument {corpus: $corpus, id: id})
                RETURN collect([id, toStringOrNull(d.title), coalesce(toStringOrNull(d.text), '')])
                """,
                ids=batch,
                corpus=corpus,
            )
            yield from (Document(*row, None, {}) for row in rows)
            advance(len(batch))


def pull_shard(
    subgraph: Subgraph, corpus: str, ids: Sequence[str], before: int, *, paper: bool
) -> Shard:
    documents = pull_documents(subgraph.graph, corpus, ids)
    return Shard(subgraph, gather(subgraph, documents, paper=paper), before)


def fit_corpus(graph: Graph, corpus: str, options: Options) -> None:
    subgraph = Subgraph(graph)
    with _only_fit(graph, corpus):
        ids = document_ids(graph, corpus)
        team = alone(pull_shard(subgraph, corpus, ids, 0, paper=not options.settings.informed))
        checkpoints = Checkpoints(graph, corpus, "\n".join(ids))
        model = fit_model(subgraph, team, options, checkpoints)
        with progress("Finding each document's topics"):
            results = [result for own in team("annotate", model) for result in own]
            topics = describe_topics(model, results)
        publish_fit(graph, corpus, model, topics, results)
        checkpoints.clear()


def prune_corpus(
    graph: Graph, corpus: str, max_depth: int | None, exclude: Sequence[str]
) -> pd.DataFrame:
    """Remember the choice for later fits, and count the taxonomy's nodes layer by layer."""
    max_depth = DEFAULT_DEPTH if max_depth is None else max_depth
    shard = pull_shard(Subgraph(graph), corpus, document_ids(graph, corpus), 0, paper=False)
    entities = choose_vocabulary(shard.census(), word_keys(())).titles
    view = choose_taxonomy(graph, entities, max_depth, exclude)
    remember_view(graph, corpus, max_depth, exclude)
    edges = pd.DataFrame(view.edges, columns=["parent", "child"])
    edges["depth"] = [view.depths[parent] for parent in edges["parent"]]
    edges["entity"] = edges["child"].where(edges["child"] >= len(view.categories))
    sizes = {
        "categories": ("parent", "nunique"),
        "entities": ("entity", "nunique"),
        "edges": ("child", "size"),
    }
    return edges.groupby("depth", as_index=False).agg(**sizes)


def infer_documents(
    subgraph: Subgraph, model: Model, documents: Sequence[Document]
) -> list[Result]:
    """A document's result depends on its title and text, the model and the base: nothing else."""
    model.posterior  # noqa: B018 - computed once, before the threads ask for it
    with progress("Reading documents", len(documents)) as advance:

        def infer(batch: list[Document]) -> list[Result]:
            results = annotate(subgraph, model, evidence_of(subgraph, batch, paper=model.is_paper))
            advance(len(batch))
            return results

        return [
            result for results in in_parallel(infer, in_batches(documents)) for result in results
        ]


def _only_fit(graph: Graph, corpus: str) -> FileLock:
    """Two fits of one corpus from one home take turns."""
    lock = FileLock(graph.home / f"fit-{hashlib.sha256(corpus.encode()).hexdigest()[:16]}.lock")
    try:
        with lock.acquire(blocking=False):
            pass
    except Timeout:
        say(f"Waiting for another fit of {corpus!r} to finish.")
    return lock
