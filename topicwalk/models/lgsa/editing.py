"""Change a model's topics by moving its counts.

`terms` are documents by words and then entities, and `weights` say how far each is about a topic.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from topicwalk.errors import InputError
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.start import Embedder, find_space, find_terms
from topicwalk.models.lgsa.taxonomy import steps_to
from topicwalk.numeric.k_means import find_centres
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, membership

_STARTS = 20
_EVENLY = 1.0  # uses of a term that count for every part of a split
_LEAST_GIVEN = 0.5  # documents, for which a topic gives counts to an added one
_GIVEN, _LEFT = 1.5, 0.05  # It gives so many times those documents' part of a term, and keeps this.


class Counts(NamedTuple):
    """A topic's own."""

    steps: Array
    words: Array


def merge(model: Model, numbers: Sequence[int]) -> Model:
    """Add topics to the first of them."""
    steps, words = zip(*(_counts(model, number) for number in numbers), strict=True)
    return _with(model, numbers, {numbers[0]: Counts(np.sum(steps, 0), np.sum(words, 0))})


def drop(model: Model, number: int) -> Model:
    """Remove a topic. Its words go to the background, so that they draw no document anywhere."""
    return _with(model, [number], {}, background=_counts(model, number).words)


def split(
    model: Model, number: int, into: int, terms: sparse.csr_array, weights: Array, embed: Embedder
) -> Model:
    """Cluster a topic's documents, and share out its counts as the clusters use each term."""
    is_filled, taxonomy = terms.sum(axis=1) > 0, model.taxonomy
    own = terms[is_filled]
    if own.shape[0] < 2 * into:
        raise InputError(f"Topic {number} has {own.shape[0]} documents, too few for {into} parts.")
    with threadpool_limits(1):
        if not model.is_short:
            space = find_space(own, find_terms(own, taxonomy), np.random.default_rng(0))
            embed = space.narrowed(into, own.shape[0]).embed
        points = embed(own)
        part_of = (points @ find_centres(points, into, 0, _STARTS).T).argmax(axis=1)
    sizes = np.bincount(part_of, minlength=into)
    if not sizes.all():
        raise InputError(f"The documents of topic {number} are too alike for {into} parts.")
    order = np.argsort(-sizes, kind="stable")
    uses = (membership(part_of, into) * weights[is_filled] @ own).toarray()[order]
    uses += _EVENLY * (uses.sum(axis=1, keepdims=True) / uses.sum())
    whole = _counts(model, number)
    parts = [_part(model, whole, part) for part in uses / uses.sum(axis=0)]
    numbers = [number, *range(model.issued + 1, model.issued + into)]
    return _with(model, [number], dict(zip(numbers, parts, strict=True)))


def add(model: Model, terms: sparse.csr_array, theta: Array, chances: Array) -> Model:
    """Make a topic of some documents, each with the chance that it is about the subject.

    The topics that had them give up their part of each term, or those would keep most of them.
    """
    rows = np.flatnonzero(chances)
    changed = {model.issued + 1: _distinctive(model, terms[rows], np.sqrt(chances[rows]))}
    for place in np.flatnonzero(theta[rows].sum(axis=0) > _LEAST_GIVEN):
        number = int(model.numbers[place])
        given = theta[rows, place] @ terms[rows] / (theta[:, place] @ terms + 1e-3)
        changed[number] = _part(model, _counts(model, number), (1 - _GIVEN * given).clip(_LEFT))
    return _with(model, list(changed), changed)


def _distinctive(model: Model, terms: sparse.csr_array, weights: Array) -> Counts:
    """What some documents have more of than the corpus."""
    vocabulary, size = model.vocabulary, len(model.vocabulary.word_keys)
    # A term of one document says nothing about the subject.
    uses = weights @ terms * (terms.sign().sum(axis=0) >= min(2, terms.shape[0]))
    words, arrivals = (
        own * own / (own + usual * own.sum() / max(usual.sum(), 1)).clip(1e-9)
        for own, usual in (
            (uses[:size], vocabulary.word_counts),
            (uses[size:], vocabulary.entity_counts),
        )
    )
    if not words.any():
        raise InputError("The documents about this have no words that the model knows.")
    steps = steps_to(model.taxonomy, arrivals, model.step_priors)
    return Counts(steps, words * bool(model.settings.shares.topic))


def _part(model: Model, whole: Counts, parts: Array) -> Counts:
    """So much of a topic's counts, by term."""
    size = len(whole.words)
    arrivals = model.taxonomy.arrivals(whole.steps[None])[0] * parts[size:]
    return Counts(
        steps_to(model.taxonomy, arrivals, whole.steps + 1e-9), whole.words * parts[:size]
    )


def _counts(model: Model, number: int) -> Counts:
    [place] = model.places([number])
    words = model.words.matrix(len(model.vocabulary.word_keys))
    return Counts(model.step_counts[place], words[[model.taxonomy.entities + place]].toarray()[0])


def _with(
    model: Model, removed: Sequence[int], added: dict[int, Counts], background: Array | float = 0.0
) -> Model:
    entities, is_kept = model.taxonomy.entities, ~np.isin(model.numbers, removed)
    words = model.words.matrix(len(model.vocabulary.word_keys))
    numbers = np.array([*model.numbers[is_kept], *added])
    order = np.argsort(numbers)

    def ordered(kept: sparse.csr_array, rows: list[Array]) -> sparse.csr_array:
        more = (sparse.csr_array(row[None]) for row in rows)
        return sparse.vstack([kept, *more], format="csr")[order]

    steps = ordered(
        model.steps.matrix(len(model.step_priors))[is_kept], [c.steps for c in added.values()]
    )
    own = ordered(words[entities:-1][is_kept], [counts.words for counts in added.values()])
    rest = sparse.csr_array(words[[-1]].toarray() + background)
    return replace(
        model,
        steps=Rows.of(steps),
        words=Rows.of(sparse.vstack([words[:entities], own, rest])),
        numbers=numbers[order],
        issued=max([model.issued, *added]),
    )
