"""Count a corpus's names, and learn its habits from the counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.linking.evidence import Evidence
from topicwalk.models.linking.habits import Habits
from topicwalk.models.linking.new_names import NAMESAKE, likeliest_kinds
from topicwalk.models.linking.salience import MOST_DOCUMENTS
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys
from topicwalk.numeric.ragged import rows_of
from topicwalk.text.names import name_keys

_SEPARATOR = re.compile(r"(?<=\w\w) [A-Z]\.? (?=\w\w)|[^\w+#]")  # or a middle initial
_POSSIBLE = 0.1  # of the documents that spell a short form out. Fewer speak against a meaning.
_LEAST_DOCUMENTS = 2  # that spell it out
_MOST_UNEXPLAINED = 4  # documents that have the short form alone, for each of those
_VOTES = 1000  # of a document. Whole numbers add up alike in any order.


class NameCensus(NamedTuple):
    """Counts of documents. Those of several batches add up."""

    documents: Counter[str]  # by title
    bare: Counter[str]  # by short form
    spelled_out: Counter[tuple[str, str, bool]]  # by form, title and whether the base linked it
    new_titles: list[str]
    votes: Array  # new titles by kinds

    @classmethod
    def of(cls, evidence: Evidence) -> "NameCensus":
        titles, mentions = np.array(evidence.titles, object), evidence.mentions
        entities = lower_half(np.unique(pair_keys(rows_of(mentions.offsets), mentions.entities)))
        words = filter(None, map(evidence.bare_words.get, entities.tolist()))
        forms = evidence.short_forms
        columns = (forms["form"], titles[forms["entity"]], forms["is_linked"])
        return cls(
            Counter(titles[entities].tolist()),
            Counter(map(str.lower, words)),
            Counter(zip(*(column.tolist() for column in columns), strict=True)),
            titles[evidence.new_names.rows].tolist(),
            (evidence.new_names.chances * _VOTES).round().astype(np.int64),
        )

    @classmethod
    def total(cls, parts: Sequence["NameCensus"]) -> "NameCensus":
        new_titles = [title for part in parts for title in part.new_titles]
        votes = np.concatenate([part.votes for part in parts])
        total = cls(Counter(), Counter(), Counter(), *_by_title(new_titles, votes))
        for part in parts:
            total.documents.update(part.documents)
            total.bare.update(part.bare)
            total.spelled_out.update(part.spelled_out)
        return total


def learn_habits(passages: Array, census: NameCensus) -> Habits:
    """Join the spellings and short forms of each new name, and settle its kind by their votes."""
    aliases = _join_spellings(census)
    documents = census.documents.copy()
    for name, title in aliases.items():
        documents[title] += documents.pop(name, 0)
    titles, votes = _by_title([aliases.get(name, name) for name in census.new_titles], census.votes)
    kinds = likeliest_kinds(votes / votes.sum(axis=1, keepdims=True)).tolist()
    new = set(census.new_titles)
    return Habits(
        passages=passages,
        aliases=aliases,
        bearers=_find_bearers(census, aliases),
        kinds={
            title: kind for title, kind in sorted(zip(titles, kinds, strict=True)) if title in new
        },
        documents={
            t: min(count, MOST_DOCUMENTS)
            for t, count in sorted(documents.items())
            if count > 1 and t in new
        },
    )


def _by_title(titles: list[str], votes: Array) -> tuple[list[str], Array]:
    rows, distinct = pd.factorize(np.array(titles, object))
    sums = np.zeros((len(distinct), votes.shape[1]), np.int64)
    np.add.at(sums, rows, votes)
    return distinct.tolist(), sums


def _join_spellings(census: NameCensus) -> dict[str, str]:
    """Map new names to their commonest spelling, whatever their case, accents and gaps."""
    documents = census.documents
    names = sorted(census.new_titles, key=lambda name: (-documents[name], name))
    keys = name_keys([_SEPARATOR.sub("", name.removesuffix(NAMESAKE)) for name in names])
    commonest: dict[int, str] = {}
    aliases = {}
    for name, key in zip(names, keys.tolist(), strict=True):
        title = commonest.setdefault(key, name) if key else name
        # It is no namesake if most documents that have the name mean the base's entity.
        article = title.removesuffix(NAMESAKE)
        title = article if documents[article] >= 2 * documents[title] > 0 else title
        if title != name:
            aliases[name] = title
    return aliases


def _find_bearers(census: NameCensus, aliases: dict[str, str]) -> dict[str, dict[str, float]]:
    """What each short form stands for, if the corpus spells it out often enough to tell."""
    meanings: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for (form, name, is_linked), count in sorted(census.spelled_out.items()):
        # What the base makes of a word counts where it does so in most documents.
        if not is_linked or 0 < 2 * census.bare[form] <= count:
            title = aliases.get(name, name)
            meanings[form][title] = meanings[form].get(title, 0) + count
    bearers = {}
    for form, counts in meanings.items():
        explained = sum(counts.values())
        if explained >= max(_LEAST_DOCUMENTS, census.bare[form] / _MOST_UNEXPLAINED):
            shares = {title: round(count / explained, 2) for title, count in counts.items()}
            bearers[form] = {title: share for title, share in shares.items() if share > _POSSIBLE}
    return bearers
