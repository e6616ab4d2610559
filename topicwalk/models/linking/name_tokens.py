"""What one token says about the name that it may be in."""

from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, UNKNOWN
from topicwalk.models.linking.preparing import Text
from topicwalk.numeric.kernels import small_kernel
from topicwalk.text.roles import Role
from topicwalk.text.tokens import (
    AFTER_PAUSE,
    CAPITAL,
    HAS_DIGIT,
    IN_HANDLE,
    IN_HASHTAG,
    STARTS_SENTENCE,
)

# Kernels need plain numbers.
TITLE, OF, AND, THE = map(int, (Role.TITLE, Role.OF, Role.AND, Role.THE))
PARTICLE, DATE, SUFFIX = map(int, (Role.PARTICLE, Role.DATE, Role.SUFFIX))
GIVEN, SURNAME, OPENER, HEAD = map(int, (Role.GIVEN, Role.SURNAME, Role.OPENER, Role.HEAD))
SPACE, HYPHEN = ord(" "), ord("-")
APOSTROPHES = (ord("'"), ord("’"))
_ORDINARY = 0.5  # Wikipedia writes an ordinary word with a capital less often than this.


@small_kernel
def has_role(text: Text, at: int, roles: int) -> bool:
    return bool(text.roles[text.words[at]] & roles)


@small_kernel
def letters(text: Text, at: int) -> int:
    return int(text.tokens.ends[at] - text.tokens.starts[at])


@small_kernel
def is_in_name(text: Text, at: int) -> bool:
    """Whether a token is written as a part of a name."""
    flags, case = text.tokens.flags[at], text.cases[at]
    if flags & IN_HANDLE or not (flags & CAPITAL or case == CAPITALISED):
        return False
    if flags & HAS_DIGIT:  # G7, MI5
        return True
    if text.roles[text.words[at]] & DATE:
        return False
    if case == UNKNOWN:
        least = 0.9 if flags & IN_HASHTAG else 0.8
        return bool(text.content[at] and text.namelike[text.words[at]] > least)
    is_word = text.content[at] or case == ACRONYM or text.roles[text.words[at]] & TITLE
    return bool(case >= CAPITALISED and is_word)


@small_kernel
def is_joined(text: Text, at: int, end: int) -> bool:
    """Whether no punctuation parts a token from the one before."""
    if at >= end or text.tokens.flags[at] & (AFTER_PAUSE | STARTS_SENTENCE):
        return False
    closes_quote = text.tokens.starts[at] - text.tokens.ends[at - 1] > 1
    return not (closes_quote and text.marks[at - 1] in APOSTROPHES)


@small_kernel
def is_initial(text: Text, at: int) -> bool:
    return bool(letters(text, at) == 1 and text.tokens.flags[at] & CAPITAL)


@small_kernel
def is_ordinary(text: Text, at: int) -> bool:
    """Whether a token is a common word, as the parts of "Public Health Institute" are."""
    word = text.words[at]
    is_common = text.namelike[word] < _ORDINARY or text.roles[word] & HEAD
    is_code = text.cases[at] == ACRONYM or text.tokens.flags[at] & HAS_DIGIT
    return bool(is_common and not is_code and not text.roles[word] & GIVEN)
