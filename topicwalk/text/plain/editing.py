"""A text under a series of edits, which remembers where its parts came from."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array

Edit = tuple[int, int, str]  # what replaces text[start:end]


class _Round(NamedTuple):
    """Where each edit stood before and after it was made."""

    old_starts: Array
    old_ends: Array
    new_starts: Array
    new_ends: Array


class Plain:
    def __init__(self, text: str) -> None:
        self.text = text
        self._rounds: list[_Round] = []

    @property
    def is_edited(self) -> bool:
        return bool(self._rounds)

    def edit(self, edits: Iterable[Edit]) -> bool:
        """Make edits that are in order and do not overlap. Returns whether there were any."""
        pieces, places, done, length = [], [(-1, -1, -1, -1)], 0, 0
        for start, end, new in edits:
            pieces += [self.text[done:start], new]
            length += start - done
            places.append((start, end, length, length + len(new)))
            done, length = end, length + len(new)
        if pieces:
            self.text = "".join([*pieces, self.text[done:]])
            self._rounds.append(_Round(*np.array(places).T))
        return bool(pieces)

    def original(self, starts: Array, ends: Array) -> tuple[Array, Array]:
        """Where these spans of `text` are in the text that was given."""
        for old_starts, old_ends, new_starts, new_ends in reversed(self._rounds):
            edit = np.searchsorted(new_starts, starts, side="right") - 1
            shifted = starts - new_ends[edit] + old_ends[edit]
            starts = np.where(starts < new_ends[edit], old_starts[edit], shifted)
            edit = np.searchsorted(new_starts, ends, side="left") - 1
            ends = np.maximum(ends - new_ends[edit], 0) + old_ends[edit]
        return starts, ends


def replacing(
    pattern: re.Pattern[str], text: str, replacement: str | Callable[[str], str]
) -> Iterator[Edit]:
    """The edits that replace each match, by a fixed string or by a function of it."""
    for match in pattern.finditer(text):
        new = replacement if isinstance(replacement, str) else replacement(match[0])
        if new != match[0]:
            yield match.start(), match.end(), new
