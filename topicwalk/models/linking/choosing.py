"""Find the base's names in a batch, and choose the entity that each refers to, if any."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Entities, Knowledge, Names
from topicwalk.models.linking import runs
from topicwalk.models.linking.casing import ACRONYM, SMALL
from topicwalk.models.linking.preparing import Prepared, Text
from topicwalk.models.linking.scoring import Features, score, softmax
from topicwalk.models.linking.senses import (
    Context,
    Options,
    context_of,
    list_options,
    sense_features,
)
from topicwalk.models.linking.spans import Spans, choose_spans
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.text.kinds import KINDS
from topicwalk.text.names import find_names
from topicwalk.text.tokens import HAS_DIGIT

SURE = 0.9
# The least chance that earns a link. A wrong person is the worst mistake.
_USUAL, _FOR_A_PERSON, _FOR_A_SURNAME = 0.5, 0.75, 0.85
_AMONG_SENSES = 0.3  # where one of a thing's senses is surely meant, as for "Britain"
_FOR_A_TITLE = 0.2  # where the base has a place or an organisation of just this name
_PERSON, _PLACE, _ORGANISATION = map(KINDS.index, ("person", "place", "organisation"))


class Senses(NamedTuple):
    """The base's names in a batch, and how well each of their senses fits."""

    names: Names
    spans: Spans
    context: Context
    options: Options
    entities: Entities
    option_entities: Array  # rows of `entities`
    option_features: Features
    chances: Array  # by option


def weigh_senses(knowledge: Knowledge, prepared: Prepared) -> Senses:
    text = prepared.text
    may_start = text.content | (text.cases != SMALL) | (text.tokens.flags & HAS_DIGIT > 0)
    matches = find_names(
        knowledge.lexicon.name_index, text.tokens, nested=True, may_start=may_start
    )
    names = knowledge.names(pd.unique(matches.keys))
    spans = choose_spans(text, matches, positions(names.keys, matches.keys), names)
    options = list_options(text, spans, names, prepared.is_foreign)
    sense_of, senses = pd.factorize(options.senses)
    entity_of, titles = pd.factorize(names.titles[senses], sort=True)
    entities, rows = knowledge.entities(titles.tolist()), entity_of[sense_of]
    context = context_of(text, spans, names)
    features = sense_features(prepared, context, spans, names, options, entities, rows)
    chances = softmax(score(features, "senses"), options.spans, or_none=True)
    return Senses(names, spans, context, options, entities, rows, features, chances)


def choose_options(text: Text, senses: Senses) -> Array:
    """Each span's likeliest option if that is likely enough, or else -1."""
    spans, (span, sense, _), chances = senses.spans, senses.options, senses.chances
    kinds = senses.entities.kinds[senses.option_entities]
    is_word = (spans.first == spans.last)[span]
    is_title = (senses.names.is_title & ~senses.names.is_redirect)[sense]
    is_plain_name = ~is_word | (text.namelike[text.words[spans.last[span]]] > 0.9)
    is_person = (kinds == _PERSON) & ~(is_word & is_title)  # Pelé has no namesakes.
    least = np.select(
        [
            is_person & is_word,
            is_person,
            is_title & is_plain_name & ((kinds == _PLACE) | (kinds == _ORGANISATION)),
            np.bincount(span, chances)[span] > SURE,
        ],
        [_FOR_A_SURNAME, _FOR_A_PERSON, _FOR_A_TITLE, _AMONG_SENSES],
        _USUAL,
    )
    likely = np.flatnonzero(chances > least)
    likely = likely[np.argsort(-chances[likely], kind="stable")]
    linked, firsts = np.unique(span[likely], return_index=True)
    chosen = np.full(len(spans.first), -1)
    chosen[linked] = likely[firsts]
    return chosen


def verdicts_of(text: Text, senses: Senses, chosen: Array) -> Array:
    """What sort of thing each span has been linked to, as `runs` names them."""
    spans, options, names = senses.spans, senses.options, senses.names
    kinds = senses.entities.kinds[senses.option_entities]
    some_thing = np.bincount(options.spans, senses.chances * (kinds != _PERSON), len(chosen))
    verdicts = np.where(some_thing > _USUAL, runs.UNSURE, runs.REFUSED)
    linked, option = np.flatnonzero(chosen >= 0), chosen[chosen >= 0]
    proper = senses.entities.proper[senses.option_entities[option]]
    is_common = (spans.capital[linked] <= 0.5) & (proper < 0.7)
    is_common |= (proper < 0.3) & ~options.vouched[option]
    is_other_name = ~(names.is_title | names.is_alias)[options.senses[option]]
    is_other_name |= text.cases[spans.first[linked]] == ACRONYM
    verdicts[linked] = np.select(
        [is_common, kinds[option] == _PERSON, (kinds[option] == _PLACE) & is_other_name],
        [runs.COMMON, runs.PERSON, runs.OF_PLACE],
        runs.NAMED,
    )
    return verdicts
