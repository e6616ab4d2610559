"""Judge whether a row is an edit of a stored document, or another document altogether."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from rapidfuzz import fuzz

from topicwalk.numeric.kernels import Array
from topicwalk.text.likeness import among, pairs_in_several, word_pairs

Properties = Mapping[str, Any]  # A row's lack the title, text or date where it has no such column.

_TEMPLATE_TEXTS = 3  # What so many stored texts share, such as a signature, shows no kinship.
_LEAST_OWN_PAIRS = 3
_LEAST_EXCERPT_PAIRS = 5
_SHORT_CHARACTERS = 100  # One typing error spoils most pairs of a text this short.
_ALIKE_SPELLING = 80  # of 100


class Kinship(Enum):
    SAME = auto()  # or plainly edited
    DOUBTFUL = auto()  # an edit if the rows around it are, and otherwise a like-sounding stranger
    UNRELATED = auto()


def judge(stored: Sequence[Properties], rows: Sequence[Properties]) -> list[Kinship]:
    """The kinship of each stored document with the row at its side."""
    couples = list(zip(stored, rows, strict=True))
    old_texts = [text_of(old) for old in stored]
    new_texts = [text_after(old, row) for old, row in couples]
    pairs: dict[str, Array] = {}
    if old_texts != new_texts:
        distinct = list({*old_texts, *new_texts})
        pairs = dict(zip(distinct, word_pairs(distinct), strict=True))
    template = pairs_in_several([pairs[t] for t in old_texts if t in pairs], _TEMPLATE_TEXTS)
    verdicts = []
    for (old, row), old_text, new_text in zip(couples, old_texts, new_texts, strict=True):
        redated = _differs(old, row, "date")
        if "text" not in row and new_text == old_text:  # The title is all that can be compared.
            is_stranger = _differs(old, row, "title") and not _is_spelt_alike(
                str(old["title"]), row["title"] or ""
            )
            verdicts.append(Kinship.DOUBTFUL if is_stranger else Kinship.SAME)
            continue
        if new_text == old_text or not old_text.strip():
            verdicts.append(Kinship.SAME)
            continue
        verdict = _by_wording(pairs[old_text], pairs[new_text], template)
        has_same_title = (
            bool(new_text.strip() and old["title"]) and row.get("title") == old["title"]
        )
        if verdict is Kinship.UNRELATED and (has_same_title or _is_spelt_alike(old_text, new_text)):
            verdict = Kinship.DOUBTFUL
        verdicts.append(Kinship.DOUBTFUL if verdict is Kinship.SAME and redated else verdict)
    return verdicts


def text_of(document: Properties) -> str:
    """Any client may have stored it."""
    return str(document.get("text") or "")


def text_after(stored: Properties, row: Properties) -> str:
    """A row without a text leaves the stored one, unless that is just the title again."""
    if "text" in row:
        return text_of(row)
    is_headline = text_of(stored).strip() in ("", stored.get("title"))
    return str(row["title"] or "") if is_headline and "title" in row else text_of(stored)


def _by_wording(old: Array, new: Array, template: Array) -> Kinship:
    if len(old) and among(old, new).all():  # Nothing is lost.
        return Kinship.SAME
    own_old, own_new = old[~among(old, template)], new[~among(new, template)]
    if len(own_old) >= _LEAST_OWN_PAIRS:
        return Kinship.SAME if _overlaps(own_old, own_new) else Kinship.UNRELATED
    return Kinship.DOUBTFUL if _overlaps(old, new) else Kinship.UNRELATED


def _overlaps(old: Array, new: Array) -> bool:
    """Whether half of the old text remains, or the new one is mostly an excerpt of it."""
    shared = int(among(old, new).sum())
    is_excerpt = 2 * shared >= len(new) and shared >= _LEAST_EXCERPT_PAIRS
    return 2 * shared >= len(old) > 0 or is_excerpt


def _is_spelt_alike(old: str, new: str) -> bool:
    is_short = max(len(old), len(new)) <= _SHORT_CHARACTERS
    return is_short and fuzz.ratio(old.casefold(), new.casefold()) >= _ALIKE_SPELLING


def _differs(stored: Properties, row: Properties, name: str) -> bool:
    """Whether both have a value, and not the same."""
    old, new = stored.get(name), row.get(name)
    return bool(old and new) and str(old) != str(new)
