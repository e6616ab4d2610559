"""Pull a corpus from the graph, run a model on it, and write the results back."""

from collections.abc import Sequence
from functools import partial

import pandas as pd

from topicwalk.compiled import in_parallel
from topicwalk.console import progress, say
from topicwalk.graph_schema.base import current_revision
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.checkpoints import Checkpoints
from topicwalk.inference.cluster import Crew, on_cluster
from topicwalk.inference.conceptualize import update_concepts
from topicwalk.inference.evidence import evidence_of, gather, in_batches
from topicwalk.inference.fitting import Options, Team, alone, fit_model
from topicwalk.inference.lgsa.inputs import Settings, paper_settings
from topicwalk.inference.model import Model
from topicwalk.inference.results import Result, annotate
from topicwalk.inference.shard import Shard
from topicwalk.inference.stored import Fingerprints, document_ids, pull_documents
from topicwalk.inference.subgraph import Subgraph
from topicwalk.inference.topics import describe_topics
from topicwalk.inference.vocabulary import choose_vocabulary
from topicwalk.inference.write_back import publish_fit
from topicwalk.loaders.documents import Document
from topicwalk.loaders.pruning import DEFAULT_DEPTH, choose_taxonomy
from topicwalk.store.corpora import Choices, is_left_out_of_base, write_choices
from topicwalk.store.locks import model_lock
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
    choices: Choices,
    sweeps: int | None = None,
    scheduler: str | None = None,
    threads: int | None = None,
) -> None:
    """`threads` limits each of a cluster's workers."""
    options, paper = _options(choices, sweeps), bool(choices.paper)

    def fit(team: Team) -> None:
        seen = {key: value for own in team("seen") for key, value in own.items()}
        checkpoints = Checkpoints(graph, corpus, (ids, seen, revision))
        model = fit_model(subgraph, team, options, checkpoints)
        with progress("Finding each document's topics"):
            results = [result for own in team("annotate", model) for result in own]
            topics = describe_topics(
                subgraph, model, results, partial(pull_documents, graph, corpus)
            )
        update_concepts(graph, corpus)
        publish_fit(graph, corpus, model, topics, results, seen, choices, revision)
        checkpoints.clear()

    with model_lock(graph, corpus):
        ids = document_ids(graph, choose_corpus(graph, corpus))
        revision, subgraph = current_revision(graph), Subgraph(graph)
        if is_left_out_of_base(graph, corpus):
            say(f"The base holds only what other corpora need. Load it again for {corpus!r} too.")
        if scheduler:
            on_cluster(
                scheduler,
                graph,
                threads,
                lambda crew: fit(cluster_team(crew, corpus, ids, paper=paper)),
            )
        else:
            fit(alone(PulledShard(subgraph, corpus, ids, 0, paper)))


def prune_corpus(graph: Graph, corpus: str, choices: Choices) -> pd.DataFrame:
    """Remember the choice for later fits, and count the taxonomy's nodes layer by layer."""
    options = _options(choices, None)
    shard = PulledShard(Subgraph(graph), corpus, document_ids(graph, corpus), 0, paper=False)
    entities = choose_vocabulary(shard.census(), word_keys(())).titles
    view = choose_taxonomy(graph, entities, options.max_depth, options.exclude)
    graph.transaction(lambda tx: write_choices(tx, corpus, choices, "max_depth", "exclude"))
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


def _options(choices: Choices, sweeps: int | None) -> Options:
    return Options(
        topics=choices.topics,
        seed=choices.seed or 0,
        sweeps=sweeps,
        settings=paper_settings() if choices.paper else Settings(),
        max_depth=DEFAULT_DEPTH if choices.max_depth is None else choices.max_depth,
        exclude=tuple(choices.exclude or ()),
        stop_words=tuple(choices.stop_words or ()),
    )
