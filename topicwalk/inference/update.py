"""Go on from a corpus's model, with its new documents, corrections and stop words."""

from dataclasses import replace

import numpy as np

from topicwalk.console import progress, say
from topicwalk.graph_schema.graph import Transaction
from topicwalk.inference.fit import options_of
from topicwalk.inference.machines import Machines
from topicwalk.inference.short_texts import embedder
from topicwalk.inference.stored import Pulled
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import count_vocabulary, read_corpus, sample_model
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.updating import SWEEPS, continued, plan_update
from topicwalk.numeric.chance import beyond_chance, p_values
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.threads import meanwhile
from topicwalk.store.corpora import Choices
from topicwalk.store.documents import ids_with_results
from topicwalk.store.history import end_steps
from topicwalk.store.models import load_model
from topicwalk.store.publishing import Fit, current_names
from topicwalk.store.subgraph import Subgraph
from topicwalk.store.topics import read_names

_GROWTH = 1.25  # of the documents, after which boilerplate and labels are checked anew
_MANY_BIRTHS = 0.15  # of the topics, after which the themes are found anew


def update(
    subgraph: Subgraph, corpus: str, choices: Choices, sweeps: int | None, machines: Machines
) -> dict[int, str]:
    """Returns by number which topics were "born", "grew" or "faded"."""
    graph = subgraph.graph
    old, names = load_model(graph, corpus)[1], read_names(graph, corpus)
    options = options_of(choices, sweeps or (None if old.is_short else SWEEPS))

    # Pull and read.
    pulled = Pulled.of(subgraph, corpus, machines)
    shards, keys = pulled.shards, pulled.keys()
    is_new = ~np.isin(keys, old.trained_on)
    if not len(old.trained_on):  # The model is from a file or an earlier format.
        known = ids_with_results(graph, corpus)
        is_new = np.array([identifier not in known for identifier in pulled.ids])
    known_habits = old.habits if len(keys) <= _GROWTH * old.habits.learnt_from else None
    with progress("Linking names"):
        habits, originals = read_corpus(shards, pulled.ages, paper=old.is_paper, known=known_habits)
    vocabulary = count_vocabulary(shards, options.stop_words)
    pulling = meanwhile(
        choose_taxonomy, graph, vocabulary.titles, options.max_depth, options.exclude
    )
    topic_of = np.concatenate(shards.each(Shard.main_topics, old))
    view = pulling.result()

    # Run the model.
    embed = embedder(subgraph, vocabulary)
    plan = plan_update(subgraph, shards, vocabulary, view, old, topic_of, is_new, options, embed)
    model = replace(continued(sample_model(shards, habits, plan, options), old), trained_on=keys)
    shards.each(Shard.end_chain)
    if model.topics - old.topics >= _MANY_BIRTHS * old.topics:
        names = {number: name._replace(theme=None) for number, name in names.items()}
    if known_habits is None:
        names = {number: name._replace(in_doubt=not name.renamed) for number, name in names.items()}
    found = pulled.apply(model, view.filing, originals, names)

    # Write back.
    def handover(tx: Transaction) -> dict[int, str]:
        end_steps(tx, corpus)
        return current_names(tx, corpus)

    pulled.publish(found, originals, handover)
    for topic in found.description.topics[: old.topics]:
        if topic.label != (label := names[topic.number].label):
            say(f"Topic {topic.number} has outgrown {label!r}, and is now {topic.label!r}.")
    return _changes(found, old, is_new)


def _changes(found: Fit, old: Model, is_new: Array) -> dict[int, str]:
    """A topic grew or faded if chance cannot explain its share of the new documents."""
    changes = dict.fromkeys(found.model.numbers[old.topics :].tolist(), "born")
    main = np.array([result.topics[0] if result.topics else 0 for result in found.results])
    sizes = int(is_new.sum()), int((~is_new).sum())
    if all(sizes):
        now, before = (
            np.bincount(main[own], minlength=old.issued + 1)[old.numbers]
            for own in (is_new, ~is_new)
        )
        for at in np.flatnonzero(beyond_chance(p_values(now, before, sizes))):
            has_grown = now[at] / sizes[0] > before[at] / sizes[1]
            changes[int(old.numbers[at])] = "grew" if has_grown else "faded"
    return changes
