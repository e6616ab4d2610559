"""Make training data for linking from a Wikipedia export, without labels.

    python tools/hide_entities.py DUMP.xml.bz2 FOLDER

It writes `base.xml`, which lacks a quarter of the articles, and `pages.jsonl`, which has their
texts with their links marked. A link to a hidden article is a name that must get no link.
"""

import argparse
import json
import re
import zlib
from pathlib import Path

from lxml import etree
from xopen import xopen

from topicwalk.loaders.wikipedia import wikitext
from topicwalk.loaders.wikipedia.xml_dump import Site

LINK = re.compile(r"\[\[([^\[\]|#]+)(?:#[^\[\]|]*)?(?:\|([^\[\]]*))?\]\]")
MOST_CHARACTERS = 4000  # of a page, as a news article has


def lot(title):
    """Lots 0 and 1 are hidden. No link leads to lot 0, as none does to this year's names."""
    return zlib.crc32(title.encode()) % 8


def marked_page(title, source, destination):
    parsed = wikitext.parse(source, Site(), title)
    text, mentions, done = parsed.text[:MOST_CHARACTERS].rpartition(".")[0], [], 0
    for target, anchor in zip(parsed.targets, parsed.anchors, strict=True):
        start = text.find(anchor, done)
        if anchor and start >= 0:
            done, article = start + len(anchor), destination(target)
            is_hidden = article is not None and lot(article) < 2
            mentions.append(
                {"start": start, "end": done, "entity": article or target, "hidden": is_hidden}
            )
    return {"id": title, "text": text, "mentions": mentions}


def sentences_of(page):
    """Some of a page's sentences on their own, which have as little context as a post."""
    for sentence in list(re.finditer(r"[A-Z].{40,200}?[a-z]{3}\.(?= |$)", page["text"]))[1::4]:
        first, last = sentence.span()
        inside = [mark for mark in page["mentions"] if first <= mark["start"] < mark["end"] < last]
        moved = [m | {"start": m["start"] - first, "end": m["end"] - first} for m in inside]
        yield {"id": f"{page['id']} at {first}", "text": sentence[0], "mentions": moved}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("folder", type=Path)
    dump, folder = vars(parser.parse_args()).values()
    with xopen(dump, "rb") as file:
        tree = etree.parse(file, etree.XMLParser(huge_tree=True))
    pages = [page for page in tree.findall("{*}page") if page.findtext("{*}ns") == "0"]
    articles = {}
    for page in pages:
        title, redirect = page.findtext("{*}title"), page.find("{*}redirect")
        articles[title] = title if redirect is None else redirect.get("title")

    def destination(target):
        return articles.get(target[:1].upper() + target[1:].replace("_", " "))

    def unlinked(link):
        article = destination(link[1])
        return link[2] or link[1] if article and lot(article) == 0 else link[0]

    marked = []
    for page in pages:
        title, source = page.findtext("{*}title"), page.find("{*}revision/{*}text")
        if lot(articles[title]) >= 2:
            source.text = LINK.sub(unlinked, source.text or "")
            continue
        tree.getroot().remove(page)
        if articles[title] == title:
            marked.append(marked_page(title, source.text or "", destination))
    folder.mkdir(parents=True, exist_ok=True)
    tree.write(folder / "base.xml", encoding="utf-8")
    marked += [sentence for page in marked for sentence in sentences_of(page)]
    lines = [json.dumps(text) + "\n" for text in marked if text["mentions"]]
    (folder / "pages.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
