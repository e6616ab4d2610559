"""Whole rows of topic weights, and models that are kept out of the graph."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from topicwalk.inference.short_texts import embedder
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.fitting import (
    Options,
    count_vocabulary,
    make_plan,
    read_corpus,
    sample_model,
)
from topicwalk.models.lgsa.fold_in import topic_weights
from topicwalk.models.lgsa.model import Model, by_size
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.linking.evidence import ProseBatch, in_batches
from topicwalk.models.naming.topics import describe
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.teams import Alone
from topicwalk.numeric.threads import in_stream, thread_count
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.documents import Document


def whole_weights(knowledge: Knowledge, model: Model, documents: Iterable[Document]) -> Array:
    """Documents by topics. Rows sum to 1: one without evidence has the corpus's own weights."""
    posterior = model.posterior

    def weigh(some: list[Document]) -> Array:
        evidence = model.habits.read(
            knowledge, ProseBatch.of(knowledge, some), paper=model.is_paper
        )
        return topic_weights(posterior, model.batch(evidence))

    theta = np.vstack(
        [np.empty((0, model.topics)), *in_stream(weigh, in_batches(documents), 2 * thread_count())]
    )
    theta[~theta.any(axis=1)] = model.sizes
    weights: Array = theta / theta.sum(axis=1, keepdims=True)
    return weights


def fit_in_memory(
    subgraph: Subgraph, documents: Sequence[Document], options: Options
) -> tuple[Model, list[str], list[Result]]:
    """A model, its topics' labels and the documents' results, none of which is stored."""
    numbered = [replace(document, id=str(at)) for at, document in enumerate(documents)]
    shard, ages = Shard(subgraph, numbered, subgraph.graph.home), np.arange(len(numbered))
    shards = Alone(shard)
    habits, originals = read_corpus(shards, ages, paper=False)
    vocabulary = count_vocabulary(shards, options.stop_words)
    view = choose_taxonomy(subgraph.graph, vocabulary.titles)
    plan = make_plan(subgraph, shards, vocabulary, view, options, embedder(subgraph, vocabulary))
    model = by_size(sample_model(shards, habits, plan, options))

    def pull(ids: list[str]) -> list[Document]:
        return [numbered[int(identifier)] for identifier in ids]

    results = shard.annotate(model)
    found = describe(subgraph, model, view.filing, results, originals == ages, pull, {})
    return model, [topic.label for topic in found.topics], results
