"""The first pass: what each page says by itself, saved as one part for each chunk of the dump."""

import re
from collections.abc import Iterable
from typing import Any

import pyarrow as pa

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia import wikitext
from topicwalk.loaders.wikipedia.aliases import aliases, unqualified
from topicwalk.loaders.wikipedia.counting import count_words
from topicwalk.loaders.wikipedia.summary import first_sentence, shorten
from topicwalk.loaders.wikipedia.workspace import Parts
from topicwalk.loaders.wikipedia.xml_dump import ARTICLE, Page, Site
from topicwalk.text.kinds import kind_of

_TEXTS = pa.list_(pa.string())
_COLUMNS = pa.schema(
    {
        "id": pa.int64(),
        "page_id": pa.int64(),
        "namespace": pa.int32(),
        "title": pa.string(),
        "redirect": pa.string(),
        "disambiguation": pa.bool_(),
        "refusal": pa.string(),  # why the text is left out
        "hidden": pa.bool_(),
        "categories": _TEXTS,
        "targets": _TEXTS,
        "anchors": _TEXTS,
        "entries": _TEXTS,  # what a disambiguation page would list
        "aliases": _TEXTS,
        "alias_sources": pa.list_(pa.int32()),
        "text": pa.string(),
        "summary": pa.string(),
        "kind": pa.string(),  # by the page alone
        "infobox": pa.string(),
        "infobox_keys": _TEXTS,
    }
)
_DISAMBIGUATION = re.compile(
    r"(?!italic)(?:[\w -]+ )?disambiguation(?: cleanup)?|disambig|disamb|dab|hndis|geodis|numberdis"
    r"|mathdab|roaddis|schooldis|__disambig__"
)
_HIDDEN = {"__hiddencat__", "hidden category", "hiddencat", "tracking category"}
_HIDDEN |= {"maintenance category", "wikipedia category", "stub category", "category redirect"}
_ENTRY = re.compile(r"\n[*#]++[ '\"]*+(?:(?:[Tt]he|[Aa]n?) )?\[\[([^\[\]|]+)")
_SEE_ALSO = re.compile(r"\n==++ *+(?:See also|Related pages)")
_LONGEST_UNMARKED = 10_000


def ids_of_part(part: int) -> range:
    """A page's id tells where it is: in which part, and in which row."""
    return range(part << 24, part + 1 << 24)


def save_pages(parts: Parts, part: int, pages: Iterable[Page], site: Site) -> None:
    numbered = enumerate(pages, ids_of_part(part).start)
    rows: list[dict[str, Any]] = [_describe(page, site) | {"id": n} for n, page in numbered]
    names = [unqualified(row["title"]) if "text" in row else "" for row in rows]
    columns, words = count_words(names, [row.get("text", "") for row in rows])
    table = pa.Table.from_pylist(rows, _COLUMNS)
    for name, column in columns.items():
        table = table.append_column(name, column)
    parts.save("word_counts", part, words)
    parts.save("pages", part, table)


def _describe(page: Page, site: Site) -> dict[str, Any]:
    row = page._asdict()
    if page.redirect is not None:
        return row
    try:
        parsed = wikitext.parse(page.wikitext, site, page.title)
    except InputError as error:  # Anyone can edit a page, so one must not stop the whole dump.
        parsed, row["refusal"] = wikitext.Parsed(), str(error)
    if page.namespace != ARTICLE:
        hidden = not _HIDDEN.isdisjoint(parsed.templates)
        return row | {"categories": parsed.categories, "hidden": hidden}
    marked = any(map(_DISAMBIGUATION.fullmatch, parsed.templates))
    if marked or page.title.endswith(" (disambiguation)"):
        return row | {"disambiguation": True, "entries": _entries(page.wikitext)}
    if len(page.wikitext) < _LONGEST_UNMARKED:  # `page_props` may yet mark it.
        row["entries"] = _entries(page.wikitext)
    sentence = first_sentence(parsed.text, unqualified(page.title))
    row["kind"] = kind_of(page.title, sentence, parsed.categories)
    names, sources = zip(*aliases(page.title, sentence, parsed.bold), strict=True)
    row |= {"summary": shorten(sentence), "aliases": names, "alias_sources": sources}
    return row | vars(parsed)


def _entries(source: str) -> list[str]:
    """The links that open an item of a list. Later ones only describe it."""
    entries = _ENTRY.findall(_SEE_ALSO.split(source, maxsplit=1)[0])
    return [wikitext.decode_entities(wikitext.decode_percents(entry)) for entry in entries]
