"""Tie "Johnson" to the document's "Boris Johnson", and list the links."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities
from topicwalk.models.linking.spans import Parts, Spans, Text
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.text.kinds import KINDS

LEAST_CONFIDENCE = 0.5


class Links(NamedTuple):
    """Mentions in text order."""

    offsets: Array  # by document
    first: Array  # token
    last: Array
    spans: Array  # the span that names the entity: the mention's own, or its antecedent
    entities: Array  # rows of Entities
    confidences: Array


def resolve(
    text: Text, parts: Parts, spans: Spans, best: Array, confidences: Array, entities: Entities
) -> Links:
    """List the links, given each span's `best` entity. Short forms follow their full names."""

    linked = confidences >= LEAST_CONFIDENCE
    is_person = np.zeros(len(best), bool)
    is_person[linked] = entities.kinds[best[linked]] == KINDS.index("person")
    named = linked & (spans.capital > 0.5)
    offsets, first, last, sources = _resolve(text, spans, *parts, confidences, named, is_person)
    return Links(offsets, first, last, sources, best[sources], confidences[sources])


@kernel
def _resolve(
    text: Text,
    spans: Spans,
    parts: Array,
    before: Array,
    after: Array,
    confidences: Array,
    named: Array,
    is_person: Array,
) -> tuple[Array, Array, Array, Array]:
    words = text.words
    offsets = np.zeros(len(spans.offsets), np.int64)
    firsts, lasts, sources = np.empty((3, len(words)), np.int64)
    antecedents = np.full(len(text.namelike), -1)
    count = 0
    for document in range(len(offsets) - 1):
        span, end = spans.offsets[document], spans.offsets[document + 1]
        start = span
        for full in range(end - 1, start - 1, -1):  # A headline may use the short form first.
            _offer(full, spans, words, named, is_person, antecedents, start)
        at = text.tokens.offsets[document]
        while at < text.tokens.offsets[document + 1]:
            source, last = -1, at
            if span < end and spans.first[span] == at:
                last = spans.last[span]
                source = span if confidences[span] >= LEAST_CONFIDENCE else -1
                _offer(span, spans, words, named, is_person, antecedents, start)
                span += 1
            full = antecedents[words[at]]
            if last == at and parts[at] and full >= start:
                if is_person[full]:
                    surname = words[spans.last[full]] == words[at]
                    if (before[at] < 0.8 or (surname and firsts[count - 1] == at - 1)) and (
                        after[at] < 0.8 if surname else not after[at] and source < 0
                    ):
                        source = full
                elif not before[at] and not after[at] and source < 0 and _is_distinctive(text, at):
                    source = full
            if source >= 0:
                firsts[count], lasts[count], sources[count] = at, last, source
                count += 1
            at = last + 1
        offsets[document + 1] = count
    return offsets, firsts[:count].copy(), lasts[:count].copy(), sources[:count].copy()


@kernel
def _is_distinctive(text: Text, at: int) -> bool:
    """Goldman Sachs can be "Goldman", but a bank is not just "Bank" nor an airline "British"."""
    return bool(text.namelike[text.words[at]] > 0.5 and text.rarity[text.words[at]] > 4.5)


@kernel
def _offer(
    span: int,
    spans: Spans,
    words: Array,
    named: Array,
    is_person: Array,
    antecedents: Array,
    start: int,
) -> None:
    """Make a full name the antecedent of its first and last words. People take precedence."""
    if named[span] and spans.first[span] < spans.last[span]:
        for word in (words[spans.first[span]], words[spans.last[span]]):
            held = antecedents[word]
            if held < start or is_person[span] or not is_person[held]:
                antecedents[word] = span
