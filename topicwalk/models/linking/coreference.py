"""Tie a document's short forms to its full names: "Javid" to "Sajid Javid", "RBA" to the bank."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, SMALL, UNKNOWN
from topicwalk.models.linking.name_tokens import (
    HEAD,
    SURNAME,
    TITLE,
    has_role,
    is_ordinary,
    letters,
)
from topicwalk.models.linking.preparing import Text
from topicwalk.models.linking.runs import Found
from topicwalk.numeric.kernels import Array, kernel, small_kernel
from topicwalk.numeric.keys import scramble
from topicwalk.text.tokens import AFTER_PAUSE, CAPITAL, EMPTY_KEY, STARTS_SENTENCE, extend_key

_NEAR = 40  # tokens within which a surname means the bearer who was named last, and not the first
_FAMILIAR = 0.004  # What more of Wikipedia's pages write with a capital is no new name: "TV".
_MOST_LETTERS = 7  # of an acronym


class Chains(NamedTuple):
    """Mentions in text order, each with the found mention that names its entity."""

    offsets: Array  # by document
    first: Array  # token
    last: Array
    sources: Array  # its own, or its antecedent


@kernel
def chain_mentions(
    text: Text, found: Found, is_person: Array, is_named: Array, is_sure: Array
) -> Chains:
    """Resolve each lone word that is a part or the acronym of a full name in its document.

    The three masks are by found mention. `is_sure` marks a lone word that is a name in its own
    right, such as a country, which only a person's surname or a defined acronym overrules.
    """
    words, size = text.words, len(text.namelike)
    offsets = np.zeros(len(found.offsets), np.int64)
    firsts, lasts, sources = np.empty((3, len(words)), np.int64)
    earliest, latest, capitals = np.full(size, -1), np.full(size, -1), np.zeros(size, np.int32)
    count = 0
    for document in range(len(offsets) - 1):
        start, end = found.offsets[document], found.offsets[document + 1]
        for full in range(end - 1, start - 1, -1):
            capitals[words[found.first[full]]] = 0
            _offer(text, found, full, is_person, is_named, earliest, start)
        for mention in range(start, end):
            capitals[words[found.first[mention]]] += found.first[mention] == found.last[mention]
        acronyms = _acronyms(text, found, start, end, is_named, is_person)
        mention, at = start, text.tokens.offsets[document]
        while at < text.tokens.offsets[document + 1]:
            here, last = -1, at
            if mention < end and found.first[mention] == at:
                here, last = mention, found.last[mention]
                _offer(text, found, mention, is_person, is_named, latest, start)
                mention += 1
            source = here
            bearer = earliest[words[last]]
            if at < last and bearer >= start and is_person[bearer]:
                source = bearer if _ends_name(text, found, here, bearer) else here
            if (
                last == at
                and text.cases[at] != SMALL
                and (here >= 0 or text.content[at] or text.cases[at] == ACRONYM)
            ):
                word = words[at]
                full = latest[word]
                if full < start or at - found.last[full] > _NEAR:
                    full = earliest[word] if earliest[word] >= start else -1
                stands_alone = here >= 0 and is_sure[here]
                key = text.tokens.keys[at]
                if key in acronyms and (text.cases[at] == ACRONYM or acronyms[key][1]):
                    expansion, is_defined = acronyms[key]
                    is_linked = here >= 0 and found.spans[here] >= 0
                    stands_alone |= is_linked and letters(text, at) < 3
                    source = expansion if is_defined or not stands_alone else here
                elif full >= 0 and _is_short_for(
                    text, found, at, full, is_person[full], here, stands_alone
                ):
                    source = full
                elif (
                    here >= 0
                    and found.spans[here] < 0
                    and not _is_name_alone(text, at, capitals[word])
                ):
                    source = -1
            if source >= 0:
                firsts[count], lasts[count], sources[count] = at, last, source
                count += 1
            at = last + 1
        offsets[document + 1] = count
    return Chains(offsets, firsts[:count].copy(), lasts[:count].copy(), sources[:count].copy())


@small_kernel
def _offer(
    text: Text,
    found: Found,
    full: int,
    is_person: Array,
    is_named: Array,
    bearers: Array,
    start: int,
) -> None:
    """Make a full name the bearer of its first and last words. People take precedence."""
    if is_named[full] and found.first[full] < found.last[full]:
        for word in (text.words[found.first[full]], text.words[found.last[full]]):
            held = bearers[word]
            is_free = held < start or is_person[full] or not is_person[held]
            if is_free and not (text.roles[word] & TITLE and word != text.words[found.last[full]]):
                bearers[word] = full


@small_kernel
def _ends_name(text: Text, found: Found, short: int, full: int) -> bool:
    """Whether a mention is a full name's surname: "Rees-Mogg", "J. Smith", "M. Kabila"."""
    first = found.first[short]
    initial = text.initials[first] if letters(text, first) == 1 else 0
    first += initial == text.initials[found.first[full]] or initial == ord("m")  # for "Monsieur"
    size = found.last[short] - first + 1
    if size > found.last[full] - found.first[full]:
        return False
    for back in range(size):
        if text.words[found.last[short] - back] != text.words[found.last[full] - back]:
            return False
    return True


@small_kernel
def _is_short_for(
    text: Text, found: Found, at: int, full: int, is_person: bool, here: int, stands_alone: bool
) -> bool:
    word = text.words[at]
    is_last_word = text.words[found.last[full]] == word
    if here < 0 and text.tokens.flags[at] & CAPITAL == 0 and text.namelike[word] < 0.8:
        return False
    if is_person:
        has_title = not text.tokens.flags[at] & STARTS_SENTENCE and has_role(text, at - 1, TITLE)
        is_word = text.namelike[word] < 0.5 and text.cases[at] != CAPITALISED
        return bool(has_title or (not is_word and (is_last_word or not stands_alone)))
    # Goldman Sachs can be "Goldman", but a bank is not just "Bank" nor an airline "British".
    is_distinctive = text.namelike[word] > 0.5 and text.novelty[word] > 4.5
    # Nor is Wuhan the "Wuhan Institute of Virology".
    is_named_after = found.spans[full] < 0 and (
        is_ordinary(text, found.last[full])
        or is_ordinary(text, found.first[full] + 1)
        or is_last_word
    )
    return bool(is_distinctive and not stands_alone and not is_named_after)


@small_kernel
def _is_name_alone(text: Text, at: int, uses: int) -> bool:
    """Whether a lone word is a name. An ordinary one needs a capital twice, as "Reform" has."""
    namelike = text.namelike[text.words[at]]
    is_familiar = namelike * np.exp(-text.novelty[text.words[at]]) > _FAMILIAR
    if is_familiar and not text.roles[text.words[at]] & SURNAME:
        return False
    if text.cases[at] == ACRONYM:
        return bool(namelike >= 0.9)  # Other words in capitals are shouted: "OK", "NEWS".
    if text.roles[text.words[at]] & HEAD:
        return False
    if text.cases[at] == UNKNOWN:
        return bool(namelike > 0.9 or (uses > 1 and text.content[at]))
    return bool(namelike >= 0.8 or uses > 1)


@kernel
def _acronyms(
    text: Text, found: Found, start: int, end: int, is_named: Array, is_person: Array
) -> dict[np.uint64, tuple[int, bool]]:
    """The full name that each key would abbreviate, and whether brackets after it say so."""
    acronyms = {np.uint64(0): (-1, False)}
    for full in range(end - 1, start - 1, -1):
        first, last = found.first[full], found.last[full]
        if not is_named[full] or not 0 < last - first < 2 * _MOST_LETTERS:
            continue
        of_all = of_capitals = EMPTY_KEY
        for at in range(first, last + 1):
            of_all = extend_key(of_all, text.initials[at])
            if text.content[at]:
                of_capitals = extend_key(of_capitals, text.initials[at])
        after = min(last + 1, len(text.words) - 1)
        pause = text.tokens.flags[after] & (AFTER_PAUSE | STARTS_SENTENCE)
        in_brackets = pause == AFTER_PAUSE and text.marks[after] == ord(")")
        for key in (scramble(of_all), scramble(of_capitals)):
            is_defined = in_brackets and text.tokens.keys[after] == key
            is_free = key not in acronyms or not acronyms[key][1]
            if is_defined or (is_free and not is_person[full]):
                acronyms[key] = (full, is_defined)
        is_loose = text.initials[after] == text.initials[first] or last - first > 1
        is_loose &= (
            in_brackets and text.cases[after] == ACRONYM and text.novelty[text.words[after]] > 5
        )
        if is_loose and not is_person[full]:
            acronyms[text.tokens.keys[after]] = (full, True)
    return acronyms
