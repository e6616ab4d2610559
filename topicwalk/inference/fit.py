"""Fit a corpus's topics."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from topicwalk.console import progress, say
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.conceptualize import update_concepts
from topicwalk.inference.machines import Machines, Resources
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import (
    Options,
    count_vocabulary,
    make_plan,
    read_corpus,
    sample_model,
)
from topicwalk.models.lgsa.inputs import Settings, paper_settings
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.taxonomy import DEFAULT_DEPTH
from topicwalk.models.naming.topics import describe
from topicwalk.store.checkpoints import Checkpoints
from topicwalk.store.copies import write_copies
from topicwalk.store.corpora import Choices, is_left_out_of_base
from topicwalk.store.documents import Fingerprints, document_ages, document_ids, pull_documents
from topicwalk.store.locks import model_lock
from topicwalk.store.publishing import publish_fit
from topicwalk.store.subgraph import Subgraph


class StoredShard(Shard):
    """A shard of stored documents, which remembers the titles and texts that it was made from."""

    def __init__(self, subgraph: Subgraph, ids: Sequence[str], before: int, *, corpus: str) -> None:
        self._seen: Fingerprints = {}
        documents = pull_documents(subgraph.graph, corpus, ids, self._seen)
        super().__init__(subgraph, documents, subgraph.graph.home, before)

    def seen(self) -> Fingerprints:
        return self._seen


def fit_corpus(
    graph: Graph, corpus: str, choices: Choices, sweeps: int | None, resources: Resources
) -> None:
    """Fit a corpus once no other command is fitting or removing it."""
    with model_lock(graph, corpus):
        choose_corpus(graph, corpus)  # It may have been removed meanwhile.
        if is_left_out_of_base(graph, corpus):
            say(f"The base holds only what other corpora need. Load it again for {corpus!r} too.")
        subgraph = Subgraph(graph)
        resources.run(subgraph, partial(fit, subgraph, corpus, choices, sweeps))


def fit(
    subgraph: Subgraph, corpus: str, choices: Choices, sweeps: int | None, machines: Machines
) -> None:
    """Read the documents, learn their topics, name those, and publish it all."""
    graph, options = subgraph.graph, options_of(choices, sweeps)

    # Pull: each machine takes a run of the documents, and keeps it.
    ids = document_ids(graph, corpus)
    shards = machines.share_out(partial(StoredShard, corpus=corpus), ids)
    seen = dict(item for part in shards.each(StoredShard.seen) for item in part.items())

    # Read them.
    with progress("Linking names"):
        ages = document_ages(graph, corpus, ids)
        habits, originals = read_corpus(shards, ages, paper=bool(choices.paper))
    vocabulary = count_vocabulary(shards, options.stop_words)
    taxonomy = choose_taxonomy(graph, vocabulary.titles, options.max_depth, options.exclude)

    # Run the model.
    plan = make_plan(subgraph, shards, vocabulary, taxonomy, options)
    checkpoints = Checkpoints(graph, corpus, (ids, seen, subgraph.revision))
    model = sample_model(shards, habits, plan, options, checkpoints)
    with progress("Finding each document's topics"):
        results = [result for part in shards.each(Shard.annotate, model) for result in part]
    with progress("Naming topics"):
        is_original, pull = originals == np.arange(len(ids)), partial(pull_documents, graph, corpus)
        description = describe(subgraph, model, taxonomy.filing, results, is_original, pull)

    # Write back.
    update_concepts(graph, corpus)
    write_copies(
        graph, corpus, {ids[at]: ids[o] for at, o in enumerate(originals) if o != at}, seen
    )
    publish_fit(graph, corpus, model, description, results, seen, choices, subgraph.revision)
    checkpoints.clear()


def options_of(choices: Choices, sweeps: int | None = None) -> Options:
    """Fill in the defaults for what a user has not chosen."""
    return Options(
        topics=choices.topics,
        seed=choices.seed or 0,
        sweeps=sweeps,
        settings=paper_settings() if choices.paper else Settings(),
        max_depth=DEFAULT_DEPTH if choices.max_depth is None else choices.max_depth,
        exclude=tuple(choices.exclude or ()),
        stop_words=tuple(choices.stop_words or ()),
    )
