"""How many articles keep their main topic and entities when their text comes in another form.

    python benchmarks/forms.py DATA

It fits the BBC articles, rewrites every fourth one in each form, and compares what `infer` gives.
The entities are the three leading key entities.
"""

import html
import json
import quopri
import random
import re
import textwrap
import unicodedata
from pathlib import Path

import pandas as pd
import typer
from harness import Home, load_base, scratch_home

import topicwalk

PAGE = """<!DOCTYPE html><html><head><title>News</title><style>p {{ color: red }}</style>
<script>var page = "<b>Facebook</b>";</script></head>
<body><nav><a href="/">Home</a> <a href="/uk">UK</a></nav><article>{}</article>
<footer>Follow us on Twitter</footer></body></html>"""


def paragraphs(text):
    return [paragraph for paragraph in text.split("\n") if paragraph.strip()]


def wrapped(text, width, newline="\n", indent=""):
    wrapper = textwrap.TextWrapper(width, indent, indent, break_on_hyphens=False)
    return "\n\n".join(map(wrapper.fill, paragraphs(text))).replace("\n", newline)


def typeset(text, hyphen="-", width=55):
    """Full lines with broken words, and no empty line between paragraphs."""
    lines = []
    for paragraph in paragraphs(text):
        lines.append("")
        for word in paragraph.split():
            room = width - len(lines[-1]) - 1
            if len(word) <= room:
                lines[-1] += f" {word}"
            elif 3 <= room <= len(word) - 3 and word[: room + 2].isalpha():
                lines[-1] += f" {word[:room]}{hyphen}"
                lines.append(word[room:])
            else:
                lines.append(word)
    return "\n".join(line.strip() for line in lines)


def paged(text):
    lines = typeset(text).replace("fi", "ﬁ").replace("fl", "ﬂ").split("\n")
    pages = ["\n".join(lines[at : at + 20]) for at in range(0, len(lines), 20)]
    return "".join(f"{page}\n{number}\n\f" for number, page in enumerate(pages, 1))


def sprinkled(text, pattern, replacement, share=0.3):
    """Replace some of the matches, the same ones each time."""
    chance = random.Random(len(text)).random
    return re.sub(pattern, lambda m: m.expand(replacement) if chance() < share else m[0], text)


def between_sentences(text, item):
    return sprinkled(text, r"(?<=[a-z]{3}\.) (?=[A-Z])", f" {item} ")


def tagged(text):
    inline = sprinkled(html.escape(text), r"\b[A-Z][a-z]+\b", r'<a href="/x?a=1&amp;b">\g<0></a>')
    return "".join(f'<p class="story"><span>{part}</span></p>' for part in paragraphs(inline))


def curly(text):
    return re.sub(r'(?<!\S)"', "“", text).replace('"', "”").replace("'", "’").replace(" - ", " — ")


NAME = r"\b[A-Z][a-z]+\b"
FORMS = {
    "wrapped at 72": lambda text: wrapped(text, 72),
    "wrapped at 40, CRLF": lambda text: wrapped(text, 40, "\r\n"),
    "wrapped without empty lines": lambda text: wrapped(text, 80).replace("\n\n", "\n"),
    "wrapped at hyphens": lambda text: "\n\n".join(textwrap.fill(p, 30) for p in paragraphs(text)),
    "wrapped at 120, CR": lambda text: wrapped(text, 120, "\r"),
    "wrapped as one paragraph": lambda text: textwrap.fill(text, 72),
    "a sentence a line": lambda text: re.sub(r"(?<=[a-z]{3}\.) ", "\n", text),
    "indented": lambda text: wrapped(text, 70, indent="    "),
    "quoted e-mail": lambda text: wrapped(text, 70, indent="> "),
    "hyphenated": typeset,
    "soft hyphens at line ends": lambda text: typeset(text, "\xad"),
    "hyphenated, lines joined": lambda text: "\n".join(
        typeset(part).replace("\n", " ") for part in paragraphs(text)
    ),
    "PDF pages": paged,
    "HTML": tagged,
    "HTML, wrapped": lambda text: wrapped(tagged(text), 70),
    "HTML, escaped": lambda text: html.escape(tagged(text)),
    "HTML with <br>": lambda text: html.escape(text).replace("\n", "<br />"),
    "web page": lambda text: PAGE.format(tagged(text)),
    "entities": lambda text: curly(text).encode("ascii", "xmlcharrefreplace").decode(),
    "&nbsp;": lambda text: sprinkled(html.escape(text), " ", "&nbsp;"),
    "XML": lambda text: f"<?xml version='1.0'?><doc><body><![CDATA[{text}]]></body></doc>",
    "BBCode": lambda text: sprinkled(text, NAME, r"[b]\g<0>[/b]"),
    "Markdown": lambda text: sprinkled(
        sprinkled(text, NAME, r"**\g<0>**"), r" ([a-z]{7,}) ", r" [\1](https://example.org/a_b) "
    ),
    "JSON escapes": lambda text: json.dumps(curly(text))[1:-1],
    "quoted-printable": lambda text: quopri.encodestring(curly(text).encode()).decode(),
    "wrong encoding": lambda text: curly(text).encode().decode("latin-1"),
    "curly quotes and dashes": curly,
    "no-break spaces": lambda text: sprinkled(text, " ", "\xa0"),
    "double spaces and tabs": lambda text: sprinkled(text, " ", "  ").replace("\n", "\n\t"),
    "invisible characters": lambda text: sprinkled(
        sprinkled(text, r"(?<=[a-z]{3})(?=[a-z]{3})", "\xad", 0.1), " ", " \u200b", 0.1
    ),
    "joiners": lambda text: sprinkled(text, r"(?<=[a-z]{2})(?=[a-z])", "\u2060", 0.05),
    "other hyphens": lambda text: re.sub(r"(?<=\w)-(?=\w)", "‑", text),
    "full width": lambda text: text.translate({code: code + 0xFEE0 for code in range(33, 127)}),
    "bold letters": lambda text: text.translate(
        {code: code + 0x1D400 - 65 for code in range(65, 91)}
    ),
    "TeX quotes": lambda text: curly(text).replace("“", "``").replace("”", "''"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "URLs": lambda text: between_sentences(text, "https://t.co/aB3xQ www.example.org/china-news"),
    "e-mail addresses": lambda text: between_sentences(text, "(london.desk@example.org)"),
    "placeholders": lambda text: "RT @user: " + between_sentences(text, "{{URL}} [deleted] @user"),
    "emoji": lambda text: between_sentences(text, "🔥👍🏽 :smile:"),
    "footnote marks": lambda text: sprinkled(text, r"(?<=[a-z][.,])(?= )", "[12]"),
    "hashtags": lambda text: sprinkled(text, rf"(?<=[a-z] ){NAME}(?= [a-z])", r"#\g<0>"),
}


def main(data: Path, home: Home = None) -> None:
    with scratch_home(home):
        if not home:
            load_base(data)
        articles = pd.read_json(data / "news" / "bbc.jsonl.gz", lines=True)[["id", "title", "text"]]
        topicwalk.load_documents(articles, corpus="forms")
        topicwalk.fit(corpus="forms", topics=20)
        articles = articles[::4]
        plain = topicwalk.infer(articles, corpus="forms")
        print(f"{'form':30} topic  entities  both")
        for name, rewrite in FORMS.items():
            rewritten = articles.assign(text=articles["text"].map(rewrite))
            other = topicwalk.infer(rewritten, corpus="forms")
            topic = main_topics(plain) == main_topics(other)
            entities = leading(plain) == leading(other)
            both = topic & entities
            print(f"{name:30} {topic.mean():.3f}  {entities.mean():.3f}     {both.mean():.3f}")


def main_topics(results):
    return results["topics"].map(lambda topics: topics[0]["topic"])


def leading(results):
    return results["key_entities"].map(lambda entities: {row["entity"] for row in entities[:3]})


if __name__ == "__main__":
    typer.run(main)
