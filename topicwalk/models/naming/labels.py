"""Name each topic after the entities, categories or phrases that best pick out its documents."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.naming.phrases import Phrases
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.text.categories import Flaw, has_flaw
from topicwalk.text.documents import Document
from topicwalk.text.forms import possible_plurals, stems
from topicwalk.text.plain import plain_prose

Pull = Callable[[list[str]], Iterable[Document]]

_LONGEST = 44
_CANDIDATES = 10
_SAMPLED_DOCUMENTS = 3000
_SAMPLED_CHARACTERS = 4000
_FULL_PRESENCE = 2.5  # uses in one document
_USUAL_PLURAL = 0.4  # of the singular's uses
_OWN_WORD = 0.6  # The gain of a part that has the topic's first word.
_CATEGORY_LEVELS = 3
_SECOND_PART = 0.45  # of the first part's score
# A name from the base says more than a bare word, and two words say more than one.
_WORD, _PAIR, _ENTITY, _CATEGORY = 0.8, 1.1, 1.15, 0.8
_EMPTY_NOUNS = {"thing", "things", "time", "times", "day", "days", "way", "ways", "people"}
_ORNAMENTS = re.compile(r" \(.*\)$| A?\.?F\.?C\.?$|,? Inc\.$")


class Part(NamedTuple):
    score: float
    text: str  # as it is written inside a sentence
    node: int = -1
    above: frozenset[int] = frozenset()
    is_category: bool = False


def choose_labels(
    model: Model, results: Sequence[Result], words: list[list[str]], proper: Array, pull: Pull
) -> list[str]:
    """Label each topic, so that no two labels mean the same.

    `words` are each topic's leading ones, and `proper` says how far each entity is a name.
    """
    uses = dict(zip(model.vocabulary.spellings, model.vocabulary.word_counts, strict=True))
    results = [result for result in results if result.topics]
    heaviest = np.array([result.topics[0] - 1 for result in results], int)
    options = [
        _rank([_weighed(_as_usual(part, uses, leading), leading) for part in (*nodes, *phrases)])
        or [Part(1, word) for word in leading[:_CANDIDATES]]
        for leading, nodes, phrases in zip(
            words,
            _node_parts(model, results, heaviest, proper),
            _phrase_parts(model, [result.id for result in results], heaviest, pull),
            strict=True,
        )
    ]
    labels, taken = [""] * model.topics, set[frozenset[str]]()
    for topic in np.argsort([-parts[0].score if parts else 0 for parts in options], kind="stable"):
        unused = (label for label in _combinations(options[topic]) if stems(label) not in taken)
        labels[topic] = next(unused, f"Topic {topic + 1}")
        taken.add(stems(labels[topic]))
    return labels


def _node_parts(
    model: Model, results: Sequence[Result], heaviest: Array, proper: Array
) -> Iterator[list[Part]]:
    """Propose entities, by their mentions, and categories, by the key entities beneath them."""
    taxonomy, vocabulary = model.taxonomy, model.vocabulary
    if not taxonomy.entities:
        yield from [[]] * model.topics
        return
    steps = Rows(taxonomy.parent_offsets, taxonomy.parents, np.ones(len(taxonomy.parents)))
    above = step = steps.matrix(taxonomy.nodes)
    for _ in range(_CATEGORY_LEVELS - 1):
        above = (step + above @ step).sign()
    beneath = above[taxonomy.categories :, : taxonomy.categories]

    def by_topic(titles: list[list[str]], values: Array) -> sparse.csr_array:
        entities = vocabulary.entity_numbers([title for listed in titles for title in listed])
        table = Rows(offsets_of(list(map(len, titles))), entities.clip(0), values * (entities >= 0))
        return _members(heaviest, model.topics) @ table.matrix(taxonomy.entities)

    uses = np.array([count for result in results for count in result.mentioned.values()])
    mentioned = by_topic([list(result.mentioned) for result in results], _presence(uses))
    weights = np.array([weight for result in results for weight in result.key_entity_weights])
    key = by_topic([result.key_entities for result in results], np.minimum(2 * weights, 1))
    all_mentioned, all_key = mentioned.sum(axis=0), key.sum(axis=0)
    overall = all_key @ beneath

    for topic, size in enumerate(np.bincount(heaviest, minlength=model.topics)):
        own_mentioned, own_key = (table[[topic]].toarray()[0] for table in (mentioned, key))
        entity_scores = np.maximum(
            _f_score(own_mentioned, all_mentioned, size), _f_score(own_key, all_key, size)
        )
        present = np.union1d(np.flatnonzero(own_key), [0])  # Never empty, for the maximum.
        # Without its leading member, or Donald Trump alone would name a topic "Billionaires".
        members = beneath[present] * own_key[present, None]
        found = members.sum(axis=0) - members.max(axis=0).toarray()
        category_scores = _CATEGORY * _f_score(found, overall, size)
        scores = np.concatenate([category_scores, _ENTITY * entity_scores])
        parts = []
        for node in np.argsort(-scores, kind="stable")[:_CANDIDATES].tolist():
            entity = node - taxonomy.categories
            title = model.categories[node] if entity < 0 else vocabulary.titles[entity]
            if node and (entity >= 0 or not has_flaw(title, Flaw.FILING)):
                text = _ORNAMENTS.sub("", title)
                text = text[0].lower() + text[1:] if entity >= 0 and proper[entity] < 0.5 else text
                ancestors = frozenset(above[[node]].indices.tolist())
                parts.append(Part(scores[node], text, node, ancestors, is_category=entity < 0))
        yield parts


def _phrase_parts(
    model: Model, ids: list[str], heaviest: Array, pull: Pull
) -> Iterator[list[Part]]:
    """Propose phrases from the openings of a sample of each topic's documents."""
    sizes = np.bincount(heaviest, minlength=model.topics)
    strides = sizes // max(_SAMPLED_DOCUMENTS // model.topics, 20) + 1
    rows = np.concatenate(
        [np.flatnonzero(heaviest == k)[::stride] for k, stride in enumerate(strides)]
    )
    sampled = list(pull([ids[row] for row in rows]))
    starts = plain_prose([d.whole[: len(d.heading) + _SAMPLED_CHARACTERS] for d in sampled])
    texts = {document.id: start.text for document, start in zip(sampled, starts, strict=True)}
    phrases = Phrases(
        [texts.get(ids[row], "") for row in rows], model.vocabulary.word_keys, model.habits.passages
    )
    phrases.counts.data = _presence(phrases.counts.data)
    found = sparse.csr_array(
        (_members(heaviest[rows], model.topics) @ phrases.counts) * strides[:, None]
    )
    overall = found.sum(axis=0)
    for topic, size in enumerate(sizes):
        row = found[[topic]]
        scores = _f_score(row.data, overall[row.indices], size)
        scores *= np.where(phrases.is_pair[row.indices], _PAIR, _WORD)
        best = np.lexsort((row.indices, -scores))[: 2 * _CANDIDATES]
        yield [Part(scores[at], phrases.spelling(row.indices[at])) for at in best]


def _members(topic_of: Array, topics: int) -> sparse.csr_array:
    documents = np.arange(len(topic_of))
    return sparse.csr_array(
        (np.ones(len(documents)), (topic_of, documents)), (topics, len(documents))
    )


def _presence(uses: Array) -> Array:
    shares: Array = np.minimum(uses / _FULL_PRESENCE, 1)
    return shares


def _f_score(found: Array, overall: Array, size: Array) -> Array:
    """The harmonic mean of how much of a topic a thing covers, and how much of it the topic has."""
    scores: Array = 2 * found / (overall + size + 1e-9)
    return scores


def _as_usual(part: Part, uses: Mapping[str, int], words: list[str]) -> Part:
    """Put a common noun in the plural, if the topic or corpus often has it so: "antibodies"."""
    if not part.text.islower() or part.text.count(" ") > (part.node >= 0):
        return part
    start, _, noun = part.text.rpartition(" ")
    # Not "lives" or "women", which read as other words.
    for plural in (form for form in possible_plurals(noun) if form.startswith(noun[:-1])):
        if plural in words or uses.get(plural, 0) >= _USUAL_PLURAL * uses.get(noun, np.inf):
            return part._replace(text=f"{start} {plural}".lstrip())
    return part


def _weighed(part: Part, words: list[str]) -> Part:
    """Favour a part with a leading word. Others may only mark the documents, as "glance" does."""
    part_stems = stems(part.text)
    ranks = (rank for rank, word in enumerate(words) if stems(word) & part_stems)
    # A category sums up what the texts say in other words.
    rank = 0 if part.is_category else next(ranks, np.inf)
    return part._replace(score=part.score * (1 + _OWN_WORD * 0.93**rank))


def _rank(parts: list[Part]) -> list[Part]:
    """Sort parts, best first. Each gives way to a fuller form that is nearly as good."""
    parts = sorted(
        (part for part in parts if part.score and part.text not in _EMPTY_NOUNS),
        key=lambda part: (-part.score, part.text),
    )
    ranked = []
    for part in parts:
        fuller = (
            other
            for other in parts
            if stems(part.text) < stems(other.text)
            and other.score >= 0.7 * part.score
            and len(other.text) <= _LONGEST / 2
        )
        ranked.append(next(fuller, part)._replace(score=part.score))
    return ranked


def _combinations(parts: list[Part]) -> Iterator[str]:
    """Labels of one or two parts, the best first."""
    for at, first in enumerate(parts):
        opening = (
            first.text[0].upper() + first.text[1:]
            if first.text.split()[0].islower()
            else first.text
        )
        for second in parts[at + 1 :]:
            label = f"{opening}{', ' if ' and ' in opening + second.text else ' and '}{second.text}"
            related = first.node in second.above or second.node in first.above
            new = not related and not stems(first.text) & stems(second.text)
            if new and second.score >= _SECOND_PART * first.score and len(label) <= _LONGEST:
                yield label
        yield opening
