"""Give each pile the name that an editor might: its best part, and a second that adds to it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from topicwalk.models.naming.parts import Part, Sort
from topicwalk.text.forms import stems

_LONGEST = 48
_FULLER = 0.5  # of a part's score, with which "care homes" takes the place of "care"
_LEAST_EXAMPLE, _EXAMPLES = 0.04, 3


class Style(NamedTuple):
    """How one sort of pile is named."""

    noun: str
    worth: Mapping[Sort, float]  # beside a single word
    least_share: float  # of the documents that a part must hold for
    second: float  # the least score of a second part, beside the first's


TOPICS = Style(
    "Topic", {Sort.PAIR: 2.4, Sort.CATEGORY: 0.1, Sort.NAME: 1.3, Sort.PLACE: 0.8}, 0.15, 0.1
)
THEMES = Style(
    "Theme", {Sort.CATEGORY: 1.5, Sort.PERSON: 0.1, Sort.NAME: 0.5, Sort.NEW_NAME: 0.3}, 0.35, 0.35
)


def choose_labels(
    parts: Sequence[list[Part]], style: Style, taken: Collection[str] = ()
) -> list[str]:
    """Label each pile, so that no label means the same as another or as one that is taken."""
    options = [_rank(own, style) for own in parts]
    labels, meanings = [""] * len(parts), set(map(stems, taken))
    for pile in np.argsort([-own[0].score if own else 0 for own in options], kind="stable"):
        unused = (
            label for label in _combinations(options[pile], style) if stems(label) not in meanings
        )
        labels[pile] = next(unused, f"{style.noun} {pile + 1}")
        meanings.add(stems(labels[pile]))
    return labels


def _rank(parts: list[Part], style: Style) -> list[Part]:
    """Sort parts, best first. Each gives way to a fuller form that is nearly as good."""
    parts = [part._replace(score=part.score * style.worth.get(part.sort, 1)) for part in parts]
    parts = sorted((part for part in parts if part.score), key=lambda p: (-p.score, p.text))
    ranked = []
    for part in parts:
        fuller = (
            other
            for other in parts
            if stems(part.text) < stems(other.text)
            and other.sort != Sort.CATEGORY
            and other.score >= _FULLER * part.score
            and other.share >= style.least_share
        )
        ranked.append(next(fuller, part)._replace(score=part.score))
    return ranked


def _combinations(parts: list[Part], style: Style) -> Iterator[str]:
    """Labels of one or two parts, the best first. Where no part holds, a list of examples."""
    best = parts[0].score if parts else 0
    usable = [p for p in parts if p.share >= style.least_share and p.score >= style.second * best]
    for at, first in enumerate(usable):
        opening = _capitalised(first.text)
        for second in usable[at + 1 :]:
            label = f"{opening}{', ' if ' and ' in opening + second.text else ' and '}{second.text}"
            if not _repeats(first, second) and len(label) <= _LONGEST:
                yield label
        yield opening
    examples: list[Part] = []
    for part in parts:
        if part.share >= _LEAST_EXAMPLE and not any(_repeats(part, other) for other in examples):
            examples.append(part)
    for count in range(min(_EXAMPLES, len(examples)), len(examples) + 1):
        listed = ", ".join(part.text for part in examples[:count])
        if sum(part.share for part in examples[:count]) >= style.least_share:
            yield _capitalised(listed)
        elif listed:
            yield f"Mixed: {listed}"


def _repeats(first: Part, second: Part) -> bool:
    sorts = {first.sort, second.sort}
    if Sort.NEW_NAME in sorts and sorts <= {Sort.NAME, Sort.NEW_NAME}:
        return True
    # By their stems' starts, since "artists" repeats "art", and "Indian" repeats "India".
    pairs = product(stems(first.text), stems(second.text))
    return any(one.startswith(other) or other.startswith(one) for one, other in pairs)


def _capitalised(text: str) -> str:
    """With a capital first letter, unless the word has one further on, as iPhone does."""
    return text[0].upper() + text[1:] if text.split()[0].islower() else text
