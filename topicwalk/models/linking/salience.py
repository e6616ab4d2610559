"""How central each linked entity is to its document."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities, Names
from topicwalk.models.linking.casing import ACRONYM
from topicwalk.models.linking.choosing import Senses
from topicwalk.models.linking.context import support
from topicwalk.models.linking.links import Links
from topicwalk.models.linking.name_tokens import APOSTROPHES
from topicwalk.models.linking.preparing import Prepared
from topicwalk.models.linking.scoring import Features
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys
from topicwalk.numeric.ragged import rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.roles import Role
from topicwalk.text.tokens import AFTER_PAUSE, STARTS_SENTENCE

MOST_DOCUMENTS = 20  # More make an entity no better known.


class Subjects(NamedTuple):
    """Each document's distinct entities."""

    offsets: Array  # by document
    entities: Array
    of_links: Array  # by link: its subject
    features: Features


def describe_subjects(
    prepared: Prepared, senses: Senses, options: Array, links: Links, entities: Entities
) -> Subjects:
    """Measure each document's entities. `options` has each link's, or -1 for a new name."""
    names, spans, context = senses.names, senses.spans, senses.context
    link_senses = np.append(senses.options.senses, -1)[options]
    text, bodies = prepared.text, prepared.bodies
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

    def agreement(feature: str) -> Array:
        values: Array = np.append(senses.option_features[feature], 0)[options[firsts]]
        return values

    def share(values: Array) -> Array:
        shares: Array = values / np.maximum(np.bincount(documents, values)[documents], 1e-9)
        return shares

    place = links.first - bodies[link_documents]
    length = np.maximum(text.tokens.offsets[1:] - bodies, 1)[link_documents]
    in_title = total(place < 0) > 0
    title_place = links.first - text.tokens.offsets[link_documents]
    span = links.spans[firsts]
    is_new = span < 0
    key = np.append(context.names.columns, np.uint32(0))[span]
    proper, kinds = entities.proper[entity], links.kinds[firsts]
    frequency = np.log(counts)
    adjective = total(~_is_own_name(names, link_senses)) / counts
    most = np.zeros(len(offsets))
    np.maximum.at(most, documents, frequency * proper)
    before, after = text.roles_before(links.first), text.roles_after(links.last)
    mark = text.marks[links.last]
    ends_title = (links.last + 1 == bodies[link_documents]) & (
        text.tokens.flags[links.first] & AFTER_PAUSE > 0
    )
    features = {
        "bias": np.ones(len(entity), np.float32),
        "new": is_new,
        "behind the most mentioned": most[documents] - frequency,
        "names in title": np.log1p(np.bincount(documents, in_title * proper))[documents],
        "byline": total(ends_title) > 0,
        "in the text": np.log1p(total(place >= 0)),
        "speaks": total((before | after) & Role.SPEECH > 0) / counts,
        "after in": total(before & Role.LOCATIVE > 0) / counts,
        "after the": total(before & Role.THE > 0) / counts,
        "possessive": np.log1p(total(np.isin(mark, APOSTROPHES))),
        "before a noun": total(text.is_before_word(links.last)) / counts,
        "acronym": total(text.cases[links.first] == ACRONYM) / counts,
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
        "page words": agreement("page words") + agreement("small page words"),
        "page names": agreement("page names"),
        "support": np.sqrt(support(entities.names, offsets, entity, share(counts * proper), key)),
        "inlinks": np.log1p(entities.inlinks[entity]),
        "widely used name": np.log1p(1000 * np.append(names.pages[spans.names], 0)[span]),
    }
    features["work or event"] = np.isin(kinds, [KINDS.index("work"), KINDS.index("event")])
    for kind in ("person", "place", "organisation"):
        is_kind = (kinds == KINDS.index(kind)) * proper
        features |= {
            kind: is_kind,
            f"new {kind}": is_kind * is_new,
            f"mentions of {kind}": is_kind * frequency,
            f"{kind} in title": is_kind * in_title,
        }
    features["new word"] = is_new * ~features["several words"]
    return Subjects(offsets, entity, subject, features)


def corpus_features(documents: Array, is_new: Array) -> Features:
    """Measure new names by how many documents mention them, as inlinks do for the others."""
    spread = np.log(np.clip(documents, 1, MOST_DOCUMENTS))
    return {"documents of a new name": spread * is_new}


def _is_own_name(names: Names, senses: Array) -> Array:
    """Whether a link uses a title or alias of its entity, unlike "French" for France."""
    is_own = names.is_title | names.is_alias | names.is_plural | names.is_surname
    found: Array = np.append(is_own, True)[senses]
    return found
