"""What kind of thing an article is about, by its first sentence and categories. English only."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from topicwalk.text.forms import possible_singulars

KINDS = ("other", "person", "place", "organisation", "work", "event", "product")
NAMED = 0.6  # An entity that is more `proper` than this is a name, and no common noun.
# An article in such a category is about a person, whatever its first sentence says.
PERSON_CATEGORY = r"^Living people$| births$"

_NOUNS = {
    "place": """country nation state republic kingdom city town village capital municipality commune
        province region county district borough suburb island continent territory river lake
        mountain sea ocean peninsula settlement neighborhood neighbourhood area archipelago parish
        prefecture canton resort port park stadium airport street road building desert valley bay
        range strait gulf volcano place community metropolis venue arena palace castle residence
        monarchy beach square forest canal bridge landmark""",
    "organisation": """company corporation conglomerate manufacturer retailer firm bank airline club
        team franchise party organization organisation agency association university college
        institution league union body newspaper broadcaster network department charity band group
        chain service legislature court alliance automaker council school institute force
        committee ministry publisher label channel station business brand operator provider carrier
        parliament house chamber society federation foundation hospital museum exchange studio
        magazine maker developer producer branch authority commission website duo side
        office division restaurant church library orchestra""",
    "work": """song single album movie film novel book play musical series show sitcom episode game
        poem opera character program programme comic ep drama comedy thriller painting story""",
    "event": """war battle conflict election tournament competition championship festival ceremony
        event race holiday pandemic epidemic disaster attack revolution crisis hurricane earthquake
        conference summit scandal award prize""",
    "product": """car automobile aircraft airliner smartphone phone console computer software
        browser application app device drink medication drug vehicle""",
}
_KIND_OF_NOUN = {noun: kind for kind, nouns in _NOUNS.items() for noun in nouns.split()}
_DEFINITION = re.compile(r" (?:is|was|are|were)(?:,[^,]{1,30},)? (?:one of )?(.{0,200})")
# What follows a noun phrase's head: a clause, a preposition, or a participle that has one.
_AFTER_HEAD = re.compile(
    r"[;:(]| (?:that|which|who|whose|where|in|by|for|of|off|on|at|from|with|within|to|near|between"
    r"|and (?:an?|the|is|was)|\w+ed (?:in|by|on|at|as|off|near|within|mainly)"
    r"|(?<!an )(?<!a )(?<!the )\w{4,}ing (?:an?|the|of)) "
)
_PROPER_WORD = re.compile(r"\b[A-Z]\w*")
_QUALIFIER = re.compile(r" \(.*")
_SENTENCE_VOTES = 1.5  # A title or a category has one vote.
_LIFE = re.compile(
    r"\([^)]*(?:\bborn\b|\bb\. |\bdied\b|\d{3,4}\b[^()]{0,40}[-–—][^()]{0,30}\d{3,4})"
)
_OCCUPATION = re.compile(
    r"\b(?:politician|actor|actress|singer|player|footballer|writer|author|business(?:wo)?man"
    r"|president|prime minister|manager|director|musician|journalist|scientist|leader)\b",
    re.IGNORECASE,
)


def kind_of(title: str, sentence: str, categories: Iterable[str]) -> str:
    """One of `KINDS`, by the nouns that head an article's definition, title and categories."""
    definition = _DEFINITION.search(sentence)
    subject = sentence[: definition.start()] if definition else sentence
    phrase = _AFTER_HEAD.split(definition[1], 1)[0] if definition else ""
    defined = _kind_of_words(_words(_PROPER_WORD.sub("", phrase) or phrase)[-3:])
    is_thing = defined is not None or subject.startswith(("The ", "A ", "An "))
    has_job = definition is not None and _OCCUPATION.search(definition[1]) is not None
    if _LIFE.search(subject) and (has_job or "born" in subject or not is_thing):
        return "person"
    if _OCCUPATION.search(phrase) and not is_thing:
        return "person"
    votes = Counter[str | None](map(_kind_of_members, categories))
    name = _QUALIFIER.sub("", title)
    votes[_kind_of_words(_head(name)) if " " in name else None] += 1
    scores = {kind: float(votes[kind]) for kind in KINDS}
    scores[defined or "other"] += _SENTENCE_VOTES * bool(definition)
    return max(scores, key=scores.__getitem__)


@lru_cache(50_000)
def _kind_of_members(category: str) -> str | None:
    """The kind of a set category, such as "Cities in Peru"."""
    head = _head(category)
    if not head or head[0] in _KIND_OF_NOUN or f" {head[0].title()}" in category:
        return None  # It is singular, or a name as "United States" is.
    return None if "ethnic" in category.lower() else _kind_of_words(head)


def _head(phrase: str) -> list[str]:
    return _words(_AFTER_HEAD.split(phrase, 1)[0])[-1:]


def _words(phrase: str) -> list[str]:
    return re.findall(r"[a-z]+\b", phrase.lower())


def _kind_of_words(words: list[str]) -> str | None:
    """The kind of the last known noun: "a state university" is no place."""
    nouns = (noun for word in reversed(words) for noun in (word, *possible_singulars(word)))
    return next((_KIND_OF_NOUN[noun] for noun in nouns if noun in _KIND_OF_NOUN), None)
