"""What a label could be made of: a pile's names, phrases and categories, each with a score."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Entities, Lexicon
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.naming.leading import PERSON, PLACE, Leaders
from topicwalk.models.naming.phrases import OPENING, Phrases
from topicwalk.models.naming.piles import Piles, characteristic
from topicwalk.models.naming.trees import Tree
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import count_table, membership, offsets_of
from topicwalk.text.documents import Document
from topicwalk.text.forms import stems
from topicwalk.text.kinds import NAMED
from topicwalk.text.plain import plain_prose
from topicwalk.text.tokens import tokenize

Pull = Callable[[list[str]], Iterable[Document]]

_SAMPLED_DOCUMENTS, _LEAST_SAMPLED = 4000, 40  # in all, and of each topic
_SAMPLED_CHARACTERS = 2500
_FULL_PRESENCE = 2.5  # uses in one document
_RARE = 3.5  # A word that is on fewer of Wikipedia's pages than e to the minus this says enough.
_LEADING_WORDS = 15
_SURE = 0.93  # The least truth of a category in a label.
_PHRASES, _NAMES, _CATEGORIES = 20, 8, 8  # of a pile
_ORNAMENTS = re.compile(r" \(.*\)$| (A?\.?F\.?C|C\.F)\.?$|,? Inc\.$")


class Sort(Enum):
    WORD = auto()
    PAIR = auto()
    CATEGORY = auto()
    PERSON = auto()
    PLACE = auto()
    NAME = auto()  # of anything else in the base
    NEW_NAME = auto()  # It may be another word for one of those, as "Tories" is.


class Part(NamedTuple):
    text: str  # as it is written inside a sentence
    sort: Sort
    score: float
    share: float  # of the pile's documents that have it


_Subject = tuple[str, Sort, list[int]]  # a title, and the entities that it stands for


class Sample:
    """Some documents of each topic, read again for their phrases."""

    def __init__(
        self, topics: Piles, model: Model, entities: Entities, lexicon: Lexicon, pull: Pull
    ) -> None:
        self._piles, self._entities, self._lexicon = topics, entities, lexicon
        strides = topics.sizes // max(_SAMPLED_DOCUMENTS // len(topics), _LEAST_SAMPLED) + 1
        members = np.split(topics.members.indices, topics.members.indptr[1:-1])
        rows = [np.sort(own)[:: int(stride)] for own, stride in zip(members, strides, strict=True)]
        self._word_totals = topics.word_counts.sum(axis=0)
        self._word_keys = model.vocabulary.word_keys
        self._rows = np.concatenate(rows)
        self._stands_for = np.repeat(
            topics.sizes / [max(len(r), 1) for r in rows], [*map(len, rows)]
        )
        results = [topics.results[row] for row in self._rows]
        found = {document.id: document for document in pull([result.id for result in results])}
        documents = [found.get(result.id, Document("", None, "")) for result in results]
        starts = plain_prose([d.whole[: len(d.heading) + _SAMPLED_CHARACTERS] for d in documents])
        texts = [start.text for start in starts]
        self._phrases = Phrases(texts, model.vocabulary, model.habits.passages)
        early = [_early_entities(*pair) for pair in zip(documents, results, strict=True)]
        numbers = model.vocabulary.entity_numbers([title for titles in early for title in titles])
        offsets = offsets_of(numbers >= 0)[offsets_of([*map(len, early)])]
        self._early_entities = count_table(offsets, numbers[numbers >= 0], len(entities.titles))

    def parts(self, leaders: Sequence[Leaders], trees: Sequence[Tree]) -> list[list[Part]]:
        """Each pile's possible parts."""
        piles = self._piles
        sampled = membership(piles.pile_of[self._rows], len(piles)) * self._stands_for
        sampled = sparse.csr_array(sampled)
        subjects = [
            [*self._names(own), *_categories(tree)]
            for own, tree in zip(leaders, trees, strict=True)
        ]
        flat = [entities for own in subjects for _, _, entities in own]
        columns = np.array([entity for entities in flat for entity in entities], int)
        made_of = count_table(offsets_of([*map(len, flat)]), columns, len(self._entities.titles)).T
        uses = piles.mentions @ made_of
        of_entities = _Tally.of(
            piles.members, uses, sampled @ (self._early_entities @ made_of).sign()
        )
        of_phrases = _Tally.of(
            sampled, self._phrases.counts, sampled @ self._phrases.openings.sign()
        )
        found, first = [], 0
        for pile, own in enumerate(subjects):
            scores, shares = of_entities.scores(pile, piles.sizes)
            parts = [
                Part(self._as_written(title, sort), sort, scores[at], shares[at])
                for at, (title, sort, _) in enumerate(own, first)
            ]
            names = [stems(part.text) for part in parts if part.sort != Sort.CATEGORY]
            for part in self._phrase_parts(pile, *of_phrases.scores(pile, piles.sizes)):
                # A name is among the phrases too, and so are its words.
                if part.sort != Sort.NEW_NAME or not any(stems(part.text) <= n for n in names):
                    parts.append(part)
            found.append(parts)
            first += len(own)
        return found

    def _names(self, leaders: Leaders) -> Iterator[_Subject]:
        entities = self._entities
        for at in np.flatnonzero(entities.proper[leaders.entities] > NAMED)[:_NAMES]:
            entity = int(leaders.entities[at])
            sort = Sort.NAME if entities.lengths[entity] else Sort.NEW_NAME
            sort = {PERSON: Sort.PERSON, PLACE: Sort.PLACE}.get(leaders.kinds[at], sort)
            yield entities.titles[entity], sort, [entity]

    def _phrase_parts(self, pile: int, scores: Array, shares: Array) -> Iterator[Part]:
        phrases = self._phrases
        # A word may only mark the openings, as "glance" marks a daily briefing's.
        words = characteristic(self._piles.word_counts[pile], self._word_totals)
        words = np.minimum(words / max(np.sort(words)[-_LEADING_WORDS:][0], 1e-9), 1)
        scores = scores * self._phrase_worth * np.sqrt(words[phrases.words].prod(axis=0))
        present = np.flatnonzero(scores)
        for phrase in present[np.argsort(-scores[present], kind="stable")[:_PHRASES]]:
            text = self._with_capitals(written := phrases.spelling(phrase))
            sort = Sort.PAIR if phrases.is_pair[phrase] else Sort.WORD
            sort = Sort.NEW_NAME if phrases.is_name[phrase] or text != written else sort
            yield Part(text, sort, scores[phrase], shares[phrase])

    @cached_property
    def _phrase_worth(self) -> Array:
        """Favour nouns, and words that say something: not "people" or "first"."""
        phrases, lexicon = self._phrases, self._lexicon
        pages, *_ = lexicon.look_up(self._word_keys)
        rarity = np.log((lexicon.articles + 2) / (pages[phrases.words].min(axis=0) + 1))
        worth = (rarity.clip(0.1, _RARE) / _RARE) ** 2
        worth *= (phrases.as_noun.clip(0, 0.2) / 0.2 + 0.05) ** 0.7
        worth *= 1 + phrases.as_plural.clip(0, 0.3)
        # Names are best left to the entities, which have their whole titles.
        common: Array = worth * np.where(phrases.is_name, 0.05, 1)
        return common

    def _as_written(self, title: str, sort: Sort) -> str:
        is_category = sort == Sort.CATEGORY
        return inside_sentence(title, self._lexicon) if is_category else _ORNAMENTS.sub("", title)

    def _with_capitals(self, phrase: str) -> str:
        """Give a capital to each word that Wikipedia nearly always writes with one."""
        tokens, letters = tokenize([phrase]), list(phrase)
        _, lower, capital = self._lexicon.look_up(tokens.keys)
        for start in tokens.starts[capital > 10 * (lower + 1)]:
            letters[start] = letters[start].upper()
        return "".join(letters)


def inside_sentence(title: str, lexicon: Lexicon) -> str:
    """A category such as "Diseases" has its capital only for being a title."""
    title = _ORNAMENTS.sub("", title)
    _, lower, capital = lexicon.look_up(tokenize([title]).keys[:1])
    is_name = all(word[0].isupper() for word in title.split()) and " " in title
    return title[0].lower() + title[1:] if (lower > capital).any() and not is_name else title


class _Tally(NamedTuple):
    """Piles by parts: how many documents have it."""

    having: sparse.csr_array
    present: sparse.csr_array  # A passing use counts for less here.
    opening: sparse.csr_array
    overall: Array  # by part: present in all piles

    @classmethod
    def of(
        cls, members: sparse.csr_array, uses: sparse.csr_array, opening: sparse.csr_array
    ) -> "_Tally":
        present = members @ (uses / _FULL_PRESENCE).minimum(1)
        return cls(members @ uses.sign(), present, opening, present.sum(axis=0))

    def scores(self, pile: int, sizes: Array) -> tuple[Array, Array]:
        """Each part's score and share. A good one is in many openings, and in few other piles."""
        having, present, opening = (table[[pile]].toarray()[0] for table in self[:3])
        size = sizes[pile]
        elsewhere = (self.overall - present) / max(sizes.sum() - size, 1)
        excess = np.maximum(present / size - elsewhere, present / size / 100)
        scores = excess * (opening / size + 0.05) * (present / (self.overall + 1)) ** 1.3
        return scores, having / size


def _categories(tree: Tree) -> list[_Subject]:
    """The surest of those that hold several entities. One entity can speak for itself."""
    shelves = [s for s in tree.shelves if np.count_nonzero(s.merits) > 1 and s.truth >= _SURE]
    shelves.sort(key=lambda shelf: -np.count_nonzero(shelf.merits))
    return [(shelf.title, Sort.CATEGORY, shelf.members) for shelf in shelves[:_CATEGORIES]]


def _early_entities(document: Document, result: Result) -> list[str]:
    """The entities of the title and the first lines."""
    in_text = Counter(result.mention_entities)
    in_title = [title for title, uses in result.mentioned.items() if uses > in_text[title]]
    count = np.searchsorted(result.mention_starts, OPENING - len(document.heading))
    return in_title + result.mention_entities[:count]
