"""The steps from the evidence of a corpus to its model. `inference/fit.py` takes them in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import add
from typing import Any, NamedTuple, Protocol

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from topicwalk.console import progress, say
from topicwalk.errors import InputError, NoWordsError
from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.chain import Counts, Place
from topicwalk.models.lgsa.inputs import SHORT_TEXTS, Priors, Settings, make_priors
from topicwalk.models.lgsa.mentions import Assignments
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.shard import Shard, ShardSize
from topicwalk.models.lgsa.start import Clusters, Embedder, find_space, find_terms, usual_topics
from topicwalk.models.lgsa.taxonomy import DEFAULT_DEPTH, Taxonomy, View
from topicwalk.models.lgsa.training import Progress, merge, train
from topicwalk.models.lgsa.vocabulary import Vocabulary, add_censuses, are_short, choose_vocabulary
from topicwalk.models.linking.copies import find_originals
from topicwalk.models.linking.habits import Habits
from topicwalk.models.linking.name_census import NameCensus, learn_habits
from topicwalk.models.linking.passages import join_sentences, learn_passages
from topicwalk.numeric.k_means import find_centres, weigh_centres
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.teams import Team
from topicwalk.text.words import word_keys

_CLUSTERED_DOCUMENTS = 20_000
_SHORT_SWEEPS = 1  # More would lose what the start knows of words.
_START_BUDGET = 500_000  # starts of k-means, times documents and topics


@dataclass(frozen=True)
class Options:
    topics: int | None = None  # None: by the number of documents
    seed: int = 0
    sweeps: int | None = None  # None: until the chain settles
    settings: Settings = field(default_factory=Settings)
    max_depth: int = DEFAULT_DEPTH  # 0: no hierarchy
    exclude: tuple[str, ...] = ()
    stop_words: tuple[str, ...] = ()


class Plan(NamedTuple):
    """All that is settled before the first sweep."""

    vocabulary: Vocabulary
    categories: list[str]
    taxonomy: Taxonomy
    priors: Priors
    start: Clusters | Array | None  # An array has each document's topic.
    settings: Settings


class Checkpointer(Protocol):
    """Somewhere to keep a running fit's state."""

    def load(self, *inputs: Any) -> tuple[Assignments, Progress] | None: ...

    def is_due(self) -> bool: ...

    def save(self, shards: list[Assignments], progress: Progress) -> None: ...


class ShardedSampler:
    """The shards' chains as one."""

    def __init__(self, shards: Team[Shard]) -> None:
        self._shards = shards

    def sweep(self, counts: Counts, number: int) -> Counts:
        return merge(self._shards.each(Shard.sweep, counts, number))

    def word_counts(self) -> sparse.csr_array:
        return reduce(add, self._shards.each(Shard.word_counts))


def read_corpus(
    shards: Team[Shard], ages: Array, *, paper: bool, known: Habits | None = None
) -> tuple[Habits, Array]:
    """Link the documents, and learn their habits. Also gives the position of each one's original.

    Of several copies, the original has the lowest of the `ages`. `known` habits give the passages.
    """
    if known is None:
        passages = learn_passages(join_sentences(shards.each(Shard.sentences)))
        known = Habits(passages, learnt_from=len(ages))
    originals = _link(shards, ages, known.passages, paper)
    habits = learn_habits(known.passages, NameCensus.total(shards.each(Shard.count_names)))
    # Known names keep their weight, which spares rewriting the key entities of old documents.
    documents = {title: known.documents.get(title, now) for title, now in habits.documents.items()}
    habits = replace(habits, documents=documents, learnt_from=known.learnt_from)
    shards.each(Shard.settle, habits)
    return habits, originals


def read_for_model(shards: Team[Shard], ages: Array, model: Model) -> Array:
    """Link the documents as `infer` would. Gives the position of each one's original."""
    originals = _link(shards, ages, model.habits.passages, model.is_paper)
    shards.each(Shard.settle, model.habits)
    return originals


def _link(shards: Team[Shard], ages: Array, passages: Array, paper: bool) -> Array:
    """Link the documents and mark the copies. Gives the position of each one's original."""
    originals = find_originals(np.concatenate(shards.each(Shard.read, passages, paper)), ages)
    shards.each(Shard.mark_copies, originals != np.arange(len(originals)))
    return originals


def count_vocabulary(shards: Team[Shard], stop_words: Iterable[str] = ()) -> Vocabulary:
    """Choose the words and entities that the model will know."""
    return choose_vocabulary(add_censuses(shards.each(Shard.census)), word_keys(stop_words))


def make_plan(
    knowledge: Knowledge,
    shards: Team[Shard],
    vocabulary: Vocabulary,
    view: View,
    options: Options,
    embed: Embedder | None = None,
) -> Plan:
    """Choose the number of topics, a start and the priors, and give each shard its chain.

    With `embed`, short texts get settings and a start of their own.
    """
    sizes = encode_corpus(shards, vocabulary)
    documents, taxonomy = (
        sum(size.documents for size in sizes),
        view.taxonomy(len(vocabulary.titles)),
    )
    if options.topics and options.topics > documents:
        raise InputError(f"{documents} documents cannot fill {options.topics} topics.")
    topics, settings = options.topics or usual_topics(documents), options.settings
    start: Clusters | Array | None = None
    words, filled = sum(size.words for size in sizes), sum(size.filled for size in sizes)
    if embed and settings == Settings() and are_short(words, filled):
        settings, start = SHORT_TEXTS, _cluster_short(shards, embed, topics, options.seed)
    elif settings.informed:
        start = _cluster(shards, taxonomy, documents, topics, options.seed)
    priors = priors_of(knowledge, vocabulary, taxonomy, settings, topics)
    shards.each(Shard.prepare, taxonomy, priors, options.seed, places_of(sizes))
    return Plan(vocabulary, view.categories, taxonomy, priors, start, settings)


def encode_corpus(shards: Team[Shard], vocabulary: Vocabulary) -> list[ShardSize]:
    if not len(vocabulary.word_keys):
        raise NoWordsError("These documents have no words to make topics of. Are they empty?")
    return shards.each(Shard.encode, vocabulary)


def priors_of(
    knowledge: Knowledge,
    vocabulary: Vocabulary,
    taxonomy: Taxonomy,
    settings: Settings,
    topics: int,
) -> Priors:
    return make_priors(
        settings,
        topics,
        taxonomy,
        entity_counts=vocabulary.entity_counts,
        word_counts=vocabulary.word_counts,
        pages=vocabulary.pages(knowledge.entities(vocabulary.titles).words),
        pair_entities=vocabulary.pair_entities,
        pair_shares=vocabulary.pair_shares,
    )


def sample_model(
    shards: Team[Shard],
    habits: Habits,
    plan: Plan,
    options: Options,
    checkpoints: Checkpointer | None = None,
) -> Model:
    """Run the chains, from a checkpoint of the same plan if there is one, and average them."""
    if checkpoints and (saved := checkpoints.load(plan, repr(options))):
        state, done = saved
        say(f"Resuming from sweep {done.sweeps}.")
        counts = merge(shards.each(Shard.restore, state))
    elif isinstance(plan.start, np.ndarray):
        counts, done = merge(shards.each(Shard.start_in, plan.start)), Progress()
    else:
        counts, done = merge(shards.each(Shard.start, plan.start)), Progress()
    topics, sweeps = plan.priors.topics, options.sweeps
    if plan.settings == SHORT_TEXTS:
        sweeps = sweeps or _SHORT_SWEEPS
    with progress(f"Fitting {topics} topics", sweeps) as advance:

        def after_sweep(resumable: bool) -> None:
            advance(1)
            if resumable and checkpoints and checkpoints.is_due():
                checkpoints.save(shards.each(Shard.snapshot), done)

        advance(done.sweeps)
        sampler = ShardedSampler(shards)
        averages = train(sampler, plan.taxonomy, counts, done, sweeps, after_sweep)
    return Model(
        settings=plan.settings,
        habits=habits,
        vocabulary=plan.vocabulary,
        categories=plan.categories,
        taxonomy=plan.taxonomy,
        step_priors=plan.priors.steps,
        steps=Rows.of(sparse.csr_array(averages.steps)),
        pairs=averages.pairs,
        words=averages.words,
        numbers=np.arange(1, topics + 1),
        issued=topics,
    )


def _cluster(
    shards: Team[Shard], taxonomy: Taxonomy, documents: int, topics: int, seed: int
) -> Clusters:
    """Cluster a sample of the documents."""
    every = -(-documents // _CLUSTERED_DOCUMENTS)
    sample = sparse.vstack(shards.each(Shard.sample, every), format="csr")
    # BLAS rounds differently on different numbers of threads.
    with progress("Clustering documents"), threadpool_limits(1):
        space = find_space(sample, find_terms(sample, taxonomy), np.random.default_rng(seed))
        space = space.narrowed(topics, documents)
        return Clusters(space, _centres(space.embed(sample), topics, seed))


def _cluster_short(shards: Team[Shard], embed: Embedder, topics: int, seed: int) -> Array:
    """Each document's cluster."""
    points = embed(sparse.vstack(shards.each(Shard.sample, 1), format="csr"))
    with progress("Clustering documents"), threadpool_limits(1):
        sample = points[:: -(-len(points) // _CLUSTERED_DOCUMENTS)]
        sample = sample[sample.any(axis=1)] if sample.any() else sample
        centres, bonuses = weigh_centres(sample, _centres(sample, topics, seed))
        nearest: Array = (points @ centres.T + bonuses).argmax(axis=1)
    return nearest


def _centres(points: Array, topics: int, seed: int) -> Array:
    starts = int(np.clip(_START_BUDGET // (topics * len(points)), 6, 100))
    return find_centres(points, topics, seed, starts)


def places_of(sizes: Sequence[ShardSize]) -> dict[int, Place]:
    """Each shard's place, by the number of documents before it."""
    places, documents, mentions, words = {}, 0, 0, 0
    for size in sizes:
        places[documents] = Place(mentions, words, alone=len(sizes) == 1)
        documents += size.documents
        mentions += size.mentions
        words += size.words
    return places
