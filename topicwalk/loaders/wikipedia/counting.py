"""Count the words and the names in a batch of pages."""

import numpy as np
import pyarrow as pa

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys, positions, short_keys
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text import bags
from topicwalk.text.names import find_names
from topicwalk.text.tokens import ALL_CAPITALS, CAPITAL, STARTS_SENTENCE, Tokens, tokenize
from topicwalk.text.words import english_stop_words, is_content

MOST_WORDS, MOST_NAMES = 200, 100


def count_words(titles: list[str], texts: list[str]) -> tuple[dict[str, pa.Array], pa.Table]:
    """Columns for the pages, and a row for each word."""
    tokens = tokenize([f"{title}\n{text}" for title, text in zip(titles, texts, strict=True)])
    rows, content = rows_of(tokens.offsets), is_content(tokens)
    words = bags.pack(rows[content], short_keys(tokens.keys[content]), len(texts), MOST_WORDS)
    title_tokens = tokenize(titles)
    title_lengths = np.diff(title_tokens.offsets)
    after_title = np.arange(len(rows)) >= (tokens.offsets[:-1] + title_lengths)[rows]
    inside = after_title & (tokens.flags & STARTS_SENTENCE == 0)
    capital = tokens.flags & CAPITAL > 0
    columns = {
        "words": pa.array(words, pa.binary()),
        "length": pa.array(np.bincount(rows[content], minlength=len(texts))),
        **_title_usage(title_tokens, tokens, rows, inside),
    }
    return columns, _tally(tokens.keys, rows, lower=inside & ~capital, capital=inside & capital)


def count_names(index: Array, texts: list[str]) -> tuple[list[bytes], pa.Table]:
    """A bag of names for each page, and a row for each name."""
    tokens = tokenize(texts)
    offsets, keys, first, last = find_names(index, tokens)
    rows = rows_of(offsets)

    def some(marked: Array) -> Array:
        running = offsets_of(marked)
        return np.asarray(running[last + 1] > running[first])

    shouted, capital = tokens.flags & ALL_CAPITALS > 0, tokens.flags & CAPITAL > 0
    has_small = ~shouted & (tokens.ends - tokens.starts > 1)
    upper, capital = some(shouted) & ~some(has_small), some(capital | shouted)
    inside = tokens.flags[first] & STARTS_SENTENCE == 0
    kept = (first < last) | (positions(english_stop_words(), tokens.keys[first]) < 0)
    names = bags.pack(rows[kept], short_keys(keys[kept]), len(texts), MOST_NAMES)
    return names, _tally(
        keys, rows, lower=inside & ~capital, capital=inside & capital & ~upper, upper=inside & upper
    )


def _title_usage(titles: Tokens, tokens: Tokens, rows: Array, inside: Array) -> dict[str, pa.Array]:
    """How often each page writes its own title inside a sentence, with and without a capital."""
    lengths = np.diff(titles.offsets)
    padded = np.append(titles.keys, np.uint64(0))
    first_words = padded[titles.offsets[:-1]]
    at = np.flatnonzero(inside & (tokens.keys == first_words[rows]))
    end = np.minimum(at + lengths[rows[at]], len(rows)) - 1
    at = at[tokens.keys[end] == padded[titles.offsets[1:] - 1][rows[at]]]
    # Capitals throughout may be mere emphasis.
    at = at[tokens.flags[at] & ALL_CAPITALS == 0]
    capital = tokens.flags[at] & CAPITAL > 0
    return {
        "first_word": pa.array(first_words),
        "as_lower": pa.array(np.bincount(rows[at[~capital]], minlength=len(lengths))),
        "as_capital": pa.array(np.bincount(rows[at[capital]], minlength=len(lengths))),
    }


def _tally(keys: Array, rows: Array, **kinds: Array) -> pa.Table:
    """For each distinct key, the pages that have it and its occurrences of each kind."""
    encoded = pa.array(keys).dictionary_encode()
    numbers, size = encoded.indices.to_numpy(), len(encoded.dictionary)
    pairs = np.sort(pair_keys(rows, numbers))
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    counts = {name: np.bincount(numbers[kind], minlength=size) for name, kind in kinds.items()}
    pages = np.bincount(lower_half(pairs), minlength=size)
    return pa.table({"key": encoded.dictionary, "pages": pages, **counts})
