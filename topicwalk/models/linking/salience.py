"""How central each linked entity is to its document."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities, Names
from topicwalk.models.linking.context import similarities, support
from topicwalk.models.linking.coreference import Links
from topicwalk.models.linking.scoring import Features
from topicwalk.models.linking.senses import Context
from topicwalk.models.linking.spans import Spans, Text
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys
from topicwalk.numeric.ragged import rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import STARTS_SENTENCE


class Subjects(NamedTuple):
    """Each document's distinct entities."""

    offsets: Array  # by document
    entities: Array
    features: Features


def describe_subjects(
    text: Text,
    context: Context,
    spans: Spans,
    links: Links,
    names: Names,
    entities: Entities,
    bodies: Array,
) -> Subjects:
    """Measure each document's entities. `bodies` is its first token after its title."""
    link_documents = rows_of(links.offsets)
    _, firsts, subject, counts = np.unique(
        pair_keys(link_documents, links.entities),
        return_index=True,
        return_inverse=True,
        return_counts=True,
    )
    documents, entity = link_documents[firsts], links.entities[firsts]
    offsets = np.searchsorted(documents, np.arange(len(links.offsets)))

    def total(values: Array) -> Array:
        return np.bincount(subject, values, len(entity))

    def share(values: Array) -> Array:
        shares: Array = values / np.maximum(np.bincount(documents, values)[documents], 1e-9)
        return shares

    place = links.first - bodies[link_documents]
    length = np.maximum(text.tokens.offsets[1:] - bodies, 1)[link_documents]
    in_title = total(place < 0) > 0
    title_place = links.first - text.tokens.offsets[link_documents]
    key = context.names.columns[links.spans[firsts]]
    nothing = np.zeros(len(entity), np.uint32)
    proper, kinds = entities.proper[entity], entities.kinds[entity]
    frequency = np.log(counts)
    adjective = total(~_is_own_name(spans, links, names, entities)) / counts
    features = {
        "mentions": frequency,
        "proper mentions": frequency * proper,
        "share of mentions": share(counts * proper),
        "in title": in_title,
        "proper in title": in_title * proper,
        "opens title": total((place < 0) / (1 + title_place / 2)),
        "first sentence": np.log1p(total((place >= 0) * np.exp(-np.abs(place) / 25))),
        "early": np.log1p(total((place >= 0) * np.exp(-np.abs(place) / 150))),
        "throughout": np.log1p(total(place > length / 2)),
        "opens sentences": np.log1p(total(text.tokens.flags[links.first] & STARTS_SENTENCE != 0)),
        "other names": adjective,
        "proper": proper,
        "several words": total(links.last > links.first) > 0,
        "confidence": total(links.confidences) / counts,
        "page words": np.sqrt(
            similarities(context.words, entities.words, offsets, entity, nothing)
        ),
        "page names": np.sqrt(similarities(context.names, entities.names, offsets, entity, key)),
        "support": np.sqrt(support(entities.names, offsets, entity, share(counts * proper), key)),
        "inlinks": np.log1p(entities.inlinks[entity]),
        "widely used name": np.log1p(1000 * names.pages[spans.names[links.spans[firsts]]]),
    }
    kind_features = {kind: (kinds == KINDS.index(kind)) * proper for kind in KINDS[1:]}
    return Subjects(offsets, entity, features | kind_features)


def _is_own_name(spans: Spans, links: Links, names: Names, entities: Entities) -> Array:
    """Whether a mention uses a title or alias of its entity, unlike "French" for France."""
    row_of = {title: row for row, title in enumerate(entities.titles)}
    senses = np.flatnonzero(names.is_title | names.is_alias | names.is_plural | names.is_surname)
    rows = np.array([row_of.get(names.titles[sense], -1) for sense in senses.tolist()], np.int64)
    pairs = pair_keys(rows_of(names.offsets)[senses], rows)
    return np.isin(pair_keys(spans.names[links.spans], links.entities), pairs)
