"""Tell from an English category's title what it fails to say about its members."""

import re
from enum import IntFlag
from functools import cache


class Flaw(IntFlag):
    UPKEEP = 1  # It serves Wikipedia's own work.
    INCIDENTAL = 2  # It files things by an accident of their life: "1964 births".
    CONTAINER = 4  # It only sorts other categories: "Geography by country".
    DATED = 8  # "2010s films"
    LISTING = 16  # It holds lists and terms rather than things.
    VAGUE = 32  # Its members have little in common: "People from Ohio".
    OF_PAGES = 64  # Its plural is not what its members are: "Burials in Paris".

    FILING = CONTAINER | DATED | LISTING | VAGUE  # No name for a topic
    NO_KIND = CONTAINER | DATED | LISTING | OF_PAGES  # No concept


# In the syntax that both Python and DuckDB read.
_PATTERNS = {
    Flaw.UPKEEP: [
        r"(^| )[Ss]tubs$|\b[Ss]tub (categories|templates)\b",
        r"^(All )?([Aa]rticles|[Pp]ages|[Cc]ategories|[Rr]edirects|[Tt]emplates) "
        r"(with|without|needing|lacking|containing|using|that|to|from|for|which|by|including)\b",
        r"^All .*\b(articles|pages|disputes)\b|\barticles (with|needing|lacking|to be|that)\b",
        r"^Wikipedia [a-z]|^Wikipedians?\b|\bWikiProjects?\b|\bWikidata\b.+|\bon Wikidata",
        r"^CS1\b|^Webarchive |^Use \w+ (dates|English)\b|^Commons category |^EngvarB",
        r"\b(Hidden|Tracking|Container|Maintenance|Noindexed|Eponymous) categories\b",
        r"\b[Dd]isambiguation pages\b|^Disambiguation$| (templates|redirects)$|-Class .* articles$",
        r"^(Very good|Good|Featured|Spoken) (articles|lists)$|^Redirects$|^Templates$",
        r"^(Year|Date|Place) of (birth|death) (missing|unknown|uncertain)",
    ],
    Flaw.INCIDENTAL: [
        r"(?i:\b\d{3,4}s?\b.*\b(births|deaths|(dis)?establishments|debuts|endings|introductions)\b)",
        r"(?i:\b(established|founded|introduced|completed|opened|formed|described) in \d)",
        r"(?i:^(living people|(year|date|place) of (birth|death)))",
        r"(?i:\b(alumni|educated at|descent|deaths)\b|^(\d+s?( BC)?|births by .*)$)",
    ],
    Flaw.CONTAINER: [r"\bby\b"],
    Flaw.DATED: [r"\d{3}"],
    Flaw.LISTING: [r"(?i:\b(lists?|terms)\b)"],
    Flaw.VAGUE: [
        r"(?i:\b(from|named after|people|geography|members?|winners|winning)\b)",
        r"^(Former|Defunct) ",
    ],
    Flaw.OF_PAGES: [
        r"\b([Bb]irths|[Dd]eaths|[Bb]urials|stubs|articles|classifications|appearances)\b",
        r"^Living people$|\d\w\w[- ](century|millennium)",
    ],
}


def has_flaw(title: str, flaws: Flaw) -> bool:
    """Whether a category's title shows any of these flaws."""
    return bool(_compiled(flaws).search(title))


def pattern_of(flaws: Flaw) -> str:
    return "|".join(part for flaw, parts in _PATTERNS.items() if flaw & flaws for part in parts)


@cache
def _compiled(flaws: Flaw) -> re.Pattern[str]:
    return re.compile(pattern_of(flaws))
