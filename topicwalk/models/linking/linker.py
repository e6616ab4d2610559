"""Read documents: their words, their linked mentions and the evidence for their key entities.

What a document yields never depends on the documents that are read with it.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Entities, Knowledge
from topicwalk.models.linking import runs
from topicwalk.models.linking.choosing import (
    SURE,
    Senses,
    choose_options,
    verdicts_of,
    weigh_senses,
)
from topicwalk.models.linking.coreference import Traits, chain_mentions
from topicwalk.models.linking.links import Links
from topicwalk.models.linking.new_names import (
    group_names,
    kind_chances,
    kind_features,
    likeliest_kinds,
    looks_like_person,
    titles_of,
    word_counts,
)
from topicwalk.models.linking.preparing import Prepared, Prose, prepare
from topicwalk.models.linking.runs import Found
from topicwalk.models.linking.salience import Subjects, describe_subjects
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import rows_of
from topicwalk.text.names import name_keys
from topicwalk.text.tokens import spellings


class NewNames(NamedTuple):
    """The entities that the base lacks, document by document."""

    rows: Array  # in the reading's entities
    chances: Array  # of each kind


@dataclass(frozen=True)
class Reading:
    prepared: Prepared
    senses: Senses
    entities: Entities  # those of `senses`, and then the new ones
    new_names: NewNames
    links: Links
    subjects: Subjects


def read(knowledge: Knowledge, prose: Prose, passages: Array) -> Reading:
    """Find the documents' names, link them, and measure each entity. `passages` are skipped."""
    prepared = prepare(prose, knowledge, passages)
    text, senses = prepared.text, weigh_senses(knowledge, prepared)
    chosen = choose_options(text, senses)
    verdicts = verdicts_of(text, senses, chosen)
    found = runs.find_runs(text, senses.spans, verdicts, prepared.languages.is_english)
    links = _link(prepared, senses, chosen, verdicts, found)
    titles, new_names = _name_the_new(prepared, senses, links, found)
    entities = senses.entities.plus(titles)
    links = links.only(~_is_blocked(links, knowledge.blocked, prepared, entities))
    options = np.append(chosen, -1)[links.spans]
    subjects = describe_subjects(prepared, senses, options, links, entities)
    return Reading(prepared, senses, entities, new_names, links, subjects)


def _link(
    prepared: Prepared, senses: Senses, chosen: Array, verdicts: Array, found: Found
) -> Links:
    """Resolve short forms, and give each mention the base's entity, or -1 if its name is new."""
    text = prepared.text
    is_new, options = found.spans < 0, np.append(chosen, -1)[found.spans]
    verdicts = np.append(verdicts, runs.NAMED)[found.spans]
    confidences = np.append(senses.chances, 1).astype(np.float32)[options]
    seems_person = looks_like_person(text, found.first, found.last)
    is_person = np.where(is_new, seems_person, verdicts == runs.PERSON)
    is_sure = ~is_new & (verdicts > runs.PERSON) & (confidences > SURE)
    traits = Traits(is_person, verdicts > runs.COMMON, is_sure)
    chains = chain_mentions(text, found, traits, prepared.languages.is_english)
    entities = np.append(senses.option_entities, -1)[options[chains.sources]]
    return Links(
        offsets=chains.offsets,
        first=chains.first,
        last=chains.last,
        sources=chains.sources,
        spans=found.spans[chains.sources],
        entities=entities,
        kinds=np.append(senses.entities.kinds, 0)[entities],
        confidences=confidences[chains.sources],
        is_short=(chains.first == chains.last) & (found.first != found.last)[chains.sources],
    )


def _name_the_new(
    prepared: Prepared, senses: Senses, links: Links, found: Found
) -> tuple[list[str], NewNames]:
    """Make entities of the new names, and fill those in among the links. Returns their titles."""
    text, new = prepared.text, np.flatnonzero(links.spans < 0)
    documents, sources = rows_of(links.offsets)[new], links.sources[new]
    groups = group_names(text, documents, found.first[sources], found.last[sources])
    counts = [table for _, table in word_counts(prepared, groups)]
    chances = kind_chances(kind_features(text, groups, links.first[new], links.last[new], counts))
    written = titles_of(prepared, groups, set(senses.names.titles.tolist()))
    title_of, titles = pd.factorize(np.array(written, object))
    rows = len(senses.entities.titles) + title_of
    links.entities[new] = rows[groups.group_of]
    links.kinds[new] = likeliest_kinds(chances)[groups.group_of]
    return titles.tolist(), NewNames(rows, chances)


def _is_blocked(
    links: Links, blocked: set[tuple[int, str]], prepared: Prepared, entities: Entities
) -> Array:
    """Blocked senses are never offered, but a short form or a new name can still come to one."""
    titles = {title for _, title in blocked}
    found = np.zeros(len(links.first), bool)
    if titles:
        suspects = np.flatnonzero(
            np.array([t in titles for t in entities.titles], bool)[links.entities]
        )
        written = spellings(
            prepared.prose.strings,
            prepared.text.tokens,
            links.first[suspects],
            links.last[suspects],
        )
        found[suspects] = [
            (key, entities.titles[entity]) in blocked
            for key, entity in zip(
                name_keys(written).tolist(), links.entities[suspects], strict=True
            )
        ]
    return found
