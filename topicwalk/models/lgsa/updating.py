"""Plan a fit that goes on from a model: its topics stay, and new stories may join them."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from topicwalk.console import progress
from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.births import place_documents
from topicwalk.models.lgsa.fitting import Options, Plan, encode_corpus, places_of, priors_of
from topicwalk.models.lgsa.inputs import Priors
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.start import Embedder, usual_topics
from topicwalk.models.lgsa.taxonomy import View
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.teams import Team

SWEEPS = 12  # More would only draw old documents to the new topics.
_ANCHOR = 4.0  # The old counts weigh on the chain as so many times their number.
_COMPARED = 10_000  # new documents at most, and as many old ones
_ALWAYS_ROOM = 3  # for new topics
_TOO_FEW = 0.85  # of the usual number of topics


def plan_update(
    knowledge: Knowledge,
    shards: Team[Shard],
    vocabulary: Vocabulary,
    view: View,
    old: Model,
    topic_of: Array,
    is_new: Array,
    options: Options,
    embed: Embedder,
) -> Plan:
    """Start each document in its topic or a newborn one, under priors that hold the old counts."""
    sizes, taxonomy = encode_corpus(shards, vocabulary), view.taxonomy(len(vocabulary.titles))
    start = topic_of.copy()
    with progress("Looking for new stories"):
        groups = (np.flatnonzero(is_new), np.flatnonzero(~is_new))
        rows = np.sort(np.concatenate([own[:: len(own) // _COMPARED + 1] for own in groups]))
        usual = usual_topics(len(start))
        is_coarse = not options.topics and old.topics < _TOO_FEW * usual
        start[rows] = place_documents(
            sparse.vstack(shards.each(Shard.terms, rows), format="csr"),
            start[rows],
            is_new[rows],
            taxonomy,
            topics=old.topics,
            wanted=is_coarse * min(usual - old.topics, usual - usual_topics(len(groups[1]))),
            most=max(usual - old.topics, _ALWAYS_ROOM),
            seed=options.seed,
            embed=embed if old.is_short else None,
        )
    topics = max(old.topics, int(start.max()) + 1)
    priors = priors_of(knowledge, vocabulary, taxonomy, old.settings, topics)
    priors = _anchored(priors, _carried(old, vocabulary, topics) * _ANCHOR)
    shards.each(Shard.prepare, taxonomy, priors, options.seed, places_of(sizes))
    return Plan(vocabulary, view.categories, taxonomy, priors, start, old.settings)


def continued(model: Model, old: Model) -> Model:
    """Give the sampled topics their numbers, and steady their few samples with the old counts."""
    issued = old.issued + model.topics - old.topics
    numbers = np.append(old.numbers, np.arange(old.issued + 1, issued + 1))
    sampled = model.words.matrix(len(model.vocabulary.word_keys))
    both = sampled + _carried(old, model.vocabulary, model.topics)
    words = both * (sampled.sum(axis=1) / both.sum(axis=1).clip(1e-9))[:, None]
    return replace(model, words=Rows.of(words), numbers=numbers, issued=issued)


def _carried(old: Model, vocabulary: Vocabulary, topics: int) -> sparse.csr_array:
    """The old counts of owners by words, in the new numbering."""
    entities = len(vocabulary.titles)
    owners = np.concatenate(
        [
            vocabulary.entity_numbers(old.vocabulary.titles),
            entities + np.arange(old.topics),
            [entities + topics],
        ]
    )
    counts = old.words.matrix(len(old.vocabulary.word_keys)).tocoo()
    rows = owners[counts.row]
    columns = positions(vocabulary.word_keys, old.vocabulary.word_keys)[counts.col]
    stays = (rows >= 0) & (columns >= 0)
    shape = (entities + topics + 1, len(vocabulary.word_keys))
    return sparse.csr_array((counts.data[stays], (rows[stays], columns[stays])), shape)


def _anchored(priors: Priors, counts: sparse.csr_array) -> Priors:
    words = priors.page_words.matrix(len(priors.strengths)) + counts.T
    return priors._replace(
        page_words=Rows.of(words), strengths=priors.strengths + counts.sum(axis=1)
    )
