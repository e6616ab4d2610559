"""Wikitext to plain text, links and templates."""

import html
import re
from typing import NamedTuple

from topicwalk.loaders.wikipedia.xml_dump import CATEGORY, Site

_NOISE = re.compile(r"<!--.*?-->|<ref[^>]*/>|<ref.*?</ref>|<[^<>]*>|^==.*?$", re.S | re.M)
_TEMPLATE = re.compile(r"\{\{([^{}|]*)[^{}]*\}\}")
_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]([a-z]*)")


class Parsed(NamedTuple):
    text: str
    targets: list[str]
    anchors: list[str]
    categories: list[str]
    bold: list[str]
    templates: list[str]
    infobox: str | None
    infobox_keys: list[str] | None


def parse(wikitext: str, site: Site) -> Parsed:
    targets, anchors, categories = [], [], []

    def link(match: re.Match[str]) -> str:
        prefix, colon, rest = match[1].partition(":")
        if colon and prefix.lower() in site.namespaces:
            if site.namespaces[prefix.lower()] == CATEGORY:
                categories.append(rest)
            return ""
        targets.append(match[1])
        anchors.append((match[2] or match[1]) + match[3])
        return anchors[-1]

    text = wikitext.partition("== Further links ==")
    body = _LINK.sub(link, text[0] + "\n" + text[2])
    templates = [name.strip().lower() for name in _TEMPLATE.findall(body)]
    if "<" in body:
        body = _NOISE.sub("", body)
    while "{{" in body and (fewer := _TEMPLATE.sub("", body)) != body:
        body = fewer
    bold = re.findall(r"'''(.+?)'''", body[:600])
    body = html.unescape(body.replace("'''", "").replace("''", "")).strip()
    return Parsed(body, targets, anchors, categories, bold, templates, None, None)
