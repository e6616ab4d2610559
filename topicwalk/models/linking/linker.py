"""Read documents: their words, their linked mentions and the evidence for their key entities.

What a document yields never depends on the documents that are read with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Entities, Knowledge, Lexicon, Names
from topicwalk.models.linking.casing import true_case
from topicwalk.models.linking.coreference import Links, resolve
from topicwalk.models.linking.salience import Subjects, describe_subjects
from topicwalk.models.linking.scoring import Features, score, softmax
from topicwalk.models.linking.senses import Options, context_of, list_options, sense_features
from topicwalk.models.linking.spans import Spans, Text, choose_spans, name_parts
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.numeric.ragged import offsets_of
from topicwalk.text.documents import Document
from topicwalk.text.names import find_names, name_keys
from topicwalk.text.tokens import spellings, tokenize
from topicwalk.text.words import is_content


@dataclass(frozen=True)
class Reading:
    """A batch of documents, each read as its title, a line break and its text."""

    strings: list[str]
    title_lengths: Array  # code points before each document's text
    text: Text
    word_keys: Array  # by distinct token
    names: Names
    entities: Entities
    spans: Spans
    options: Options
    option_entities: Array
    option_features: Features
    links: Links
    subjects: Subjects


def read(knowledge: Knowledge, documents: Sequence[Document]) -> Reading:
    """Find the documents' names, link them, and measure each linked entity."""
    strings = [document.whole for document in documents]
    title_lengths = np.array([len(document.heading) for document in documents], np.int32)
    text, word_keys = _prepare(strings, knowledge.lexicon)

    matches = find_names(knowledge.lexicon.name_index, text.tokens, nested=True)
    names = knowledge.names(pd.unique(matches.keys))
    spans = choose_spans(text, matches, positions(names.keys, matches.keys), names)
    options = list_options(text, spans, names)
    sense_of, senses = pd.factorize(options.senses)
    entity_of, entity_titles = pd.factorize(np.array(names.titles, object)[senses], sort=True)
    entities, option_entities = knowledge.entities(entity_titles.tolist()), entity_of[sense_of]

    parts, context = name_parts(text), context_of(text, spans, names)
    features = sense_features(
        text, parts, context, spans, names, options, entities, option_entities
    )
    chances = softmax(score(features, "senses"), options.spans, or_none=True)
    best, confidences = np.full(len(spans.first), -1), np.zeros(len(spans.first), np.float32)
    likely = chances >= 0.5  # At most one option of a span.
    best[options.spans[likely]] = option_entities[likely]
    confidences[options.spans[likely]] = chances[likely]
    links = resolve(text, parts, spans, best, confidences, entities)
    links = _without_blocked(links, knowledge.blocked, strings, text, entities)

    in_title = text.tokens.starts < np.repeat(title_lengths, np.diff(text.tokens.offsets))
    bodies = text.tokens.offsets[:-1] + np.diff(offsets_of(in_title)[text.tokens.offsets])
    subjects = describe_subjects(text, context, spans, links, names, entities, bodies)
    return Reading(
        strings=strings,
        title_lengths=title_lengths,
        text=text,
        word_keys=word_keys,
        names=names,
        entities=entities,
        spans=spans,
        options=options,
        option_entities=option_entities,
        option_features=features,
        links=links,
        subjects=subjects,
    )


def _without_blocked(
    links: Links, blocked: set[tuple[int, str]], strings: list[str], text: Text, entities: Entities
) -> Links:
    """Drop blocked links, which a short form can still get from its full name."""
    titles = {title for _, title in blocked}
    suspects = np.flatnonzero(
        np.array([t in titles for t in entities.titles], bool)[links.entities]
    )
    keys = name_keys(spellings(strings, text.tokens, links.first[suspects], links.last[suspects]))
    kept = np.ones(len(links.first), bool)
    kept[suspects] = [
        (key, entities.titles[entity]) not in blocked
        for key, entity in zip(keys.tolist(), links.entities[suspects], strict=True)
    ]
    return Links(offsets_of(kept)[links.offsets], *(column[kept] for column in links[1:]))


def _prepare(strings: list[str], lexicon: Lexicon) -> tuple[Text, Array]:
    tokens = tokenize(strings)
    words, keys = pd.factorize(tokens.keys)
    content = is_content(tokens)
    rows = np.searchsorted(lexicon.word_keys, keys).clip(max=len(lexicon.word_keys) - 1)
    known = lexicon.word_keys[rows] == keys
    lower, capital = lexicon.word_lower[rows] * known, lexicon.word_capital[rows] * known
    # A word that Wikipedia never uses is more likely a name than not.
    namelike = (capital + 0.9) / (capital + lower + 1)
    rarity = np.log((lexicon.articles.item() + 2) / (lexicon.word_pages[rows] * known + 1))
    return Text(tokens, words, content, true_case(tokens, words, content), namelike, rarity), keys
