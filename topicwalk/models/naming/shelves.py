"""The categories that could hold a pile's leading entities, and how well each suits the pile."""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from topicwalk.models.knowledge import Entities
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.naming.leading import PLACE, Leaders
from topicwalk.models.naming.piles import Piles, characteristic
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import membership
from topicwalk.text.categories import Flaw, has_flaw
from topicwalk.text.forms import stems

_MAIN_WORDS = 25  # of a page
_HIGHER = 0.8  # What a category says about an entity that is filed one level below it.
_LEAST_TRUTH = 0.65
_USUAL_WORD = 0.0005  # of a pile's words


class Signs(NamedTuple):
    """What speaks for a category being true of a pile, and to the point."""

    base: float
    title_words: float  # how characteristic they are of the pile
    agreement: float  # of its entities' pages with the pile's words
    weight: float  # of those entities
    clarity: float  # Their pages use the title's words.
    namesake: float  # It holds the entity that it is named after.
    places: float
    numbered: float  # "G8 nations"


# A logistic regression on 581 model-labelled categories. Its cross-validated AUC is 0.84.
_WEIGHTS = Signs(2.0, 0.6, 1.85, 0.75, 1.1, 1.3, -1.1, -1.6)


class Shelf(NamedTuple):
    title: str
    merits: Array  # by leader: 0, or how much is gained by showing the entity under this title
    truth: float  # the chance that a reader finds it true of the pile
    members: list[int]  # all the corpus's entities in the category or one level below


class Library:
    """Finds the shelves of each pile."""

    def __init__(
        self, piles: Piles, vocabulary: Vocabulary, entities: Entities, filing: Filing
    ) -> None:
        self._piles, self._titles, self._filing = piles, vocabulary.titles, filing
        self._pages = vocabulary.pages(entities.words)
        self._numbers: dict[str, int] = {}
        word_stems = [min(stems(word), default="") for word in vocabulary.spellings]
        self._word_stems = np.array(word_stems, object)
        stem_of = np.array([self._numbers.setdefault(s, len(self._numbers)) for s in word_stems])
        # The last column stands for every stem that the corpus lacks.
        self._stem_counts = piles.word_counts @ membership(stem_of, len(self._numbers) + 1).T
        self._stem_totals = self._stem_counts.sum(axis=0)
        self._pile_words = self._stem_counts.sum(axis=1).clip(1)
        self._known_categories: dict[int, dict[str, float]] = {}
        self._members = defaultdict(list)
        for entity, categories in enumerate(filing.memberships):
            above = {parent for title in categories for parent in filing.parents[title]}
            for title in above.union(categories):
                self._members[title].append(entity)

    def is_beneath(self, lower: str, upper: str) -> bool:
        """Whether one category is one or two levels below the other."""
        parents = self._filing.parents
        return any(upper in (parent, *parents[parent]) for parent in parents[lower])

    def usage(self, title: str) -> Array:
        """By pile, from 0 to 1: whether it uses all of a title's words, and more than others do."""
        words = [self._numbers.get(stem, -1) for stem in stems(title)] or [-1]
        rates = self._stem_counts[:, words] / self._pile_words[:, None]
        lifts = rates / (rates.mean(axis=0) + 1e-9)
        usage: Array = (np.minimum(rates / _USUAL_WORD, 1) * np.minimum(lifts / 1.5, 1)).min(axis=1)
        return usage

    def shelves(self, pile: int, leaders: Leaders) -> list[Shelf]:
        """The categories of these entities that are likely to be true of the pile."""
        held: dict[str, Array] = defaultdict(lambda: np.zeros(len(leaders.entities)))
        for at, entity in enumerate(leaders.entities.tolist()):
            if entity not in self._known_categories:
                self._known_categories[entity] = self._categories_of(entity)
            for title, clarity in self._known_categories[entity].items():
                held[title][at] = clarity
        counts, mentioning = self._stem_counts[pile], self._piles.mentioning[[pile]].toarray()[0]
        word_scores = characteristic(counts, self._stem_totals)
        word_scores /= max(word_scores.max(), 1e-9)
        expected = self._piles.sizes[pile] / self._piles.sizes.sum()
        shelves = []
        for title, clarities in sorted(held.items()):
            words = [self._numbers.get(stem, -1) for stem in sorted(stems(title))] or [-1]
            signs = self._signs(title, word_scores[words], leaders, clarities)
            if (truth := expit(np.dot(signs, _WEIGHTS))) < _LEAST_TRUTH:
                continue
            # "Economics" is true of too many piles. A category should also tell this one apart.
            members = self._members[title]
            own_members = mentioning[members].sum() / self._piles.all_mentioning[members].sum()
            own_word = (counts[words] / (self._stem_totals[words] + 1)).max()
            contrast = (own_members / expected + 0.3) ** 0.7 * (own_word / expected + 0.3) ** 0.6
            merit = truth**3 * contrast / len(members) ** 0.15
            shelves.append(Shelf(title, merit * clarities, truth, members))
        return shelves

    def _signs(self, title: str, word_scores: Array, leaders: Leaders, clarities: Array) -> Signs:
        is_held = clarities > 0
        weights = leaders.weights * is_held
        parts = weights / weights.sum()
        names = (self._titles[entity] for entity in leaders.entities[is_held])
        return Signs(
            base=1,
            title_words=np.log(word_scores + 0.005).mean(),
            agreement=np.log(parts @ leaders.agreements.clip(0, 1) + 0.1),
            weight=np.log(weights.sum()),
            clarity=parts @ clarities,
            namesake=stems(title) in map(stems, names),
            places=parts @ (leaders.kinds == PLACE),
            numbered=bool(re.search(r"\d", title)),
        )

    def _categories_of(self, entity: int) -> dict[str, float]:
        """An entity's categories, each with how much of its title is on the entity's page.

        Wikipedia's categories drift from their subject, so one a level higher counts only if its
        words are in the lower one's title or among the page's main words.
        """
        start, end = self._pages.offsets[entity : entity + 2]
        words = self._word_stems[self._pages.columns[start:end]]
        on_page, main = set(words), set(words[:_MAIN_WORDS])
        own = self._filing.memberships[entity]
        higher = [
            parent
            for title in own
            for parent in self._filing.parents[title]
            if stems(parent) <= stems(title) | main
        ]
        return {
            title: directness * (1 + len(stems(title) & on_page) / max(len(stems(title)), 1)) / 2
            for titles, directness in ((higher, _HIGHER), (own, 1.0))
            for title in titles
            if not has_flaw(title, Flaw.FILING)
        }
