"""Give each pile the name that an editor might: its best part, and a second that adds to it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from topicwalk.models.naming.parts import Part, Sort
from topicwalk.text.forms import stems

_LONGEST = 48
_LEAST_SHARE = 0.15  # of the documents that a part must hold for
_LEAST_TOTAL = 0.25  # likewise, of all its parts together
_LEAST_KEPT = 0.08  # likewise, for a label to stay when its topic has grown
_SECOND_PART = 0.12  # of the first part's score
_FULLER = 0.5  # of a part's score, with which "care homes" takes the place of "care"
_LEAST_EXAMPLE, _MOST_PARTS = 0.04, 3
_SHORT_SCALE = 0.4
# What each sort of part is worth, beside a single word. A category holds for more, and says less.
_WORTH = {Sort.PAIR: 2.4, Sort.CATEGORY: 0.1, Sort.NAME: 1.3, Sort.PLACE: 0.8}


def label_topics(
    parts: Mapping[int, list[Part]], taken: Collection[str] = (), *, short: bool = False
) -> dict[int, str]:
    """Label topics by number, so that no label means the same as another or one that is taken."""
    options = {topic: rank_parts(own) for topic, own in parts.items()}
    labels, meanings = {}, set(map(stems, taken))
    for topic in sorted(options, key=lambda at: -sum(part.score for part in options[at][:1])):
        unused = (
            label for label in _combinations(options[topic], short) if stems(label) not in meanings
        )
        labels[topic] = next(unused, f"Topic {topic}")
        meanings.add(stems(labels[topic]))
    return labels


def still_holds(label: str, parts: Sequence[Part]) -> bool:
    """Whether most of a label's words are still in parts that hold for some of the documents."""
    held = {stem for part in parts if part.share >= _LEAST_KEPT for stem in stems(part.text)}
    return 2 * len(stems(label) & held) >= len(stems(label))


def joined(texts: Sequence[str]) -> str:
    """Join parts as in "Schools, pupils and exams"."""
    *others, last = texts
    word = ", " if any(" and " in text for text in texts) else " and "
    return _capitalised(f"{', '.join(others)}{word}{last}" if others else last)


def rank_parts(parts: list[Part]) -> list[Part]:
    """Sort parts, best first. Each gives way to a fuller form that is nearly as good."""
    parts = [part._replace(score=part.score * _WORTH.get(part.sort, 1)) for part in parts]
    parts = sorted((part for part in parts if part.score), key=lambda p: (-p.score, p.text))
    ranked = []
    for part in parts:
        fuller = (
            other
            for other in parts
            if stems(part.text) < stems(other.text)
            and other.sort != Sort.CATEGORY
            and other.score >= _FULLER * part.score
            and other.share >= _LEAST_SHARE
        )
        ranked.append(next(fuller, part)._replace(score=part.score))
    return ranked


def _combinations(parts: list[Part], short: bool) -> Iterator[str]:
    """Labels of one or two parts, the best first. Where no part holds, a list of examples."""
    least = _SECOND_PART * parts[0].score if parts else 0
    usable = [part for part in parts if part.share >= _LEAST_SHARE and part.score >= least]
    for at, first in enumerate(usable):
        for chosen in (*([first, other] for other in usable[at + 1 :]), [first]):
            label = joined([part.text for part in chosen])
            is_new = len(chosen) == 1 or (not _repeats(*chosen) and len(label) <= _LONGEST)
            if is_new and sum(part.share for part in chosen) >= _LEAST_TOTAL:
                yield label
    examples: list[Part] = []
    # No word is in many headlines, even of one subject.
    scale = _SHORT_SCALE if short else 1
    for part in parts:
        if part.share >= scale * _LEAST_EXAMPLE and not any(
            _repeats(part, other) for other in examples
        ):
            examples.append(part)
    for count in range(min(_MOST_PARTS, len(examples)) or 1, len(examples) + 1):
        if sum(part.share for part in examples[:count]) >= scale * _LEAST_TOTAL:
            yield joined([part.text for part in examples[:count]])
        else:
            yield f"Mixed: {', '.join(part.text for part in examples[:count])}"


def _repeats(first: Part, second: Part) -> bool:
    sorts = {first.sort, second.sort}
    if Sort.NEW_NAME in sorts and sorts <= {Sort.NAME, Sort.NEW_NAME}:
        return True
    # "Artists" repeats "art", and "rainforests" repeats "forest".
    pairs = product(stems(first.text), stems(second.text))
    return any(_is_within(*sorted(pair, key=len)) for pair in pairs)


def _is_within(short: str, long: str) -> bool:
    return long.startswith(short) or (len(short) > 4 and long.endswith(short))


def _capitalised(text: str) -> str:
    """With a capital first letter, unless the word has one further on, as iPhone does."""
    return text[0].upper() + text[1:] if text.split()[0].islower() else text
