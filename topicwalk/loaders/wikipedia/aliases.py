"""Other names for an article's subject, from its title and first sentence."""

import re
from collections.abc import Iterator

from topicwalk.graph_schema.base import Source
from topicwalk.text.forms import regular_plural

_QUALIFIER = re.compile(r" \([^()]*\)$")
_PLACE = re.compile(r"(?<=...), [A-Z](?!.* (?:and|&) ).*$")
_SUFFIX = re.compile(
    r",? (?:Inc|Ltd|Limited|plc|PLC|LLC|Corp|Corporation|(?:& )?Co|GmbH|AG|S\.A|N\.V"
    r"|(?:[AR]\.?)?F\.?C|C\.?F|S\.?C)\.?$|^(?:A?FC|F\.C\.|A\.C\.|A\.S\.) "
)
_SUBJECT_END = re.compile(r" (?:is|was|are|were|refers|has|had|means) ")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_ACRONYM = re.compile(r"(?<![\w.])(?:[A-Z]\.){2,}|\b[A-Z][a-z&]?[A-Z][A-Za-z&]{0,6}\b")
_NICKNAME = re.compile(r' ["“]([^"”]+)["”](?= )')
_LIFE = re.compile(r"(?:,[^()]{0,40})? \(.{0,150}?(?:\bborn\b|\d{4} ?[-–—])")
_ALSO_CALLED = re.compile(
    r"\b(?:(?:known|referred to|abbreviated) (?:simply )?as|called|officially|formerly) "
    r"(?:the )?\"?([A-Z][\w&.'’-]++(?>(?: (?:of |the |for |de )*[A-Z][\w&.'’-]*+)*))"
    r"(?=[\",;)]| or |$)"
)
_COUNTRY = re.compile(
    r"^(?!An? ).*? is (?:an?|the) [\w ,-]{0,40}?(?:country|nation|sovereign state)\b"
)
_SURNAME = re.compile(r"^(?:[A-Z][\w.'-]+ )+(?!Jr|Sr)([A-Z][a-z][\w'-]+)$")
_PARTICLES = {"de", "da", "del", "van", "von", "der", "la", "le", "bin", "al", "di", "dos", "du"}


def unqualified(title: str) -> str:
    return _QUALIFIER.sub("", title)


def aliases(title: str, sentence: str, bold: list[str]) -> list[tuple[str, Source]]:
    """The possible names of an article's subject, each once and with its source.

    Some count only once the whole dump is read: an INFLECTION if the subject proves to be a common
    noun, a DEMONYM if it is a place, and a SURNAME if it is a person.
    """
    name = unqualified(title)
    found = {title.lower(): (title, Source.TITLE)}
    for source, names in (
        (Source.SHORT_TITLE, _short_titles(name)),
        (Source.LEAD, _lead_names(name, sentence, bold)),
        (Source.INFLECTION, _plurals(name)),
        (Source.DEMONYM, _demonyms(name) if _COUNTRY.match(sentence) else ()),
        (Source.SURNAME, _SURNAME.findall(name)),
    ):
        for alias in names:
            found.setdefault(alias.lower(), (alias, source))
    return list(found.values())


def _short_titles(name: str) -> Iterator[str]:
    yield name
    yield (name := _SUFFIX.sub("", name))
    yield (name := _PLACE.sub("", name))
    yield name.removeprefix("The ")


def _lead_names(name: str, sentence: str, bold: list[str]) -> Iterator[str]:
    names = [text for text in bold if len(text) > 1 and text in sentence]
    subject = _SUBJECT_END.split(sentence, maxsplit=1)[0]
    opening = re.split(r" \(|, ", subject, maxsplit=1)[0]
    if not names and _LIFE.match(sentence, len(opening)) and _is_full_name(opening, name):
        names = [opening]
    for full in names:
        yield _NICKNAME.sub("", full)
        if nickname := _NICKNAME.search(full):
            yield f"{nickname[1]} {full.split()[-1]}"
    yield from _ALSO_CALLED.findall(subject)
    for acronym in _ACRONYM.findall(" ".join(_BRACKETS.findall(subject))):
        if any(_abbreviates(acronym, full) for full in (name, opening, *names)):
            yield acronym


def _is_full_name(opening: str, name: str) -> bool:
    words = _NICKNAME.sub("", opening).split()
    written_as_name = all(word[0].isupper() or word in _PARTICLES for word in words)
    shared = set(opening.lower().split()) & set(name.lower().split())
    return 2 <= len(words) <= 7 and written_as_name and bool(shared)


def _abbreviates(acronym: str, name: str) -> bool:
    """Whether the letters come in the name's order, and most of them start a word."""
    letters = re.sub(r"\W", "", acronym).lower()
    name = name.lower().removeprefix("the ")
    if letters[0] != name[:1] or letters in name.replace(".", "").split():
        return False
    rest = iter(name)
    initials = {word[0] for word in re.findall(r"\w+", name)}
    starting = sum(letter in initials for letter in letters)
    return all(letter in rest for letter in letters) and 2 * starting > len(letters)


def _demonyms(name: str) -> Iterator[str]:
    """The regular ones. A form that is no word does no harm."""
    stem = name.rstrip("aeoy")
    for adjective in (f"{name.removesuffix('a')}an", f"{stem}an", f"{stem}ian", f"{name}i"):
        yield from (adjective, f"{adjective}s")
    yield f"{stem}ese"


def _plurals(name: str) -> Iterator[str]:
    is_noun = re.fullmatch(r"(?:[\w'-]+ ){0,2}[A-Za-z][a-z-]{2,}", name) and " of " not in name
    if is_noun and (plural := regular_plural(name)):
        yield plural
