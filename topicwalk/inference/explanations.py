"""Why an entity is one of a document's key entities."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from topicwalk.compiled import Array
from topicwalk.inference.reading import read
from topicwalk.inference.subgraph import Subgraph
from topicwalk.loaders.documents import Document
from topicwalk.text.bags import Bags, short_keys
from topicwalk.text.tokens import spellings
from topicwalk.text.words import positions

_MOST_LISTED = 8


def explain_entities(
    subgraph: Subgraph, document: Document, titles: Sequence[str]
) -> Iterator[dict[str, Any]]:
    """For each entity: its mentions, other mentions that its page has, and words that it has."""
    reading = read(subgraph, [document])
    text, links, pages = reading.text, reading.links, subgraph.entities(titles)
    written = np.array(spellings(reading.strings, text.tokens, links.first, links.last), object)
    referents = np.array(reading.entities.titles, object)[links.entities]
    names = short_keys(reading.names.keys)[reading.spans.names[links.spans]]
    in_title = text.tokens.starts[links.first] < reading.title_lengths[0]
    plain = text.content.copy()
    for first, last in zip(links.first, links.last, strict=True):
        plain[first : last + 1] = False
    places = np.flatnonzero(plain)
    words = [word.lower() for word in spellings(reading.strings, text.tokens, places, places)]
    word_keys, rarity = short_keys(text.tokens.keys[places]), text.rarity[text.words[places]]
    for row, title in enumerate(titles):
        own = referents == title
        yield {
            "mentions": dict(Counter(written[own]).most_common()),
            "in_title": bool(in_title[own].any()),
            "related_mentions": _heaviest(referents, _on_page(pages.names, row, names) * ~own),
            "words": _heaviest(words, _on_page(pages.words, row, word_keys) * rarity**2),
        }


def _on_page(bags: Bags, row: int, keys: Array) -> Array:
    page = slice(bags.offsets[row], bags.offsets[row + 1])
    damped: Array = np.sqrt(np.append(bags.counts[page], 0))[positions(bags.keys[page], keys)]
    return damped


def _heaviest(items: Sequence[str] | Array, weights: Array) -> list[str]:
    totals: Counter[str] = Counter()
    for item, weight in zip(items, weights, strict=True):
        totals[item] += weight
    return [item for item, weight in totals.most_common(_MOST_LISTED) if weight]
