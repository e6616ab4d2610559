"""An article's defining first sentence."""

import re

MOST_CHARACTERS = 300

_END = re.compile(r"[()]|[.!?][\"”]?(?= [\"“]?[^\Wa-z]|$)")
_ABBREVIATION = re.compile(
    r"\b(?:[A-Za-z]|St|Mt|Dr|Mr|Mrs|Ms|Jr|Sr|Inc|Ltd|Co|Corp|Bros|No|vs|ca|lit|Rev|Gen|Op|Vol)$"
)
# What pronunciation and date templates leave behind.
_DEBRIS = re.compile(r" ?\([ ,;:–-]*\)|(?<=\()[ ,;]+|[ ,;]+(?=\))| (?=[,.;] )")
_ASIDE = re.compile(r" \([^()]*\)")
_HATNOTE = re.compile(r"(?:For .*, see |This (?:article|page) is about |Not to be confused )")


def first_sentence(text: str) -> str:
    lines = [line for line in text[:4000].split("\n") if line.strip() and not _HATNOTE.match(line)]
    prose = (line for line in lines[:5] if line.count(" ") >= 3 and ("." in line or ":" in line))
    line = " ".join(next(prose, lines[0] if lines else "")[:1200].split())
    depth = 0
    for mark in _END.finditer(line):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
        elif not depth and not _ABBREVIATION.search(line, max(0, mark.start() - 5), mark.start()):
            return _DEBRIS.sub("", line[: mark.end()])
    return _DEBRIS.sub("", line)


def shorten(sentence: str) -> str:
    """Brackets go first, as the definition comes after them."""
    if len(sentence) > MOST_CHARACTERS:
        sentence = _ASIDE.sub("", _ASIDE.sub("", sentence))
    if len(sentence) > MOST_CHARACTERS:
        sentence = sentence[: MOST_CHARACTERS - 1].rsplit(" ", 1)[0] + "…"
    return sentence
