"""The first pass: what each page says by itself, saved as one part for each chunk of the dump."""

import re
from collections.abc import Iterable
from typing import Any

import pyarrow as pa

from topicwalk.loaders.wikipedia import wikitext
from topicwalk.loaders.wikipedia.aliases import aliases, unqualified
from topicwalk.loaders.wikipedia.counting import count_words
from topicwalk.loaders.wikipedia.summary import first_sentence, shorten
from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.loaders.wikipedia.xml_dump import ARTICLE, Page, Site

ROW_BITS = 24  # A page's id is its part's number, followed by this many bits for its row.

_TEXTS = pa.list_(pa.string())
_COLUMNS = pa.schema(
    {
        "id": pa.int64(),
        "page_id": pa.int64(),
        "namespace": pa.int32(),
        "title": pa.string(),
        "redirect": pa.string(),
        "disambiguation": pa.bool_(),
        "hidden": pa.bool_(),
        "categories": _TEXTS,
        "targets": _TEXTS,
        "anchors": _TEXTS,
        "entries": _TEXTS,  # what a disambiguation page would list
        "aliases": _TEXTS,
        "alias_sources": pa.list_(pa.int32()),
        "text": pa.string(),
        "summary": pa.string(),
        "infobox": pa.string(),
        "infobox_keys": _TEXTS,
    }
)
_DISAMBIGUATION = re.compile(
    r"(?:[\w -]+ )?disambiguation(?: cleanup)?|disambig|disamb|dab|hndis|geodis|numberdis"
    r"|mathdab|roaddis|schooldis|__disambig__"
)
_HIDDEN = {"__hiddencat__", "hidden category", "hiddencat", "tracking category"}
_HIDDEN |= {"maintenance category", "wikipedia category", "stub category", "category redirect"}
_ENTRY = re.compile(r"^[*#]+[ '\"]*(?:(?:The|An?) )?\[\[([^\[\]|]+)", re.M | re.I)
_SEE_ALSO = re.compile(r"^==+ *(?:See also|Related pages)", re.M | re.I)


def save_pages(work: Workspace, part: int, pages: Iterable[Page], site: Site) -> None:
    rows = [_describe(page, site) | {"id": part << ROW_BITS | n} for n, page in enumerate(pages)]
    names = [unqualified(row["title"]) if "text" in row else "" for row in rows]
    columns, words = count_words(names, [row.get("text", "") for row in rows])
    table = pa.Table.from_pylist(rows, _COLUMNS)
    for name, column in columns.items():
        table = table.append_column(name, column)
    work.save("word_counts", part, words)
    work.save("pages", part, table)


def _describe(page: Page, site: Site) -> dict[str, Any]:
    row = page._asdict()
    if page.redirect is not None:
        return row
    parsed = wikitext.parse(page.wikitext, site)
    if page.namespace != ARTICLE:
        hidden = not _HIDDEN.isdisjoint(parsed.templates)
        return row | {"categories": parsed.categories, "hidden": hidden}
    if page.title.endswith(" (disambiguation)") or any(map(_disambiguates, parsed.templates)):
        entries = _ENTRY.findall(_SEE_ALSO.split(page.wikitext, maxsplit=1)[0])
        return row | {"disambiguation": True, "entries": entries}
    sentence = first_sentence(parsed.text)
    names, sources = zip(*aliases(page.title, sentence, parsed.bold), strict=True)
    row |= {"summary": shorten(sentence), "aliases": names, "alias_sources": sources}
    return row | vars(parsed)


def _disambiguates(template: str) -> bool:
    return bool(_DISAMBIGUATION.fullmatch(template)) and "needed" not in template
