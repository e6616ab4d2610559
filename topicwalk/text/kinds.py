"""What kind of thing an article is about, by its first sentence and categories. English only."""

import re

KINDS = ("other", "person", "place", "organisation", "work")
# An article in such a category is about a person, whatever its first sentence says.
PERSON_CATEGORY = r"^Living people$| births$"

_NOUNS = {
    "place": "country|nation|state|republic|kingdom|city|town|village|capital|municipality|commune"
    "|province|region|county|district|borough|suburb|island|islands|continent|territory|river"
    "|lake|mountain|sea|ocean|peninsula|settlement|neighborhood|area|archipelago",
    "organisation": "company|corporation|conglomerate|manufacturer|retailer|firm|bank|airline|club"
    "|team|franchise|party|organi[sz]ation|agency|association|university|college|institution"
    "|league|union|body|newspaper|broadcaster|network|department|charity|band|group|chain"
    "|service|legislature|court|alliance|automaker",
    "work": "song|single|album|movie|film|novel|book|play|musical|series|show|sitcom|episode|game"
    "|poem|opera|character|program|programme|comic|ep",
}
_NOUN = re.compile("|".join(rf"\b(?P<{kind}>{nouns})\b" for kind, nouns in _NOUNS.items()))
_DEFINITION = re.compile(r" (?:is|was|are|were) ((?:(?! (?:that|which|who|in|by|for) ).){0,90})")
_LIFE = re.compile(
    r"\([^)]*(?:\bborn\b|\bb\. |\bdied\b|\d{3,4}\b[^()]{0,40}[-–—][^()]{0,30}\d{3,4})"
)
_OCCUPATION = re.compile(
    r"\b(?:politician|actor|actress|singer|player|footballer|writer|author|business(?:wo)?man"
    r"|president|prime minister|manager|director|musician|journalist|scientist|leader)\b",
    re.IGNORECASE,
)


def kind_of(sentence: str) -> str:
    """One of `KINDS`, for the subject of a defining sentence."""
    definition = _DEFINITION.search(sentence)
    subject = sentence[: definition.start()] if definition else sentence
    noun = _NOUN.search(definition[1]) if definition else None
    has_job = definition is not None and _OCCUPATION.search(definition[1]) is not None
    if _LIFE.search(subject) and (has_job or not subject.startswith("The ")):
        return "person"
    if has_job and not noun and not subject.startswith(("The ", "A ", "An ")):
        return "person"
    return str(noun.lastgroup) if noun else "other"
