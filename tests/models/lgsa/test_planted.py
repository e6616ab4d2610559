"""Corpora drawn from the generative process: the parallel sampler finds their topics again."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.special import xlogy

from topicwalk.models.lgsa.chain import Chain, Place
from topicwalk.models.lgsa.inputs import Corpus, Settings, make_priors, paper_settings
from topicwalk.models.lgsa.taxonomy import from_edges
from topicwalk.models.lgsa.training import merge
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.numeric.threads import use_threads

TOPICS, ENTITIES, WORDS, MENTIONS, LENGTH = 4, 40, 120, 12, 30
PAPER = replace(paper_settings(), alpha=0.2)


def plant(settings, documents):
    """Each topic favours one category of ten entities. Every name fits two entities."""
    rng = np.random.default_rng(5)
    entity = np.arange(ENTITIES)
    edges = [(0, c) for c in range(1, 5)] + [(1 + e // 10, 5 + e) for e in entity]
    taxonomy = from_edges(5, ENTITIES, *np.array([*edges, (2, 5), (3, 6)]).T)
    phi = np.array(
        [np.where(entity // 10 == k, rng.dirichlet([5] * ENTITIES), 1e-4) for k in range(4)]
    )
    phi /= phi.sum(axis=1, keepdims=True)
    zeta = rng.dirichlet([0.05] * WORDS, ENTITIES)
    mentioned = np.array(
        [
            rng.choice(ENTITIES, MENTIONS, p=rng.dirichlet([0.1] * TOPICS) @ phi)
            for _ in range(documents)
        ]
    )
    words = np.array(
        [[rng.choice(WORDS, p=zeta[e]) for e in rng.choice(own, LENGTH)] for own in mentioned]
    )
    # Pair 2e is entity e with its own name, and 2e + 1 is e with the name of another.
    borrowed = rng.permutation(ENTITIES)
    own_name = rng.random(mentioned.size) < 0.85
    names = np.where(own_name, mentioned.ravel(), borrowed[mentioned.ravel()])
    corpus = Corpus(
        offsets_of([LENGTH] * documents),
        words.ravel().astype(np.int32),
        offsets_of([MENTIONS] * documents),
        offsets_of([2] * mentioned.size),
        np.column_stack([2 * names, 2 * np.argsort(borrowed)[names] + 1]).ravel().astype(np.int32),
    )
    priors = make_priors(
        settings,
        TOPICS,
        taxonomy,
        entity_counts=np.bincount(names, minlength=ENTITIES),
        word_counts=np.bincount(corpus.words, minlength=WORDS) + 1,
        pages=Rows.of(sparse.csr_array(zeta)),
        pair_entities=np.repeat(entity, 2),
        pair_shares=np.tile([0.85, 0.15], ENTITIES),
    )
    return corpus, taxonomy, priors, phi


def run(corpus, taxonomy, priors, sweeps, seed=0):
    chain = Chain(corpus, taxonomy, priors, seed)
    counts = chain.start(np.arange(len(corpus.word_offsets) - 1) % TOPICS)
    for number in range(1, sweeps + 1):
        counts = chain.sweep(counts, number)
    return chain, counts


@pytest.mark.parametrize("settings", [PAPER, Settings()], ids=["paper", "default"])
def test_planted_topics_are_recovered(settings):
    corpus, taxonomy, priors, phi = plant(settings, 300)
    # A chain from a random start can merge two topics. The likeliest of three has not.
    with use_threads(1):
        starts = [
            taxonomy.arrivals(run(corpus, taxonomy, priors, 300, s)[1].steps) for s in (1, 2, 3)
        ]
    reached = max(starts, key=lambda n: xlogy(n, n / n.sum(axis=1, keepdims=True)).sum())
    found = reached / reached.sum(axis=1, keepdims=True)
    distances = np.abs(found[:, None] - phi[None]).sum(axis=2) / 2
    assert distances[linear_sum_assignment(distances)].max() < 0.2


@pytest.mark.parametrize("settings", [PAPER, Settings()], ids=["paper", "default"])
def test_one_seed_gives_one_state_on_any_threads_or_shards(settings):
    corpus, taxonomy, priors, _ = plant(settings, 60)
    states = []
    for threads, seed in ((1, 0), (2, 0), (5, 0), (2, 1)):
        with use_threads(threads):
            states.append(run(corpus, taxonomy, priors, 15, seed)[0].state)

    shards = []
    for first, last in ((0, 17), (17, 60)):
        part = Corpus(
            corpus.word_offsets[: last - first + 1],
            corpus.words[first * LENGTH : last * LENGTH],
            corpus.mention_offsets[: last - first + 1],
            corpus.candidate_offsets[: (last - first) * MENTIONS + 1],
            corpus.candidates[2 * first * MENTIONS : 2 * last * MENTIONS],
        )
        place = Place(first * MENTIONS, first * LENGTH, alone=False)
        shards.append((Chain(part, taxonomy, priors, 0, place), np.arange(first, last) % TOPICS))
    counts = merge([chain.start(topics) for chain, topics in shards])
    for number in range(1, 16):
        counts = merge([chain.sweep(counts, number) for chain, _ in shards])
    sharded = map(np.concatenate, zip(*(chain.state for chain, _ in shards), strict=True))

    for other in (states[1], states[2], list(sharded)):
        for part in (0, 1, 3):  # A path's row has leftovers after its end.
            np.testing.assert_array_equal(states[0][part], other[part])
    assert not np.array_equal(states[0].owners, states[3].owners)


def test_delayed_counts_agree_with_the_serial_schedule():
    corpus, taxonomy, priors, _ = plant(replace(PAPER, beta=0.3), 4)  # So that both mix quickly.

    def shared_topics(step, sweeps):
        chain, counts = run(corpus, taxonomy, priors, 20)
        shares = []
        for number in range(21, 21 + sweeps):
            counts = step(chain, counts, number)
            topics = chain.state.topics.reshape(-1, MENTIONS)
            shares.append(np.mean(topics[:, :, None] == topics[:, None, :]))
        return np.mean(shares)

    with use_threads(1):
        parallel = shared_topics(Chain.sweep, 3000)
        serial = shared_topics(lambda chain, _, number: chain.serial_sweep(number), 120)
    assert parallel == pytest.approx(serial, abs=0.08)
