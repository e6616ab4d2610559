"""Turn documents into tokens of plain prose, with what the base knows of each word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import Knowledge, Lexicon, NameWords
from topicwalk.models.linking.casing import true_case, with_quotations
from topicwalk.models.linking.name_words import learnt_roles, look_up_name_words
from topicwalk.models.linking.passages import Sentences, find_sentences, without_passages
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.documents import Document
from topicwalk.text.languages import Languages, find_languages
from topicwalk.text.plain import Plain, plain_prose
from topicwalk.text.roles import roles_of
from topicwalk.text.tokens import STARTS_SENTENCE, Tokens, code_points, plain_marks, tokenize
from topicwalk.text.words import is_content

_LEAST_ARTICLES = 20_000
_FUNCTION_WORD_PAGES = 0.1  # of a base in another language than English


class Text(NamedTuple):
    """A batch of documents, by token."""

    tokens: Tokens
    words: Array  # numbers the distinct tokens
    content: Array
    cases: Array  # see casing.py
    namelike: Array  # by distinct token: the share of its uses in Wikipedia with a capital
    rarity: Array  # by distinct token: its inverse document frequency in Wikipedia
    novelty: Array  # likewise, but a small base makes no word look common
    roles: Array  # by distinct token: bits of text.roles.Role
    initials: Array  # each token's first character, in lower case if it is ASCII
    marks: Array  # the character that follows each token

    def roles_before(self, first: Array) -> Array:
        """The roles of the tokens before these, and none at a sentence's start."""
        is_inner = self.tokens.flags[first] & STARTS_SENTENCE == 0
        roles: Array = self.roles[self.words[first - 1]] * is_inner
        return roles

    def roles_after(self, last: Array) -> Array:
        following, is_inner = self.following(last)
        roles: Array = self.roles[self.words[following]] * is_inner
        return roles

    def is_before_word(self, last: Array) -> Array:
        """Whether a content word follows each of these tokens directly."""
        following, is_inner = self.following(last)
        found: Array = self.content[following] & is_inner & (self.marks[last] == ord(" "))
        return found

    def following(self, last: Array) -> tuple[Array, Array]:
        """The tokens after these, and whether each is in the same sentence."""
        following = (last + 1) % max(len(self.words), 1)
        return following, self.tokens.flags[following] & STARTS_SENTENCE == 0


@dataclass(frozen=True)
class Prose:
    """A batch of documents, each as its plain title, a line break and its plain text."""

    strings: list[str]
    title_lengths: Array  # code points before each document's text
    bodies: list[Plain]

    def in_given_text(self, offsets: Array, starts: Array, ends: Array) -> tuple[Array, Array]:
        """Move each document's spans into its text as given. Those in its title become negative."""
        shift = self.title_lengths[rows_of(offsets)]
        starts, ends = starts - shift, ends - shift
        for document, body in enumerate(self.bodies):
            if body.is_edited:
                spans = np.arange(offsets[document], offsets[document + 1])
                spans = spans[starts[spans] >= 0]
                starts[spans], ends[spans] = body.original(starts[spans], ends[spans])
        return starts, ends


class Prepared(NamedTuple):
    prose: Prose
    text: Text
    name_words: NameWords  # by distinct token
    bodies: Array  # by document: its first token after the title
    languages: Languages
    is_foreign: Array  # by document: in another language than the base


def as_prose(documents: Sequence[Document], lexicon: Lexicon) -> Prose:
    word_counts = partial(_page_counts, lexicon)
    bodies = plain_prose([document.text for document in documents], word_counts)
    headings = plain_prose([document.heading.rstrip() for document in documents], word_counts)
    titles = [heading.text + "\n" if heading.text else "" for heading in headings]
    strings = [title + body.text for title, body in zip(titles, bodies, strict=True)]
    return Prose(strings, np.array([len(title) for title in titles], np.int32), bodies)


def sentences_of(prose: Prose, lexicon: Lexicon) -> Sentences:
    """The sentences from which a corpus's boilerplate is learnt."""
    tokens = tokenize(prose.strings)
    firsts = np.flatnonzero(tokens.flags & STARTS_SENTENCE)
    _, lower, capital = lexicon.look_up(tokens.keys[firsts])
    is_name = np.zeros(len(tokens.keys), bool)
    is_name[firsts] = capital >= lower
    return find_sentences(tokens, is_name)


def prepare(prose: Prose, knowledge: Knowledge, passages: Array) -> Prepared:
    """Tokenize, leave out repeated `passages`, and judge each word."""
    lexicon = knowledge.lexicon
    tokens = without_passages(tokenize(prose.strings), passages)
    words, keys = pd.factorize(tokens.keys)
    pages, lower, capital = lexicon.look_up(keys)
    articles = lexicon.articles.item()
    is_english_base = _page_counts(lexicon, ["the"])[0] >= articles / 3
    languages = find_languages(tokens, expect_english=is_english_base)
    if not is_english_base:
        is_function_word = (pages > _FUNCTION_WORD_PAGES * articles) & (lower > capital)
        is_in_other = ~languages.is_english[rows_of(tokens.offsets)]
        languages.is_stop_word[is_function_word[words] & is_in_other] = True
    content = is_content(tokens) & ~languages.is_stop_word
    # A word that Wikipedia never uses is more likely a name than not.
    namelike = (capital + 0.9) / (capital + lower + 1)
    name_words = look_up_name_words(knowledge.name_words, keys)
    openers, initials, marks = _characters(prose.strings, tokens)
    text = Text(
        tokens=tokens,
        words=words,
        content=content,
        cases=true_case(with_quotations(tokens, openers, marks), words, content),
        namelike=namelike,
        rarity=np.log((articles + 2) / (pages + 1)),
        novelty=np.log(max(articles + 2, _LEAST_ARTICLES) / (pages + 1)),
        roles=roles_of(keys) | learnt_roles(name_words, namelike),
        initials=initials,
        marks=marks,
    )
    in_title = tokens.starts < np.repeat(prose.title_lengths, np.diff(tokens.offsets))
    bodies = tokens.offsets[:-1] + np.diff(offsets_of(in_title)[tokens.offsets])
    is_foreign = languages.is_english != is_english_base
    return Prepared(prose, text, name_words, bodies, languages, is_foreign)


def _characters(strings: Sequence[str], tokens: Tokens) -> tuple[Array, Array, Array]:
    """The character before each token, its first one, and the one after it."""
    codes = code_points("\n".join([*strings, ""]))
    starts = offsets_of([len(string) + 1 for string in strings])[:-1]
    starts = np.repeat(starts, np.diff(tokens.offsets))
    firsts = starts + tokens.starts
    return codes[firsts - 1], codes[firsts] | 32, plain_marks(codes[starts + tokens.ends])


def _page_counts(lexicon: Lexicon, words: Sequence[str]) -> list[int]:
    tokens = tokenize(words)
    pages = np.append(lexicon.look_up(tokens.keys)[0], 0)
    counts: list[int] = pages[
        np.where(np.diff(tokens.offsets) == 1, tokens.offsets[:-1], -1)
    ].tolist()
    return counts
