"""Find which topics of a new fit continue those of the old one."""

from collections import Counter
from collections.abc import Mapping, Sequence

_SAME_TOPIC = 0.4  # The overlap (Dice) of two topics' documents from which a name carries over.


def find_heirs(old_topics: Sequence[Sequence[str]], topic_of: Mapping[str, int]) -> dict[int, int]:
    """Pair new topics' numbers with positions in `old_topics`, which lists each one's documents."""
    sizes = Counter(topic_of.values())
    overlaps = [
        (2 * shared / (len(ids) + sizes[number]), number, old)
        for old, ids in enumerate(old_topics)
        for number, shared in Counter(map(topic_of.get, ids)).items()
        if number is not None
    ]
    heirs: dict[int, int] = {}
    for overlap, number, old in sorted(overlaps, reverse=True):
        if overlap >= _SAME_TOPIC and number not in heirs and old not in heirs.values():
            heirs[number] = old
    return heirs
