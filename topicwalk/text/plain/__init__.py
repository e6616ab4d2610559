"""Reduce texts to their plain prose, and find places of that in the texts as they were given."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from string import ascii_lowercase

from topicwalk.text.plain import escapes, layout, markup, platforms, typography
from topicwalk.text.plain.editing import Edit, Plain
from topicwalk.text.plain.layout import WordCounts
from topicwalk.text.plain.signs import Signs

__all__ = ["Plain", "WordCounts", "plain_prose"]

Step = tuple[Callable[[str], Iterable[Edit]], Sequence[str]]


def plain_prose(texts: Sequence[str], word_counts: WordCounts | None = None) -> list[Plain]:
    """Undo markup, escapes, addresses, line wraps, hyphenation and typographic forms.

    `word_counts` tells how common words are, which settles where a word was broken or run together.
    """
    steps = _steps(word_counts)
    signs = Signs([signs for _, signs in steps])
    results = [Plain(text) for text in texts]
    for result, shown in zip(results, signs.shown_by(texts), strict=True):
        for bit, (step, _) in enumerate(steps):
            if shown >> bit == 0:
                break
            if shown >> bit & 1 and result.edit(step(result.text)):
                [shown] = signs.shown_by([result.text])
    return results


def _steps(word_counts: WordCounts | None) -> list[Step]:
    """The steps in order. Each is skipped for a text that has none of its signs."""
    return [
        (escapes.quoted_printable, "="),
        (escapes.backslashes, "\\"),
        (escapes.colours, "\x1b"),
        (markup.html, "<"),
        (escapes.entities, "&"),
        # Again, since feeds and exports often escape what was markup or an escape already.
        (markup.html, "<"),
        (escapes.entities, "&"),
        (escapes.mojibake, "ÃÂâðÄÅ"),
        (typography.forms, typography.SIGNS),
        (markup.markdown, ["*", "_", "`", "![", "](", "[[", "[/", "~~", "# ", "> "]),
        (platforms.placeholders, ["[", "<", "{", "@", "RL", "RT"]),
        (platforms.addresses, ["/", "@", "ww"]),
        (platforms.shortcodes, [f":{letter}" for letter in ascii_lowercase]),
        (partial(platforms.tags, word_counts=word_counts), "#@"),
        (layout.line_ends, "\r\x85\u2028\v"),
        (layout.page_breaks, "\f"),
        (partial(layout.hyphenation, word_counts=word_counts), ["-\n", "-\r", "- ", *"‐\xad¬"]),
        (layout.bullets, [*layout.BULLETS, "* "]),
        (layout.wraps, "\n"),
        (layout.lead_ins, ":"),
    ]
