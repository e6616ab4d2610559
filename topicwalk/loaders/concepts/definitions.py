"""Read concepts out of English category names, defining sentences and infobox parameters."""

import re
from collections.abc import Callable
from functools import cache

from topicwalk.text.categories import Flaw, has_flaw
from topicwalk.text.forms import possible_plurals, possible_singulars

_BRACKETS = re.compile(r" \([^()]*\)")
_DEFINITION = re.compile(
    r"\b(?:is|was|are|were) (?:one of (?:the|several|many)|any|an?|the) "
    r"(?:(?:kind|type|form|sort|species|genus|family|variety) of )?([^.;:]*)"
)
# Words before which a noun phrase ends.
_LINKS = set(
    """a about across after against along also among an around as at before between but by during
    for from in into is near of off on over since that the through to under was when where which
    who whom whose with within without""".split()  # noqa: SIM905
)
# Words that follow a noun to describe it.
_DESCRIBING = set(
    """available best born built capable found grown held known made most now often referring
    responsible run set similar sold sung used written""".split()  # noqa: SIM905
)
# Nouns that say nothing without what follows them.
_VAGUE = set(
    """first form kind list member name one part recipient second term thing type way winner
    word""".split()  # noqa: SIM905
)
_UNITS = {"km", "km2", "m", "ft", "mi", "sq", "kg", "lb", "cm", "total"}
_LAYOUT = re.compile(
    r"image|caption|logo|photo|\b(?:alt|name|map|refs?|notes?|footnotes?|link|size|style"
    r"|signature|pushpin|embed|module|blank|id|url)\b"
)


class Definitions:
    """Reads concepts, which are singular and in lower case as Probase's are."""

    def __init__(self, uses: Callable[[str], tuple[int, int]]) -> None:
        """`uses` counts a word in the base's pages, in lower case and with a capital."""
        self._uses = cache(uses)
        self.kinds = cache(self._kinds)
        self.subjects = cache(self._subjects)

    def _kinds(self, category: str) -> set[str]:
        """What a category's members are. Those of "Basketball" are not basketballs, so nothing.

        "American computer companies" gives american computer company, computer company and company.
        """
        words = _subject_words(category)
        end = _phrase_end(words)
        noun = self._singular(words[end - 1], first=end == 1) if words else None
        if not noun or "and" in words[:end]:
            return set()
        phrase = [*words[: end - 1], noun]
        return {
            " ".join(phrase + words[end:]).lower(),
            *([] if noun in _VAGUE else _shorter(phrase)),
        }

    def _subjects(self, category: str) -> list[str]:
        """What a category is about: its general kinds or, if it names no kind, its own name."""
        if kinds := self.kinds(category):
            return sorted(filter(self.is_general, kinds))
        return [name] if (name := " ".join(_subject_words(category)).lower()) else []

    def of_sentence(self, sentence: str) -> list[str]:
        """Of "X is an American rock singer and actor": singer, rock singer and actor."""
        definition = _DEFINITION.search(_BRACKETS.sub("", sentence))
        parts = re.split(r",? (?:and|or) |, ", definition[1]) if definition else []
        concepts: list[str] = []
        for number, part in enumerate(parts, 1):
            words = re.sub(r"^an? ", "", part).split()
            if not words or words[0] in _LINKS | _DESCRIBING or _is_verb(words, 0):
                break
            end = _phrase_end(words)
            head = words[end - 1]
            # A lone word in a list may be an adjective: "a small, sweet fruit".
            doubtful = number < len(parts) if len(words) == 1 else end == 1 < number
            adjective = doubtful and not self._has_plural(head)
            noun = self._singular(head, first=False) or head
            if head.isalpha() and head.islower() and noun not in _VAGUE and not adjective:
                concepts += _shorter([*words[: end - 1], noun])
            if end < len(words):
                break
        return concepts

    def is_general(self, concept: str) -> bool:
        """Whether it has no proper name in it, unlike "city in poland"."""
        counts = map(self._uses, concept.split())
        return all(lower >= capital for lower, capital in counts)

    def _has_plural(self, word: str) -> bool:
        forms = possible_plurals(word)
        return 100 * max(self._uses(form)[0] for form in forms) > self._uses(word)[0]

    def _singular(self, word: str, first: bool) -> str | None:
        """The singular of a common plural noun. Only a title's `first` word may have a capital."""
        plural = word.lower()
        if word != plural and (not first or self._uses(plural)[0] < self._uses(plural)[1]):
            return None
        return max(possible_singulars(plural), key=lambda form: self._uses(form)[0], default=None)


def attribute_of(parameter: str) -> str | None:
    """Of population_density_km2: population density. A parameter for layout gives None."""
    words = re.split(r"[\s_-]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", parameter).lower())
    plain = [word.rstrip("0123456789") for word in words if word not in _UNITS]
    name = " ".join(filter(None, plain))
    return name if len(name) > 1 and not _LAYOUT.search(name) else None


def _subject_words(category: str) -> list[str]:
    return [] if has_flaw(category, Flaw.NO_KIND) else _BRACKETS.sub("", category).split()


def _phrase_end(words: list[str]) -> int:
    ends = (
        at
        for at in range(1, len(words))
        if words[at] in _LINKS or words[at] in _DESCRIBING or _is_verb(words, at)
    )
    return next(ends, len(words))


def _is_verb(words: list[str], at: int) -> bool:
    """As in "a film directed by" or "a band formerly based in", but not "an animated film"."""
    word, following = words[at], " ".join(words[at + 1 : at + 2])
    if word.endswith("ly") and word not in ("family", "assembly", "butterfly"):
        return at > 0 and following.endswith(("ed", "own", "ing"))
    if word.endswith("ing"):
        return following in ("a", "an", "the") or word in ("consisting", "belonging", "starring")
    return len(word) > 4 and word.endswith("ed") and (not following or following in _LINKS)


def _shorter(phrase: list[str]) -> list[str]:
    """The head noun, alone and with the word before it unless that ends a longer name."""
    before = phrase[-2] if len(phrase) > 1 else ""
    if before.isalpha() and (len(phrase) == 2 or before.islower()):
        return [phrase[-1], f"{before} {phrase[-1]}".lower()]
    return phrase[-1:]
