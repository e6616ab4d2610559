"""Edits that take HTML, Markdown and forums' markup out of a text."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from topicwalk.text.plain.editing import Edit

_BLOCKS = """address article aside blockquote body dd div dl dt figcaption figure footer form h1 h2
h3 h4 h5 h6 head header hr html li main nav ol p pre section table td th title tr ul""".split()  # noqa: SIM905
_UNSEEN = {"head", "script", "style", "noscript", "template", "svg", "nav", "footer", "aside"}
_UNSEEN |= {"button", "select", "iframe"}
_SHOWS_HTML = re.compile(r"<(?:/[A-Za-z][\w:-]*>|(?i:br|hr|p|img|li|div)\b[^<>]{0,2000}>|!--)")
# What a pattern captures stays, and the rest of its match goes.
_MARKDOWN = re.compile(
    r"(?=[!\[*_`~#>])(?:"  # This lets the search skip ordinary characters quickly.
    r"!\[[^\[\]\n]{0,500}\]\([^()\s]{0,2000}(?: \"[^\"\n]{0,500}\")?\)"
    r"|\[([^\[\]]{1,500})\]\([^()\s]{1,2000}(?:\([^()\s]{0,200}\))?(?: \"[^\"\n]{0,500}\")?\)"
    r"|\[\[(?:[^\[\]|\n]{1,300}\|)?([^\[\]|\n]{1,300})\]\]"
    r"|\[/?(?i:b|i|u|s|url|img|quote|code|color|size|font|list|center|spoiler)(?:=[^\[\]\n]{0,2000})?\]"
    r"|(?<![\w*])\*{1,3}([^\s*](?:[^*]{0,500}?[^\s*])?)\*{1,3}(?![\w*])"
    r"|(?<![\w/@#])_{1,3}([^\s_](?:[^_]{0,500}?[^\s_])?)_{1,3}(?!\w)"
    r"|`{1,3}([^`\n]{1,200})`{1,3}(?!\w)|~~"
    r"|^(?:#{1,6} |(?:> ?)+))",
    re.MULTILINE,
)


class _Prose(HTMLParser):
    """Collects the spans that a reader sees, each with the break that precedes it."""

    def __init__(self, text: str) -> None:
        super().__init__(convert_charrefs=False)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._text, self._unseen, self._break = text, "", ""
        self.spans: list[Edit] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = "" if tag == "body" else self._unseen or (tag if tag in _UNSEEN else "")
        self._note_break(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen = "" if tag == self._unseen else self._unseen
        self._note_break(tag)

    def handle_data(self, data: str) -> None:
        self._keep(len(data))

    def handle_entityref(self, name: str) -> None:
        self._keep(len(f"&{name}"), ending=";")

    def handle_charref(self, name: str) -> None:
        self._keep(len(f"&#{name}"), ending=";")

    def _note_break(self, tag: str) -> None:
        self._break += "\n\n" if tag in _BLOCKS else "\n" * (tag == "br")

    def _keep(self, length: int, ending: str = "") -> None:
        line, column = self.getpos()
        start = self._line_starts[line - 1] + column
        length += len(ending) * self._text.startswith(ending, start + length)
        if not self._unseen:
            self.spans.append((start, start + length, self._break[:2]))
            self._break = ""


def html(text: str) -> Iterator[Edit]:
    """Drop tags, and what is no part of a page's prose. Entities stay."""
    if not _SHOWS_HTML.search(text):
        return
    parser = _Prose(text)
    # Parsed as "<?", a marked section is skipped. Older Pythons raise an error at unknown ones.
    parser.feed(text.replace("<![CDATA[", "<!--  -->").replace("<![", "<?["))
    parser.close()
    done = 0
    for start, end, line_break in parser.spans:
        if start > done:
            yield done, start, line_break
        done = end
    if done < len(text):
        yield done, len(text), ""


def markdown(text: str) -> Iterator[Edit]:
    """Drop emphasis, links' addresses, images, and the marks of headings and quotations."""
    for match in _MARKDOWN.finditer(text):
        if match.lastindex:
            yield match.start(), match.start(match.lastindex), ""
            yield match.end(match.lastindex), match.end(), ""
        else:
            yield match.start(), match.end(), ""
