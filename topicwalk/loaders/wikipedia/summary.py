"""An article's defining first sentence."""

import re

MOST_CHARACTERS = 300

_END = re.compile(r"[().!?](?:(?<=[()])|[\"”]?(?= +[\"“]?[^\Wa-z]|$))")
_ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|St|Mt|Dr|Mr|Mrs|Ms|Jr|Sr|Inc|Ltd|Co|Corp|Bros|No|vs|ca|fl|lit|Rev|Gen|Op|Vol)$"
    r"|\b[bcdprv]$|\.[a-z]$"  # Other small letters are variables, as in "the function f."
)
# What pronunciation and date templates leave behind.
_DEBRIS = re.compile(r" ?\([ ,;:–-]*\)|(?<=\()[ ,;]+|[ ,;]+(?=\))|[,;] ?(?=;)| (?=[,.;] )")
_ASIDE = re.compile(r" \([^()]*\)")
_PROSE = re.compile(r"(?:\s*+\S++){2}.*?[.:]")
_HATNOTE = re.compile(r"(?:For .*, see |This (?:article|page) is about |Not to be confused )")


def first_sentence(text: str, name: str) -> str:
    """Captions and notes that come before the first line of prose are passed over."""
    lines = text[:4000].split("\n", 12)[:12]
    prose = (line for line in lines if _PROSE.match(line) and not _HATNOTE.match(line))
    line = next(prose, lines[0])[:1200].strip()
    depth = 0
    # A stop within the subject's name, as in "Sgt. Pepper", ends nothing.
    at = line.find(name, 0, len(name) + len("The "))
    for mark in _END.finditer(line, at + len(name) if at >= 0 else 0):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
        elif not depth and not _ABBREVIATION.search(line, max(0, mark.start() - 5), mark.start()):
            line = line[: mark.end()]
            break
    return _DEBRIS.sub("", " ".join(line.split()))


def shorten(sentence: str) -> str:
    """Brackets go first, as the definition comes after them."""
    if len(sentence) > MOST_CHARACTERS:
        sentence = _ASIDE.sub("", _ASIDE.sub("", sentence))
    if len(sentence) > MOST_CHARACTERS:
        sentence = sentence[: MOST_CHARACTERS - 1].rsplit(" ", 1)[0] + "…"
    return sentence
