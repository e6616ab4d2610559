"""Mentions with their entities."""

from typing import NamedTuple

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import offsets_of


class Links(NamedTuple):
    """Mentions in text order. Document i has those in offsets[i]:offsets[i + 1]."""

    offsets: Array
    first: Array  # token
    last: Array
    sources: Array  # the found mention that names the entity: itself, or a fuller one
    spans: Array  # the span of the base that names the entity, or -1 for a new name
    entities: Array  # rows of Entities
    kinds: Array  # indexes into text.kinds.KINDS
    confidences: Array
    is_short: Array  # a surname, an acronym or the like, which follows a full name

    def only(self, kept: Array) -> "Links":
        return Links(offsets_of(kept)[self.offsets], *(column[kept] for column in self[1:]))
