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


class Traits(NamedTuple):
    """Masks by found mention."""

    is_person: Array
    is_named: Array
    is_sure: Array  # a name in its own right, which only a surname or a defined acronym overrules


@kernel
def chain_mentions(text: Text, found: Found, traits: Traits, is_english: Array) -> Chains:
    """Resolve each mention or word that is a part or the acronym of a full name in its document."""
    words, size = text.words, len(text.namelike)
    offsets = np.zeros(len(found.offsets), np.int64)
    firsts, lasts, sources = np.empty((3, len(words)), np.int64)
    # By word: the first and the most recent full name that has it, and its uses as a lone name.
    earliest, latest, uses = np.full(size, -1), np.full(size, -1), np.zeros(size, np.int32)
    count = 0
    for document in range(len(offsets) - 1):
        start, end = found.offsets[document], found.offsets[document + 1]
        for full in range(end - 1, start - 1, -1):
            uses[words[found.first[full]]] = 0
            _offer(text, found, full, traits, earliest, start)
        for mention in range(start, end):
            uses[words[found.first[mention]]] += found.first[mention] == found.last[mention]
        acronyms = _acronyms(text, found, start, end, traits)
        mention, at = start, text.tokens.offsets[document]
        while at < text.tokens.offsets[document + 1]:
            here, last = -1, at
            if mention < end and found.first[mention] == at:
                here, last = mention, found.last[mention]
                _offer(text, found, mention, traits, latest, start)
                mention += 1
            source = here
            full = earliest[words[last]] if earliest[words[last]] >= start else -1
            if at < last:
                if full >= 0 and traits.is_person[full]:
                    is_surname = _ends_name(text, found, here, full, is_english[document])
                    source = full if is_surname else here
            elif text.cases[at] != SMALL and (here >= 0 or _is_word(text, at)):
                recent = latest[words[at]]
                full = recent if recent >= start and at - found.last[recent] <= _NEAR else full
                key = text.tokens.keys[at]
                expansion, is_defined = acronyms[key if key in acronyms else np.uint64(0)]
                if expansion >= 0 and (is_defined or text.cases[at] == ACRONYM):
                    yields = is_defined or not _is_firm_acronym(text, found, traits, here)
                    source = expansion if yields else here
                elif full >= 0 and _is_short_for(text, found, traits, at, here, full):
                    source = full
                elif here >= 0 and found.spans[here] < 0:
                    source = here if _is_name_alone(text, at, uses[words[at]]) else -1
            if source >= 0:
                firsts[count], lasts[count], sources[count] = at, last, source
                count += 1
            at = last + 1
        offsets[document + 1] = count
    return Chains(offsets, firsts[:count].copy(), lasts[:count].copy(), sources[:count].copy())


@small_kernel
def _is_word(text: Text, at: int) -> bool:
    return bool(text.content[at] or text.cases[at] == ACRONYM)


@small_kernel
def _is_firm_acronym(text: Text, found: Found, traits: Traits, here: int) -> bool:
    """Whether a mention keeps its link although a name has its initials, as two often fit."""
    if here < 0 or found.spans[here] < 0:
        return False
    return bool(traits.is_sure[here] or letters(text, found.first[here]) < 3)


@small_kernel
def _offer(text: Text, found: Found, full: int, traits: Traits, bearers: Array, start: int) -> None:
    """Make a full name the bearer of its first and last words. People take precedence."""
    if traits.is_named[full] and found.first[full] < found.last[full]:
        for word in (text.words[found.first[full]], text.words[found.last[full]]):
            held = bearers[word]
            is_free = held < start or traits.is_person[full] or not traits.is_person[held]
            if is_free and not (text.roles[word] & TITLE and word != text.words[found.last[full]]):
                bearers[word] = full


@small_kernel
def _ends_name(text: Text, found: Found, short: int, full: int, is_english: bool) -> bool:
    """Whether a mention is a full name's surname: "Rees-Mogg", "J. Smith", "M. Kabila"."""
    first = found.first[short]
    initial = text.initials[first] if letters(text, first) == 1 else 0
    is_monsieur = initial == ord("m") and not is_english
    first += initial == text.initials[found.first[full]] or is_monsieur
    size = found.last[short] - first + 1
    if size > found.last[full] - found.first[full]:
        return False
    for back in range(size):
        if text.words[found.last[short] - back] != text.words[found.last[full] - back]:
            return False
    return True


@small_kernel
def _is_short_for(text: Text, found: Found, traits: Traits, at: int, here: int, full: int) -> bool:
    stands_alone = here >= 0 and traits.is_sure[here]
    word = text.words[at]
    is_last_word = text.words[found.last[full]] == word
    if here < 0 and text.tokens.flags[at] & CAPITAL == 0 and text.namelike[word] < 0.8:
        return False
    if traits.is_person[full]:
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
    text: Text, found: Found, start: int, end: int, traits: Traits
) -> dict[np.uint64, tuple[int, bool]]:
    """The full name that each key would abbreviate, and whether brackets after it say so."""
    acronyms = {np.uint64(0): (-1, False)}
    for full in range(end - 1, start - 1, -1):
        first, last = found.first[full], found.last[full]
        if not traits.is_named[full] or not 0 < last - first < 2 * _MOST_LETTERS:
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
            if is_defined or (is_free and not traits.is_person[full]):
                acronyms[key] = (full, is_defined)
        is_loose = text.initials[after] == text.initials[first] or last - first > 1
        is_loose &= (
            in_brackets and text.cases[after] == ACRONYM and text.novelty[text.words[after]] > 5
        )
        if is_loose and not traits.is_person[full]:
            acronyms[text.tokens.keys[after]] = (full, True)
    return acronyms
