"""The entities that mark a pile of documents."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.naming.piles import Piles, characteristic
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.text.kinds import KINDS, NAMED
from topicwalk.text.tokens import HAS_DIGIT, tokenize
from topicwalk.text.words import is_content

OTHER, PERSON, PLACE, ORGANISATION = map(KINDS.index, ("other", "person", "place", "organisation"))
_MOST = 80
_SURE, _SPELT_OUT = 0.75, 1.0  # a link's confidence; uses of a title's word for each document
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
    titles = _title_words(vocabulary)
    pages = _without(titles, vocabulary.pages(entities.words)).matrix(len(vocabulary.word_keys))
    confidences = piles.confidences(vocabulary)
    kinds = np.where(entities.proper > NAMED, entities.kinds, OTHER)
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
        # "The Treasury" is not that of the United States unless the texts speak of those.
        is_doubtful = (confidences[[pile]].toarray()[0, named] < _SURE) & (kinds[named] != OTHER)
        uses = np.append(piles.word_counts[pile], 0)
        for at in np.flatnonzero(is_doubtful & ~is_free[named]):
            words = titles.columns[titles.offsets[named[at]] : titles.offsets[named[at] + 1]]
            kept[at] &= (uses[words] >= _SPELT_OUT * documents[order[at]]).all()
        weights /= weights[kept].max(initial=1e-9)
        leaders = Leaders(named, weights, kinds[named], agreements, piles.presence(pile, named))
        found.append(leaders.only(kept))
    return found


def _title_words(vocabulary: Vocabulary) -> Rows:
    """The words of each entity's title. One that the corpus lacks is -1."""
    tokens = tokenize(vocabulary.titles)
    tokens = tokens.only(is_content(tokens) | (tokens.flags & HAS_DIGIT > 0))
    return Rows(tokens.offsets, positions(vocabulary.word_keys, tokens.keys), np.empty(0))


def _without(dropped: Rows, pages: Rows) -> Rows:
    """The pages without the words that `dropped` has in the same row."""
    own, other = (pair_keys(rows_of(rows.offsets), rows.columns) for rows in (pages, dropped))
    return pages._replace(values=pages.values * ~np.isin(own, other))


def _favour(counts: Array, usual: Array) -> Array:
    """How much more often a pile has each word than all piles do, as a logarithm."""
    expected = usual * (counts.sum() / max(usual.sum(), 1))
    favour: Array = np.log((counts + 1) / (expected + 1)).clip(0)
    return favour
