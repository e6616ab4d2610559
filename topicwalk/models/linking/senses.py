"""Which entity each span refers to, if any."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Entities, Names, Written
from topicwalk.models.linking.casing import ACRONYM, UNKNOWN
from topicwalk.models.linking.context import similarities
from topicwalk.models.linking.scoring import Features
from topicwalk.models.linking.spans import Parts, Spans, Text
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import pair_keys, short_keys
from topicwalk.numeric.ragged import Rows, ranges, rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import CAPITAL

_LONGEST_ACRONYM = 5  # A longer word in capitals is a dateline, or shouted.
_UNSEEN_NAMELIKENESS = 0.9  # of a word that Wikipedia never uses
_RARER_THAN_ORDINARY_WORDS = np.log(5000)


class Options(NamedTuple):
    """The senses that fit each span's case, span by span."""

    spans: Array
    senses: Array  # indexes into the senses of Names
    vouched: Array  # a user has given the entity this name, in this case


class Context(NamedTuple):
    """Documents in the form that `similarities` takes."""

    words: Rows
    names: Rows


def list_options(text: Text, spans: Spans, names: Names) -> Options:
    """List each span's senses, less the proper names that it is not written as."""
    senses, sizes = ranges(names.offsets, spans.names)
    owners = np.repeat(np.arange(len(sizes)), sizes)
    vouched = np.zeros(len(senses), bool)
    users = np.flatnonzero(names.users_cases[senses])
    has_rivals = sizes[owners[users]] > 1
    vouched[users] = _is_as_user_wrote(
        text, spans, owners[users], names.users_cases[senses[users]], has_rivals
    )
    suits_case = (spans.capital[owners] > 0.2) | (names.proper[senses] < 0.7)
    fits = vouched | (suits_case & ~names.is_users_alone[senses])
    return Options(owners[fits], senses[fits], vouched[fits])


def _is_as_user_wrote(
    text: Text, spans: Spans, span: Array, written: Array, has_rivals: Array
) -> Array:
    """Whether each span has the case of a user's name: "Labour" is not "labour".

    Where capitals say nothing, as at the start of a sentence, a lone word must be no ordinary one.
    """
    first, capital = spans.first[span], spans.capital[span]
    is_lone_word = first == spans.last[span]
    namelike, rarity = text.namelike[text.words[first]], text.rarity[text.words[first]]
    has_capital = text.tokens.flags[first] & CAPITAL > 0
    is_surely_name = (namelike > _UNSEEN_NAMELIKENESS) | (rarity > _RARER_THAN_ORDINARY_WORDS)
    is_name = (namelike > 0.5) & (has_capital | is_surely_name | (written & Written.CODE > 0))
    is_silent = is_lone_word & (text.cases[first] == UNKNOWN)
    as_name = np.where(is_silent, is_name, capital > 0.2)
    as_word = ~(is_lone_word & (capital > 0.5) & has_rivals)
    fits: Array = (written & Written.SMALL > 0) & as_word
    return fits | ((written & (Written.CAPITAL | Written.CODE) > 0) & as_name)


def context_of(text: Text, spans: Spans, names: Names) -> Context:
    content = np.flatnonzero(text.content)
    return Context(
        Rows(
            np.searchsorted(content, text.tokens.offsets),
            short_keys(text.tokens.keys[content]),
            np.square(text.rarity, dtype=np.float32)[text.words[content]],
        ),
        Rows(
            spans.offsets,
            short_keys(names.keys)[spans.names],
            np.square(np.log(names.pages + 2e-5), dtype=np.float32)[spans.names],
        ),
    )


def sense_features(
    text: Text,
    parts: Parts,
    context: Context,
    spans: Spans,
    names: Names,
    options: Options,
    entities: Entities,
    rows: Array,
) -> Features:
    """Measure how well each option fits its span. Its entity is rows[i] in `entities`."""
    span, sense, vouched = options
    name, capital = spans.names[span], spans.capital[span]
    offsets = np.searchsorted(span, spans.offsets)
    own_name = context.names.columns[span]
    own_word = short_keys(text.tokens.keys[spans.last[span]])
    words = np.sqrt(similarities(context.words, entities.words, offsets, rows, own_word))
    related = np.sqrt(similarities(context.names, entities.names, offsets, rows, own_name))

    unknown = _ends_longer_name(text, spans, parts.here, parts.before)[span]
    single = (spans.first == spans.last)[span]
    before = parts.before[spans.first][span] * capital
    after = parts.after[spans.last][span] * capital
    letters = text.tokens.ends[spans.first] - text.tokens.starts[spans.first]
    acronym = ((text.cases[spans.first] == ACRONYM) & (letters <= _LONGEST_ACRONYM))[span]

    counts = names.counts[sense].astype(np.float32)
    links = np.bincount(span, counts)[span] + names.dangling[name]
    uses = names.lower + names.capital + names.upper + 1
    proper, kinds = entities.proper[rows], entities.kinds[rows]
    qualified = np.array([title.endswith(")") for title in entities.titles], bool)[rows]
    is_title = names.is_title[sense] | (names.is_plural[sense] & ~qualified)
    popularity = np.log1p(entities.inlinks[rows])
    small = 1 - capital
    return {
        "bias": np.ones(len(span), np.float32),
        "commonness": np.log(counts / links),
        "links": np.log(counts),
        "title": is_title * capital,
        "small title": is_title * small,
        "alias": names.is_alias[sense],
        "demonym": names.is_demonym[sense],
        "surname": names.is_surname[sense] * (1 - unknown),
        "user's": vouched,
        "small": small,
        "several words": ~single,
        "case differs": np.abs(proper - capital),
        "usually small": capital * single * ~acronym * (names.lower / uses)[name],
        "acronym of a word": acronym * single * (1 - (names.upper + 1) / uses)[name],
        "usually an acronym": ~acronym
        * single
        * (text.cases[spans.first] != UNKNOWN)[span]
        * (names.upper / uses)[name],
        "small and seldom linked": small * ~is_title * np.log1p(uses[name] / counts),
        "page words": words * capital,
        "small page words": words * small,
        "page names": related,
        # A headline agrees with no page, which must not count against its names.
        "little context": capital * np.exp(-np.diff(context.words.offsets) / 25)[rows_of(offsets)],
        "inlinks": popularity * capital,
        "small link rate": small * np.minimum(popularity - np.log(names.pages[name] + 1e-4) - 8, 1),
        "small and qualified": small * qualified,
        "page length": np.log1p(entities.lengths[rows] / 50),
        "named in full": capital * _named_in_full(offsets, rows, is_title & ~single),
        "work": (kinds == KINDS.index("work")) * proper,
        "one word of a person": single * (kinds == KINDS.index("person")),
        "name before": before * single,
        "name after": after * single,
        "capital before": (before > 0) * single,
        "capital after": after > 0,
        "given name": single * after * (kinds != KINDS.index("place")),
        "ends a longer name": unknown * single,
    }


def _named_in_full(offsets: Array, rows: Array, is_full: Array) -> Array:
    """Whether the option's document also has another, longer name that is the entity's title."""
    pairs, distinct = pd.factorize(pair_keys(rows_of(offsets), rows))
    elsewhere: Array = (np.bincount(pairs, is_full, len(distinct))[pairs] > 0) & ~is_full
    return elsewhere


@kernel
def _ends_longer_name(text: Text, spans: Spans, parts: Array, before: Array) -> Array:
    """Whether a span's word follows a given name, or such, somewhere in its document.

    Then "Cummings" alone is most likely that Dominic Cummings, whom the base may lack.
    """
    found = np.zeros(len(spans.first), np.bool_)
    seen = np.full(len(text.namelike), -1)
    for document in range(len(spans.offsets) - 1):
        for at in range(text.tokens.offsets[document], text.tokens.offsets[document + 1]):
            if parts[at] and before[at] > 0.8 and text.cases[at - 1] != ACRONYM:
                seen[text.words[at]] = document
        for span in range(spans.offsets[document], spans.offsets[document + 1]):
            found[span] = (
                seen[text.words[spans.last[span]]] == document and parts[spans.last[span]] > 0
            )
    return found
