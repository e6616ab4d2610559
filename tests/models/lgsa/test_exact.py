"""The serial sampler against the posterior of tiny models, enumerated from the generative story."""

import itertools
from collections import Counter
from dataclasses import replace
from math import lgamma, log

import numpy as np
import pytest

from topicwalk.models.lgsa.chain import Chain
from topicwalk.models.lgsa.inputs import Corpus, Settings, Shares, make_priors, paper_settings
from topicwalk.models.lgsa.taxonomy import from_edges
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.numeric.threads import use_threads

# A diamond: the root (0) over categories 1 and 2; entity 3 is under both, entity 4 under 2.
EDGES = [(0, 1), (0, 2), (1, 3), (2, 3), (2, 4)]
PATHS = {3: [(0, 2), (1, 3)], 4: [(1, 4)]}  # indexes into EDGES
PAGES = np.array([[0.8, 0.2], [0.3, 0.7]])
PAIR_ENTITIES, PAIR_SHARES = np.array([0, 1, 0, 1]), np.array([0.7, 0.4, 0.3, 0.6])
TOPICS, FIRST_TOPIC, BACKGROUND = 2, 2, 4


def make_chain(settings, mentions, words):
    """`mentions` lists each document's mentions as lists of candidate pairs."""
    from scipy.sparse import csr_array

    taxonomy = from_edges(3, 2, *np.array(EDGES).T)
    flat_mentions = list(itertools.chain(*mentions))
    corpus = Corpus(
        offsets_of([len(own) for own in words]),
        np.array(list(itertools.chain(*words)), np.int32),
        offsets_of([len(own) for own in mentions]),
        offsets_of([len(candidates) for candidates in flat_mentions]),
        np.array(list(itertools.chain(*flat_mentions)), np.int32),
    )
    priors = make_priors(
        settings,
        TOPICS,
        taxonomy,
        entity_counts=np.array([2.0, 1.0]),
        word_counts=np.array([3.0, 2.0]),
        pages=Rows.of(csr_array(PAGES)),
        pair_entities=PAIR_ENTITIES,
        pair_shares=PAIR_SHARES,
    )
    return Chain(corpus, taxonomy, priors, seed=1)


def urn(draws, prior, total):
    """The log chance of a sequence of draws from a distribution with a Dirichlet prior."""
    items = sum(lgamma(prior(item) + n) - lgamma(prior(item)) for item, n in Counter(draws).items())
    return items + lgamma(total) - lgamma(total + len(draws))


def log_joint(chain, settings, mentions, words, chosen, owners):
    """`chosen` has each mention's (topic, pair, path), and `owners` each word's owner."""
    priors, shares = chain.priors, settings.shares
    mention_documents = [d for d, own in enumerate(mentions) for _ in own]
    tokens = [(d, word) for d, own in enumerate(words) for word in own]
    total = 0.0
    for document in range(len(words)):
        here = [c for d, c in zip(mention_documents, chosen, strict=True) if d == document]
        entities = [PAIR_ENTITIES[pair] for _, pair, _ in here]
        topics = [topic for topic, _, _ in here]
        for owner in (o for (d, _), o in zip(tokens, owners, strict=True) if d == document):
            if owner == BACKGROUND:
                chance = shares.background
            elif owner >= FIRST_TOPIC:
                chance = shares.topic
                topics.append(owner - FIRST_TOPIC)
            else:
                chance = shares.entity * entities.count(owner) / len(entities)
            if not chance:
                return -np.inf
            total += log(chance)
        total += urn(topics, lambda _: priors.alpha, TOPICS * priors.alpha)
    for topic, category in itertools.product(range(TOPICS), range(3)):
        exits = [edge for edge, (parent, _) in enumerate(EDGES) if parent == category]
        taken = [e for k, _, path in chosen for e in path if k == topic and e in exits]
        total += urn(
            taken, lambda edge: float(priors.steps[edge]), float(priors.steps[exits].sum())
        )
    for entity in range(2):
        named = [pair for _, pair, _ in chosen if PAIR_ENTITIES[pair] == entity]
        strength = settings.name_strength
        total += urn(named, lambda pair, s=strength: s * PAIR_SHARES[pair], strength)
    for owner in set(owners):
        smoothing = settings.entity_smoothing if owner < FIRST_TOPIC else settings.topic_smoothing
        prior = smoothing * np.array([0.6, 0.4])
        prior += settings.page_strength * PAGES[owner] if owner < FIRST_TOPIC else 0
        emitted = [word for (_, word), o in zip(tokens, owners, strict=True) if o == owner]
        total += urn(emitted, prior.__getitem__, prior.sum())
    return total


def features(chosen, owners):
    """Marginals, and the agreements between items that show the coupling."""
    yield from (("mention", at, pair, path) for at, (_, pair, path) in enumerate(chosen))
    yield from (("word", at, owner) for at, owner in enumerate(owners))
    for (i, a), (j, b) in itertools.combinations(enumerate(chosen), 2):
        yield "mentions", i, j, a[0] == b[0], a[2] == b[2]
    for (i, mention), (j, owner) in itertools.product(enumerate(chosen), enumerate(owners)):
        yield (
            "owns",
            i,
            j,
            owner == PAIR_ENTITIES[mention[1]],
            owner == FIRST_TOPIC + mention[0],
        )


PAPER = (
    replace(paper_settings(2.0), alpha=0.5, beta=0.3),
    [[[0, 1], [2, 3], [0, 1]], [[2]]],
    [[0, 1], []],
)
DEFAULT = (
    Settings(Shares(0.2, 0.5, 0.3), 0.3, 0.3, True, 2.0, 1.0, 0.5, 0.5),
    [[[0], [1]], [[0]]],
    [[0, 1], [0]],
)


@pytest.mark.parametrize(
    ("settings", "mentions", "words"), [PAPER, DEFAULT], ids=["paper", "default"]
)
def test_serial_frequencies_match_enumeration(settings, mentions, words):
    chain = make_chain(settings, mentions, words)
    options = [
        [(k, p, path) for k in range(TOPICS) for p in pairs for path in PATHS[3 + PAIR_ENTITIES[p]]]
        for pairs in itertools.chain(*mentions)
    ]
    possible_owners = range(BACKGROUND + 1 if settings.informed else FIRST_TOPIC)
    exact, mass = Counter(), 0.0
    for chosen in itertools.product(*options):
        for owners in itertools.product(possible_owners, repeat=len(chain.corpus.words)):
            weight = np.exp(log_joint(chain, settings, mentions, words, chosen, owners))
            mass += weight
            exact.update(dict.fromkeys(features(chosen, owners), weight))

    seen, sweeps = Counter(), 6000
    with use_threads(1):
        chain.start(np.zeros(len(words), int))
        for number in range(1, sweeps + 1):
            chain.serial_sweep(number)
            topics, pairs, paths, owners = (array.tolist() for array in chain.state)
            chosen = list(zip(topics, pairs, [tuple(path[1::-1]) for path in paths], strict=True))
            seen.update(features(chosen, owners))

    assert max(abs(seen[key] / sweeps - exact[key] / mass) for key in exact | seen) < 0.04
