"""The entities that mark a pile of documents."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Entities
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.naming.piles import Piles, characteristic
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import tokenize

OTHER, PERSON, PLACE, ORGANISATION = map(KINDS.index, ("other", "person", "place", "organisation"))
_MOST = 80
_LEAST_AGREEMENT = 0.5  # of that of the pile's typical entity


class Leaders(NamedTuple):
    """A pile's entities, the most characteristic first."""

    entities: Array
    weights: Array  # the first has 1
    kinds: Array  # of names. A common noun, such as Teacher, is OTHER.
    agreements: Array  # of the entity's page with the pile's words; the typical one has 1
    presence: Array  # the pile's documents by these entities

    def only(self, kept: Array) -> "Leaders":
        return Leaders._make(column[..., kept] for column in self)

    def share(self, chosen: Array) -> float:
        """The part of the pile's documents that mention any of the chosen ones."""
        return round(float(self.presence[:, chosen].any(axis=1).mean()), 4)


def find_leaders(piles: Piles, vocabulary: Vocabulary, entities: Entities) -> list[Leaders]:
    """Rank each pile's entities, leaving out those that seem to be a wrong sense."""
    pages = _without_titles(vocabulary, vocabulary.pages(entities.words))
    kinds = np.where(entities.proper > 0.5, entities.kinds, OTHER)
    # People and places turn up in any story, whatever their pages say.
    is_free = np.isin(kinds, [PERSON, PLACE]) | (entities.lengths == 0)
    usual = piles.word_counts.sum(axis=0)
    found = []
    for pile, size in enumerate(piles.sizes):
        row = piles.mentioning[[pile]]
        repeated = row.data >= min(2, size / 4)
        named, documents = row.indices[repeated], row.data[repeated]
        weights = characteristic(documents, piles.all_mentioning[named])
        order = np.lexsort((named, -weights))[:_MOST]
        named, weights = named[order], weights[order]
        agreements = pages[named] @ _favour(piles.word_counts[pile], usual)
        judged = agreements[~is_free[named]][:10]
        agreements /= max(np.median(judged), 1e-9) if len(judged) else 1
        agreements[entities.lengths[named] == 0] = 1
        kept = is_free[named] | (agreements >= _LEAST_AGREEMENT)
        weights /= weights[kept].max(initial=1e-9)
        leaders = Leaders(named, weights, kinds[named], agreements, piles.presence(pile, named))
        found.append(leaders.only(kept))
    return found


def _without_titles(vocabulary: Vocabulary, pages: Rows) -> sparse.csr_array:
    """Entities by words: each page without the words of its title."""
    titles, size = tokenize(vocabulary.titles), len(vocabulary.word_keys)
    title_words = pair_keys(rows_of(titles.offsets), positions(vocabulary.word_keys, titles.keys))
    in_title = np.isin(pair_keys(rows_of(pages.offsets), pages.columns), title_words)
    return pages._replace(values=pages.values * ~in_title).matrix(size)


def _favour(counts: Array, usual: Array) -> Array:
    """How much more often a pile has each word than all piles do, as a logarithm."""
    expected = usual * (counts.sum() / max(usual.sum(), 1))
    favour: Array = np.log((counts + 1) / (expected + 1)).clip(0)
    return favour
