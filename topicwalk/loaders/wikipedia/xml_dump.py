"""Read a MediaWiki XML export: its header, then chunks of whole pages."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.files import Advance, blocks

ARTICLE, FILE, CATEGORY = 0, 6, 14
MOST_ELEMENT_BYTES = 64 << 20  # MediaWiki itself stores at most 2 MiB a page.

# These work on every wiki, beside the local names that the header lists.
_CANONICAL = {"media": -2, "file": FILE, "image": FILE, "category": CATEGORY, "template": 10}
_CANONICAL |= {"project": 4, "wp": 4, "help": 12, "user": 2, "talk": 1, "special": -1}


class Site(NamedTuple):
    wiki: str = ""
    url: str = ""  # an article's address, without the title
    namespaces: dict[str, int] = _CANONICAL  # by lower-case name
    capitalises: bool = True  # whether a title's first letter is always a capital


class Page(NamedTuple):
    page_id: int
    namespace: int
    title: str  # without the namespace's prefix
    redirect: str | None
    wikitext: str


def read_site(path: Path, head: bytes) -> Site:
    start, end = head.find(b"<siteinfo>"), head.find(b"</siteinfo>")
    if not 0 <= start < end:
        raise InputError(f"{path}: the export has no <siteinfo> header.")
    info = _parse(head[start:end] + b"</siteinfo>", path, head.count(b"\n", 0, start))
    try:
        local = {n.text.lower(): int(n.get("key", "")) for n in info.iter("namespace") if n.text}
    except ValueError as error:
        raise InputError(f"{path}: a <namespace> of the header has no numeric key.") from error
    url = info.findtext("base", "").rpartition("/")[0]
    return Site(
        info.findtext("dbname", ""),
        f"{url}/" if url.startswith(("http://", "https://")) else "",
        _CANONICAL | local,
        info.findtext("case") != "case-sensitive",
    )


def chunks(path: Path, advance: Advance) -> Iterator[tuple[int, bytes]]:
    """Runs of whole <page> elements, each with the number of lines before it."""
    rest, lines = b"", 0
    for block in blocks(path, advance):
        whole, close, rest = (rest + block).rpartition(b"</page>")
        if close:
            start = max(whole.find(b"<page>"), 0)
            yield lines + whole.count(b"\n", 0, start), whole[start:] + close
            lines += whole.count(b"\n")
        if len(rest) > MOST_ELEMENT_BYTES:
            raise InputError(
                f"{path}, line {lines + 1}: a <page> is over {MOST_ELEMENT_BYTES >> 20} MiB. "
                "Use a pages-articles dump, which has one revision a page."
            )
    if not rest.rstrip().endswith(b"</mediawiki>") or b"<page>" in rest:
        raise InputError(f"{path}: the file is cut short after line {lines + 1}.")


def read_pages(path: Path, lines: int, chunk: bytes) -> Iterator[Page]:
    """The articles, redirects and categories of a chunk, each at its last revision."""
    for page in _parse(b"<pages>" + chunk + b"</pages>", path, lines).iterchildren("page"):
        fields = {child.tag: child for child in page}
        try:
            page_id, namespace = int(fields["id"].text), int(fields["ns"].text)
            title = fields["title"].text.strip()
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise InputError(
                f"{path}, line {lines + page.sourceline}: the page needs a <title>, <ns> and <id>."
            ) from error
        if namespace in (ARTICLE, CATEGORY):
            yield Page(
                page_id,
                namespace,
                title.partition(":")[2] if namespace == CATEGORY else title,
                fields["redirect"].get("title", "") if "redirect" in fields else None,
                next((t.text for t in fields.get("revision", page) if t.tag == "text"), "") or "",
            )


def _parse(xml: bytes, path: Path, lines: int) -> etree._Element:
    try:
        return etree.fromstring(xml, etree.XMLParser(huge_tree=True, resolve_entities=False))
    except etree.XMLSyntaxError as error:
        cause = error.msg.partition(", line ")[0]
        raise InputError(f"{path}, line {lines + error.lineno}: bad XML: {cause}") from error
