"""What a corpus settles that one document cannot: its boilerplate, and what its new names mean.

A model keeps these, so that a text is read alike in a fit, by `infer` and by a worker.
"""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.linking.evidence import Evidence, ProseBatch, evidence_of
from topicwalk.models.linking.new_names import NAMESAKE
from topicwalk.models.linking.salience import corpus_features
from topicwalk.models.linking.scoring import score
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import rows_of

_AGREEMENT = 0.9  # of the documents that spell a short form out, on what it is short for


@dataclass(frozen=True)
class Habits:
    passages: Array = field(default_factory=lambda: np.empty(0, np.uint64))
    aliases: dict[str, str] = field(default_factory=dict)  # other spellings of new names
    # By short form in lower case: the titles that it stands for, with their shares.
    bearers: dict[str, dict[str, float]] = field(default_factory=dict)
    kinds: dict[str, int] = field(default_factory=dict)  # of new entities, as indexes into KINDS
    documents: dict[str, int] = field(default_factory=dict)  # of new entities that have several
    learnt_from: int = 0  # how many documents the passages come from

    def read(self, knowledge: Knowledge, batch: ProseBatch, *, paper: bool) -> Evidence:
        return self.apply(evidence_of(knowledge, batch, self.passages, paper=paper))

    def settle(self, title: str, kind: int, bare_word: str | None) -> tuple[str, int]:
        """The corpus's title and kind for what one document takes a name to be."""
        if kind >= 0 and title in self.aliases:
            title, kind = self.aliases[title], self.kinds.get(self.aliases[title], -1)
        if bare_word and (bearers := self.bearers.get(bare_word.lower())) is not None:
            for bearer, share in bearers.items():
                if share >= _AGREEMENT:
                    return bearer, self.kinds.get(bearer, -1)
            if kind < 0 and title not in bearers:  # The base's sense is a namesake.
                return bare_word + NAMESAKE, 0
        return title, self.kinds.get(title, kind) if kind >= 0 else kind

    def apply(self, evidence: Evidence) -> Evidence:
        """Give names the corpus's titles and kinds, which may join some of them."""
        titles, kinds = np.array(evidence.titles, object), evidence.kinds.copy()
        for row in {*np.flatnonzero(kinds >= 0).tolist(), *evidence.bare_words}:
            word = evidence.bare_words.get(row)
            titles[row], kinds[row] = self.settle(titles[row], int(kinds[row]), word)
        rows, distinct = pd.factorize(titles)
        rows = rows.astype(np.int32)
        joined_kinds = np.full(len(distinct), -1, np.int8)
        np.maximum.at(joined_kinds, rows, kinds)
        old = evidence.salience
        salience = sparse.csr_array(
            (old.data.copy(), rows[old.indices], old.indptr.copy()), (old.shape[0], len(distinct))
        )
        salience.sum_duplicates()
        documents = np.array([self.documents.get(title, 1) for title in distinct.tolist()])
        odds = np.exp(score(corpus_features(documents, joined_kinds >= 0), "corpus"))
        salience.data *= odds[salience.indices]
        owners = rows_of(salience.indptr)
        salience.data /= np.bincount(owners, salience.data)[owners]
        return replace(
            evidence,
            titles=distinct.tolist(),
            kinds=joined_kinds,
            bare_words={},
            mentions=evidence.mentions._replace(entities=rows[evidence.mentions.entities]),
            candidates=evidence.candidates._replace(entities=rows[evidence.candidates.entities]),
            salience=salience,
        )
