"""Why an entity is one of a document's key entities."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.linking.evidence import ProseBatch
from topicwalk.models.linking.habits import Habits
from topicwalk.models.linking.linker import read
from topicwalk.models.linking.preparing import as_prose
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows
from topicwalk.text.documents import Document
from topicwalk.text.tokens import spellings

_MOST_LISTED = 8


def explain_entities(
    knowledge: Knowledge, habits: Habits, document: Document, titles: Sequence[str]
) -> Iterator[dict[str, Any]]:
    """For each entity: its mentions, other mentions that its page has, and words that it has."""
    prose = as_prose([document], knowledge.lexicon)
    reading = read(knowledge, prose, habits.passages)
    text, links, pages = reading.prepared.text, reading.links, knowledge.entities(titles)
    written = np.array(spellings(prose.strings, text.tokens, links.first, links.last), object)
    evidence = habits.read(knowledge, ProseBatch([document.id], prose), paper=False)
    referents = np.array(evidence.titles, object)[evidence.mentions.entities]
    names = np.append(reading.senses.context.names.columns, np.uint32(0))[links.spans]
    in_title = text.tokens.starts[links.first] < prose.title_lengths[0]
    plain = text.content.copy()
    for first, last in zip(links.first, links.last, strict=True):
        plain[first : last + 1] = False
    places = np.flatnonzero(plain)
    words = [word.lower() for word in spellings(prose.strings, text.tokens, places, places)]
    word_keys, rarity = short_keys(text.tokens.keys[places]), text.rarity[text.words[places]]
    for row, title in enumerate(titles):
        is_named = referents == title
        yield {
            "mentions": dict(Counter(written[is_named]).most_common()),
            "in_title": bool(in_title[is_named].any()),
            "related_mentions": _heaviest(referents, _on_page(pages.names, row, names) * ~is_named),
            "words": _heaviest(words, _on_page(pages.words, row, word_keys) * rarity**2),
        }


def _on_page(bags: Rows, row: int, keys: Array) -> Array:
    page = slice(bags.offsets[row], bags.offsets[row + 1])
    damped: Array = np.sqrt(np.append(bags.values[page], 0))[positions(bags.columns[page], keys)]
    return damped


def _heaviest(items: Sequence[str] | Array, weights: Array) -> list[str]:
    totals: Counter[str] = Counter()
    for item, weight in zip(items, weights, strict=True):
        totals[item] += weight
    return [item for item, weight in totals.most_common(_MOST_LISTED) if weight]
