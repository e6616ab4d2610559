"""Count the uses of a few words in any of their forms, without tokenizing whole texts."""

import re
from itertools import takewhile

from topicwalk.text.forms import stems

WORD = re.compile(r"\w[\w+#]*")


class WordForms:
    """The forms of a word in lower case: "city" and "cities"."""

    def __init__(self, word: str) -> None:
        stem = min(stems(word), default=word) if word.isalpha() else word
        stem = stem.removesuffix("i") if len(stem) > 3 else stem
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(word, stem, strict=False))
        self.word, self.start = word, "".join(letter for letter, _ in shared) or word
        # With the start first, the engine can skip ahead to it.
        start = re.escape(self.start)
        self._pattern = re.compile(rf"{start}(?<!\w{start})[\w+#]*")

    def places(self, text: str) -> list[int]:
        """Where a text in lower case has the word."""
        return [found.start() for found in self._pattern.finditer(text) if self._is_form(found[0])]

    def _is_form(self, found: str) -> bool:
        return found == self.word or (self.word.isalpha() and stems(found) == stems(self.word))
