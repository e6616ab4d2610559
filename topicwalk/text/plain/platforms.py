"""Edits for what platforms put into a text: addresses, placeholders, hashtags and handles."""

import re
from collections.abc import Iterator

from topicwalk.text.plain.editing import Edit, replacing
from topicwalk.text.plain.layout import WordCounts

_PLACEHOLDER_NAMES = (
    r"(?i:url|link|user(?:name)?|mention|e-?mail|phone|number|name|image|photo|video|media|gif"
    r"|audio|sticker|attachment|deleted|removed|redacted|emoji|hashtag|cid|citation needed|edit)"
)
_PLACEHOLDER = re.compile(
    r"(?=[\[<{@HURv])(?:"  # This lets the search skip ordinary characters quickly.
    rf"[\[<{{]{{1,2}}{_PLACEHOLDER_NAMES}"
    rf"(?::[^\[\]<>{{}}\n]{{0,300}}| omitted| by \w+)?[\]>}}]{{1,2}}"
    r"|\[\+?\d{1,6}(?: chars)?\]|<[@#!][!&]?\w{1,30}(?:\|[\w-]{1,80})?>|\{@|@\}"
    r"|\b(?:HTTP)?URL\b(?! [a-z])|(?<!\w)@(?i:user(?:name)?)\d*\b"
    r"|\b(?:RT|via) @\w{1,30}:?|^RT\b:?)"
)
_SHORTCODE = re.compile(r":(?<![\w:]:)[a-z][a-z0-9_+-]{1,40}:(?!\w)")
_ADDRESS_MARK = re.compile(r"[/@.](?<![^w]\.)(?<![^w]w\.)")
_WORD_END = re.compile(r"\S{0,3000}")
_ADDRESS = re.compile(
    r"(?:\b(?:https?|ftp)://|\bwww\.|\bmailto:)[^\s<>\"]*"
    r"|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[A-Za-z0-9-]+\.)+[a-z]{2,6}/[^\s<>\"]*"
)
_AFTER_ADDRESS = ".,;:!?)]'’”"
_TAG = re.compile(r"[#@](?<![\w&][#@])(\w{2,60})")
_TAG_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-zA-Z]{3})(?=\d)")
_NAME_PREFIX = re.compile(r"(?:Mac|Mc|^[a-z])$")  # McDonald and iPhone are one word.
_SENTENCE_GOES_ON = re.compile(r"['’]s|,? [a-z]")
_SHORTEST_PART = 3


def placeholders(text: str) -> Iterator[Edit]:
    """Drop what stands for something that is not there, and the credit of a retweet."""
    return replacing(_PLACEHOLDER, text, " ")


def shortcodes(text: str) -> Iterator[Edit]:
    """Drop emoji that are written as :thumbs_up:."""
    return replacing(_SHORTCODE, text, " ")


def addresses(text: str) -> Iterator[Edit]:
    """Drop web and e-mail addresses. A bare domain stays, since it may be a company's name."""
    done = 0
    while mark := _ADDRESS_MARK.search(text, done):
        start = max(text.rfind(" ", done, mark.start()) + 1, done, mark.start() - 300)
        done = _WORD_END.match(text, mark.start()).end()  # type: ignore[union-attr]
        for address in _ADDRESS.finditer(text, start, done):
            first, last = address.start(), address.start() + len(address[0].rstrip(_AFTER_ADDRESS))
            is_enclosed = text[first - 1 : first] + text[last : last + 1] in ("()", "<>", "[]")
            yield first - is_enclosed, last + is_enclosed, " "


def tags(text: str, word_counts: WordCounts | None) -> Iterator[Edit]:
    """Part the words of hashtags and handles by underscores: #New_York.

    A hashtag that is just a word of its sentence loses its mark.
    """
    for tag in _TAG.finditer(text):
        name = tag[1]
        breaks = [match.start() for match in _TAG_BREAK.finditer(name)]
        breaks = [at for at in breaks if not _NAME_PREFIX.search(name, 0, at)]
        if word_counts and name.isalpha():
            breaks = _settle_breaks(name, breaks, word_counts)
        is_a_word = tag[0][0] == "#" and not breaks and name[0].isupper()
        if is_a_word and _SENTENCE_GOES_ON.match(text, tag.end()):
            yield tag.start(), tag.start(1), ""
        yield from ((tag.start(1) + at, tag.start(1) + at, "_") for at in breaks)


def _settle_breaks(name: str, breaks: list[int], word_counts: WordCounts) -> list[int]:
    """A known word such as YouTube stays whole, and #newyork parts into two known words."""
    cuts = range(_SHORTEST_PART, len(name) - _SHORTEST_PART + 1) if name.islower() else range(0)
    whole, *halves = word_counts([name, *(half for at in cuts for half in (name[:at], name[at:]))])
    if whole > 5:
        return []
    odds = [min(left, right) for left, right in zip(halves[::2], halves[1::2], strict=True)]
    return [cuts[odds.index(max(odds))]] if max(odds, default=0) > 5 * whole + 2 else breaks
