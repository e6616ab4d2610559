"""Tell in one pass which texts have any of some short strings."""

from collections.abc import Sequence

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import offsets_of
from topicwalk.text.tokens import code_points

_LAST = 0xFFFF
ANY_LATER = chr(_LAST)  # the sign that stands for all later code points


class Signs:
    """Up to 32 groups of signs. A sign is one character, or two ASCII ones."""

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        self._singles = np.zeros(_LAST + 1, np.uint32)
        self._pairs = np.zeros((129, 129), np.uint32)
        for bit, group in enumerate(groups):
            for sign in group:
                table = self._singles if len(sign) == 1 else self._pairs
                table[tuple(map(ord, sign))] |= 1 << bit

    def shown_by(self, texts: Sequence[str]) -> list[int]:
        """For each text, a bit for each group that it has a sign of."""
        codes = code_points("".join(texts))
        bounds = offsets_of([len(text) for text in texts])
        found: list[int] = _find(codes, bounds, self._singles, self._pairs).tolist()
        return found


@kernel
def _find(codes: Array, bounds: Array, singles: Array, pairs: Array) -> Array:
    found = np.zeros(len(bounds) - 1, np.uint32)
    for text in range(len(found)):
        bits, previous = np.uint32(0), 128
        for code in codes[bounds[text] : bounds[text + 1]]:
            narrow = min(code, 128)
            bits |= singles[min(code, _LAST)] | pairs[previous, narrow]
            previous = narrow
        found[text] = bits
    return found
