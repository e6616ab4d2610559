"""Which entity each span refers to, if any."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Entities, Names, Written
from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, UNKNOWN
from topicwalk.models.linking.context import similarities
from topicwalk.models.linking.preparing import Prepared, Text
from topicwalk.models.linking.scoring import Features
from topicwalk.models.linking.spans import Spans
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, short_keys
from topicwalk.numeric.ragged import Rows, ranges, rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import CAPITAL

_PERSON = KINDS.index("person")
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


def list_options(text: Text, spans: Spans, names: Names, is_foreign: Array) -> Options:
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
    # In another language, only a proper name is the same word.
    is_name = (names.proper[senses] > 0.7) & (names.is_title[senses] | names.is_surname[senses])
    is_name &= ((text.namelike[text.words[spans.last]] > 0.9) | (spans.first < spans.last))[owners]
    suits_case &= ~is_foreign[rows_of(spans.offsets)[owners]] | (
        is_name & (spans.capital[owners] > 0.5)
    )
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
    prepared: Prepared,
    context: Context,
    spans: Spans,
    names: Names,
    options: Options,
    entities: Entities,
    rows: Array,
) -> Features:
    """Measure how well each option fits its span, if that is a whole name.

    An option's entity is rows[i] in `entities`.
    """
    text, (span, sense, vouched) = prepared.text, options
    name, capital = spans.names[span], spans.capital[span]
    first, last = spans.first[span], spans.last[span]
    offsets = np.searchsorted(span, spans.offsets)
    own_name, own_word = context.names.columns[span], short_keys(text.tokens.keys[last])
    words = np.sqrt(similarities(context.words, entities.words, offsets, rows, own_word))
    related = np.sqrt(similarities(context.names, entities.names, offsets, rows, own_name))

    single, small, case = first == last, 1 - capital, text.cases[first]
    letters = text.tokens.ends[first] - text.tokens.starts[first]
    acronym = single & (case == ACRONYM) & (letters <= _LONGEST_ACRONYM)
    counts = names.counts[sense].astype(np.float32)
    links = (np.bincount(span, counts)[span] + names.dangling[name]).astype(np.float32)
    uses = names.lower + names.capital + names.upper + 1
    proper, kinds = entities.proper[rows], entities.kinds[rows]
    person = kinds == _PERSON
    qualified = np.array([t.endswith(")") or ", " in t for t in entities.titles], bool)[rows]
    exclaims = np.array([t.endswith(("!", "?")) for t in entities.titles], bool)[rows]
    is_language = np.array([t.endswith(" language") for t in entities.titles], bool)[rows]
    is_title = names.is_title[sense] | (names.is_plural[sense] & ~qualified)
    inlinks, capitals = entities.inlinks[rows], (uses - names.lower)[name]
    popularity = np.log1p(inlinks)
    # A headline agrees with no page, which must not count against its plainer names.
    unknown = capital * np.exp(-np.diff(context.words.offsets) / 25)[rows_of(offsets)]
    given, family = (
        np.log1p(table[:, _PERSON], dtype=np.float32) for table in prepared.name_words[1:]
    )
    given, family = given[text.words[first]], family[text.words[last]]
    word_as_name, agreement = capital * single * ~acronym, (words + related) * capital
    return {
        "bias": np.ones(len(span), np.float32),
        "commonness": np.log(counts / links),
        "links": np.log(counts),
        "links of a word": np.log(counts) * single * capital,
        "title": is_title * capital,
        "title of one word": is_title * word_as_name,
        "small title": is_title * small,
        "redirect": names.is_redirect[sense] * capital,
        "redirect from a person": names.is_redirect[sense] * ~single * np.minimum(given, 1),
        "language before a noun": is_language & single & text.is_before_word(last),
        "alias": names.is_alias[sense],
        "acronym's alias": names.is_alias[sense] & acronym,
        "demonym": names.is_demonym[sense],
        "surname": names.is_surname[sense],
        "user's": vouched,
        "small": small,
        "several words": ~single,
        "acronym": acronym,
        "acronym of a term": acronym * ~is_title * proper * (kinds == KINDS.index("other")),
        "case differs": np.abs(proper - capital) * ~acronym,
        "common noun with a capital": word_as_name * (case == CAPITALISED) * (1 - proper),
        "usually small": word_as_name * (case == UNKNOWN) * (names.lower / uses)[name],
        "usually small, not here": word_as_name * (case != UNKNOWN) * (names.lower / uses)[name],
        "acronym of a word": acronym * (1 - (names.upper + 1) / uses)[name],
        "usually an acronym": single * ~acronym * (case != UNKNOWN) * (names.upper / uses)[name],
        "used more than linked": capital * np.log1p(capitals / (counts + inlinks)),
        "small and seldom linked": small * ~is_title * np.log1p(uses[name] / counts),
        "exclamation missing": exclaims & (text.marks[last] != ord("!")),
        "page words": words * capital,
        "small page words": words * small,
        "page names": related,
        "agreement of a person": agreement * person,
        "agreement of an acronym": agreement * acronym,
        "agreement of a rival": agreement * ~is_title,
        "little context": unknown,
        "little context for a rival": unknown * ~is_title,
        "little context for a namesake": unknown * qualified,
        "inlinks": popularity * capital,
        "small link rate": small * np.minimum(popularity - np.log(names.pages + 1e-4)[name] - 8, 1),
        "qualified": capital * qualified,
        "qualified person": person * qualified,
        "small and qualified": small * qualified,
        "page length": np.log1p(entities.lengths / 50)[rows],
        "named in full": capital * _named_in_full(offsets, rows, is_title & ~single),
        "work": (kinds == KINDS.index("work")) * proper,
        "place": (kinds == KINDS.index("place")) * capital,
        "person": person,
        "one word of a person": single & person,
        "common surname": single * person * family,
        "little known namesake": ~single * person * given * family / (5 + 2 * inlinks),
        "common full name": ~single * person * given * family / 5,
    }


def _named_in_full(offsets: Array, rows: Array, is_full: Array) -> Array:
    """Whether the option's document also has another, longer name that is the entity's title."""
    pairs, distinct = pd.factorize(pair_keys(rows_of(offsets), rows))
    elsewhere: Array = (np.bincount(pairs, is_full, len(distinct))[pairs] > 0) & ~is_full
    return elsewhere
