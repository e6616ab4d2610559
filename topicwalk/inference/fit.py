"""Fit a corpus's topics."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from topicwalk.console import progress, say
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.inference.machines import Machines, Resources
from topicwalk.inference.short_texts import embedder
from topicwalk.inference.stored import Pulled
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import (
    Options,
    count_vocabulary,
    make_plan,
    read_corpus,
    sample_model,
)
from topicwalk.models.lgsa.inputs import Settings, paper_settings
from topicwalk.models.lgsa.model import by_size
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.taxonomy import DEFAULT_DEPTH
from topicwalk.store.checkpoints import Checkpoints
from topicwalk.store.corpora import Choices, is_left_out_of_base, write_choices
from topicwalk.store.history import end_steps
from topicwalk.store.locks import model_lock
from topicwalk.store.publishing import inherited_names
from topicwalk.store.subgraph import Subgraph

Answer = TypeVar("Answer")
Job = Callable[[Subgraph, str, Choices, int | None, Machines], Answer]


def fit_corpus(
    graph: Graph,
    corpus: str,
    job: Job[Answer],
    choices: Choices,
    sweeps: int | None,
    resources: Resources,
) -> Answer:
    """Run a fit or an update, once no other command is changing or removing the corpus's model."""
    with model_lock(graph, corpus):
        choose_corpus(graph, corpus)  # It may have been removed meanwhile.
        if is_left_out_of_base(graph, corpus):
            say(f"The base holds only what other corpora need. Load it again for {corpus!r} too.")
        subgraph = Subgraph(graph)
        answer = resources.run(subgraph, partial(job, subgraph, corpus, choices, sweeps))
        # Not in the commit, which must leave the corpus's node free for clients and its own flag.
        names = ("topics", "seed", "paper", "stop_words")
        graph.transaction(lambda tx: write_choices(tx, corpus, choices, *names))
        return answer


def fit(
    subgraph: Subgraph, corpus: str, choices: Choices, sweeps: int | None, machines: Machines
) -> None:
    """Read the documents, learn their topics, name those, and publish it all."""
    graph, options = subgraph.graph, options_of(choices, sweeps)

    # Pull and read.
    pulled = Pulled.of(subgraph, corpus, machines)
    shards = pulled.shards
    with progress("Linking names"):
        habits, originals = read_corpus(shards, pulled.ages, paper=bool(choices.paper))
    vocabulary = count_vocabulary(shards, options.stop_words)
    view = choose_taxonomy(graph, vocabulary.titles, options.max_depth, options.exclude)

    # Run the model.
    plan = make_plan(subgraph, shards, vocabulary, view, options, embedder(subgraph, vocabulary))
    checkpoints = Checkpoints(graph, corpus, (pulled.ids, pulled.seen, subgraph.revision))
    model = by_size(sample_model(shards, habits, plan, options, checkpoints))
    model = replace(model, trained_on=pulled.keys())
    shards.each(Shard.end_chain)
    found = pulled.apply(model, view.filing, originals, {})

    # Write back.
    def handover(tx: Transaction) -> dict[int, str]:
        end_steps(tx, corpus)
        return inherited_names(tx, corpus, found.results)

    pulled.publish(found, originals, handover)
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
