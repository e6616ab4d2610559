"""Pull a corpus from the graph, run a model on it, and write the results back."""

import hashlib
from collections.abc import Sequence
from functools import partial

import pandas as pd
from filelock import FileLock, Timeout

from topicwalk.compiled import in_parallel
from topicwalk.console import progress, say
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.base import LEXICON
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.checkpoints import Checkpoints
from topicwalk.inference.cluster import Crew, on_cluster
from topicwalk.inference.evidence import evidence_of, gather, in_batches
from topicwalk.inference.fitting import Options, Team, alone, fit_model
from topicwalk.inference.model import Model
from topicwalk.inference.results import Result, annotate
from topicwalk.inference.shard import Shard
from topicwalk.inference.stored import Fingerprints, document_ids, pull_documents
from topicwalk.inference.subgraph import Subgraph
from topicwalk.inference.topics import describe_topics
from topicwalk.inference.vocabulary import choose_vocabulary
from topicwalk.inference.write_back import publish_fit
from topicwalk.loaders.documents import Document
from topicwalk.loaders.pruning import DEFAULT_DEPTH, choose_taxonomy, remember_view
from topicwalk.text.words import word_keys


class PulledShard(Shard):
    """A shard that remembers which titles and texts it was made from."""

    def __init__(
        self, subgraph: Subgraph, corpus: str, ids: Sequence[str], before: int, paper: bool
    ) -> None:
        self._seen: Fingerprints = {}
        documents = pull_documents(subgraph.graph, corpus, ids, self._seen)
        super().__init__(subgraph, gather(subgraph, documents, paper=paper), before)

    def seen(self) -> Fingerprints:
        return self._seen


def cluster_team(crew: Crew, corpus: str, ids: Sequence[str], *, paper: bool) -> Team:
    """Each worker pulls its own run of the documents, and keeps it."""
    crew.keep(PulledShard, [(corpus, own, before, paper) for own, before in crew.divide(ids)])
    return crew.call


def fit_corpus(
    graph: Graph,
    corpus: str,
    options: Options,
    scheduler: str | None = None,
    threads: int | None = None,
) -> None:
    """`threads` limits each of a cluster's workers."""
    subgraph, paper = Subgraph(graph), not options.settings.informed

    def fit(team: Team) -> None:
        seen = {key: value for own in team("seen") for key, value in own.items()}
        base = current_digest(graph, LEXICON), sorted(subgraph.blocked)
        checkpoints = Checkpoints(graph, corpus, (ids, seen, base))
        model = fit_model(subgraph, team, options, checkpoints)
        with progress("Finding each document's topics"):
            results = [result for own in team("annotate", model) for result in own]
            topics = describe_topics(
                subgraph, model, results, partial(pull_documents, graph, corpus)
            )
        publish_fit(graph, corpus, model, topics, results, seen)
        checkpoints.clear()

    with _only_fit(graph, corpus):
        ids = document_ids(graph, corpus)
        if scheduler:
            on_cluster(
                scheduler,
                graph,
                threads,
                lambda crew: fit(cluster_team(crew, corpus, ids, paper=paper)),
            )
        else:
            fit(alone(PulledShard(subgraph, corpus, ids, 0, paper)))


def prune_corpus(
    graph: Graph, corpus: str, max_depth: int | None, exclude: Sequence[str]
) -> pd.DataFrame:
    """Remember the choice for later fits, and count the taxonomy's nodes layer by layer."""
    max_depth = DEFAULT_DEPTH if max_depth is None else max_depth
    shard = PulledShard(Subgraph(graph), corpus, document_ids(graph, corpus), 0, paper=False)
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


def infer_on_cluster(crew: Crew, model: Model, documents: Sequence[Document]) -> list[Result]:
    parts = crew.map(infer_documents, [(model, own) for own, _ in crew.divide(documents)])
    return [result for part in parts for result in part]


def _only_fit(graph: Graph, corpus: str) -> FileLock:
    """Two fits of one corpus from one home take turns."""
    lock = FileLock(graph.home / f"fit-{hashlib.sha256(corpus.encode()).hexdigest()[:16]}.lock")
    try:
        with lock.acquire(blocking=False):
            pass
    except Timeout:
        say(f"Waiting for another fit of {corpus!r} to finish.")
    return lock
