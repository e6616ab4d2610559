"""Wikitext to plain text, links and templates. Only those of `inline_templates` show text.

Nested markup is replaced from the inside out, one level a round. No pattern backtracks or looks
past the next opening of its own kind, so a round takes linear time even on broken markup.
Repeated groups are atomic, not possessive: Python before 3.11.5 matches the latter wrongly.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.aliases import unqualified
from topicwalk.loaders.wikipedia.inline_templates import shown_text
from topicwalk.loaders.wikipedia.xml_dump import CATEGORY, FILE, Site

MOST_CHARACTERS = 4 << 20  # Wikimedia's wikis store at most 2 MiB a page.
MOST_NESTING = 100

_GAP = "\0"  # Stands for dropped markup until the end, so that a parameter still looks filled.
_OPAQUE = re.compile(
    r"<(?:!--(?>(?:[^-]++|-(?!->))*)(?:-->)?"
    r"|(ref|references|nowiki|math|chem|ce|gallery|imagemap|timeline|score|graph|mapframe|hiero"
    r"|pre|source|syntaxhighlight|includeonly|templatedata)\b[^<>]*+>"
    r"(?:(?<=/>)|((?>(?:[^<]++|<(?!/?\1\b))*))</\1\s*+>))",
    re.I,
)
_LINK = re.compile(
    r"\[\[([^\[\]|\n]*+)(?:\|((?>(?:[^\[\]]++|\[[^\[\]]*+\]|\[(?!\[)|\](?!\]))*)))?\]\]([a-z]*+)"
)
_TEMPLATE = re.compile(r"\{\{([^{}|]*+)((?>(?:[^{}]++|\{(?!\{)|\}(?!\}))*))\}\}")
_PAGE_NAME = re.compile(r"\{\{ *+(?:FULL|BASE|SUB|ROOT)?PAGENAME(BASE)? *+\}\}")
_TABLE = re.compile(r"\{\|(?>(?:[^{\n]++|\{(?!\|)|\n(?![ \t]*+\|\}))*)\n[ \t]*+\|\}")
_INFOBOX = re.compile(r"\{\{\s*+([Ii]nfobox[ _][^{}|]++)")
_FILLED_PARAMETER = re.compile(r"\|([^|=]++)=\s*+[^|]")
_EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_ADDRESS = re.compile(r"https?://[^\s<>]++")
_BREAK = re.compile(r"<(?:br|/?(?:p|div|li|td|tr|blockquote))\b[^<>]*+>")
_TAG = re.compile(r"</?[A-Za-z][^<>\n]*+>")
# Headings, notes in italics, rows of tables that a template opened, rules, and marks of lists.
_LINE_MARKUP = re.compile(r"\n(?:=[^\n]*+|:++ ?''[^\n]*+|[|!][^\n]*+|-{4,}|[*#:;]++ *+)")
_SWITCH = re.compile(r"__[A-Z]++__")
_BOLD = re.compile(r"'''(.{1,200}?)'''(?!')")
_ENTITY = re.compile(r"&#?\w{1,10};")
_HAS_MARKUP = re.compile(r"[<{&\0]|''")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z]+)*|simple")
_SISTER_PROJECTS = {"w", "s", "q", "b", "n", "v", "m", "c", "d", "mw", "voy", "doi", "wikt", "meta"}
_SISTER_PROJECTS |= {"commons", "species", "wiktionary", "wikisource", "wikiquote", "wikibooks"}
_ESCAPES = {ord(mark): f"&#{ord(mark)};" for mark in "[]{}|<>'=*_"}


@dataclass
class Parsed:
    text: str = ""
    targets: list[str] = field(default_factory=list)  # of links to articles, as they are written
    anchors: list[str] = field(default_factory=list)  # the text of each of those links
    categories: list[str] = field(default_factory=list)
    bold: list[str] = field(default_factory=list)  # near the start of the text
    templates: set[str] = field(default_factory=set)  # in lower case; switches like __toc__ too
    infobox: str | None = None
    infobox_keys: list[str] | None = None


def parse(wikitext: str, site: Site, title: str = "") -> Parsed:
    """Links count wherever a reader sees them. The text leaves out tables, captions and notes."""
    if len(wikitext) > MOST_CHARACTERS:
        raise InputError(f"its wikitext is over {MOST_CHARACTERS:,} characters long")
    page = Parsed()
    # Looking for one character is many times quicker than a pattern that finds nothing.
    text = _OPAQUE.sub(_opaque, wikitext) if "<" in wikitext else wikitext
    if "{" in text and "PAGENAME" in text:
        text = _with_title(text, title)
    text = _unnest("[", _LINK, lambda link: _link(link, page, site), text)
    if "{" in text and (infobox := _INFOBOX.search(text)):
        page.infobox = _plain_name(infobox[1]).removeprefix("infobox").strip() or None
    text = _unnest("{", _TEMPLATE, lambda template: _template(template, page), text)
    text = _unnest("{", _TABLE, lambda _: "", text)
    if "_" in text:
        page.templates.update(map(str.lower, _SWITCH.findall(text)))
        text = _SWITCH.sub("", text)
    if "/" in text:
        text = _ADDRESS.sub("", _EXTERNAL_LINK.sub(r"\1", text))
    text = _LINE_MARKUP.sub("\n", "\n" + text.replace(_GAP, "")).strip()
    page.bold = [_inline(name).strip() for name in _BOLD.findall(text, 0, 2000)]
    page.text = _inline(text).strip()
    return page


def decode_entities(text: str) -> str:
    """Only those with a semicolon: the "&reg" of "law&regulation" is no entity in wikitext."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def decode_percents(target: str) -> str:
    """A link's target may be copied from an address, as in "S%C3%A3o_Paulo"."""
    return unquote(target).replace(_GAP, "") if "%" in target else target


def _with_title(text: str, title: str) -> str:
    """Write the title for `{{PAGENAME}}` and its kin, which links and categories use too."""
    whole, short = title.translate(_ESCAPES), unqualified(title).translate(_ESCAPES)
    if text.count("PAGENAME") * len(whole) > MOST_CHARACTERS:
        raise InputError(f"it repeats its title for over {MOST_CHARACTERS:,} characters")
    return _PAGE_NAME.sub(lambda word: short if word[1] else whole, text)


def _unnest(
    mark: str, innermost: re.Pattern[str], replace: Callable[[re.Match[str]], str], text: str
) -> str:
    for _ in range(MOST_NESTING + 1):
        text, replaced = innermost.subn(replace, text) if mark in text else (text, 0)
        if not replaced:
            return text
    raise InputError(f"its wikitext nests more than {MOST_NESTING} levels deep")


def _opaque(element: re.Match[str]) -> str:
    tag, content = element.groups("")
    return content.translate(_ESCAPES) + _GAP if tag.lower() == "nowiki" else ""


def _link(link: re.Match[str], page: Parsed, site: Site) -> str:
    target, label, trail = link.groups()
    target = decode_percents(target)
    anchor = shown = (label or target.lstrip(":")) + trail
    if ":" in target:
        prefix, _, rest = target.lstrip(": ").partition(":")
        name = _plain_name(prefix)
        namespace = site.namespaces.get(name)
        if name in _SISTER_PROJECTS:
            return shown
        if namespace is not None or _LANGUAGE.fullmatch(prefix):
            if target.startswith(":") or namespace not in (CATEGORY, FILE, None):
                return shown
            if namespace == CATEGORY and "{" not in rest:
                page.categories.append(decode_entities(rest))
            return _GAP + trail
    if _HAS_MARKUP.search(anchor):
        anchor = _inline(_TEMPLATE.sub(lambda template: _template(template, page), anchor))
    if "{" not in target:
        page.targets.append(decode_entities(target))
        page.anchors.append(anchor)
    return shown


def _template(template: re.Match[str], page: Parsed) -> str:
    name, parameters = _plain_name(template[1]), template[2]
    page.templates.add(name)
    if page.infobox_keys is None and name == f"infobox {page.infobox}":
        keys = (key.strip() for key in _FILLED_PARAMETER.findall(parameters))
        page.infobox_keys = [key for key in dict.fromkeys(keys) if key and _GAP not in key]
    return shown_text(name, parameters) or _GAP


def _plain_name(name: str) -> str:
    return " ".join(name.replace("_", " ").replace(_GAP, "").lower().split())


def _inline(text: str) -> str:
    """Drop tags, emphasis and the brackets of unfinished markup."""
    if "<" in text:
        text = _TAG.sub("", _BREAK.sub(" ", text))
    for mark in (_GAP, "'''", "''", "[[", "]]", "{{", "}}"):
        if mark[0] in text:
            text = text.replace(mark, "")
    return decode_entities(text).replace("\xa0", " ")
