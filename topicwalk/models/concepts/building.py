"""Compile concept tables into a model."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from topicwalk.models.concepts.tables import ConceptModel, Dictionary, Strings, Themes
from topicwalk.models.concepts.theme_space import Space
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows
from topicwalk.text.names import add_names, name_keys, new_index
from topicwalk.text.tokens import tokenize

_BATCH = 500_000
_FEW_INSTANCES = 5
_EMPTY_CONCEPTS = (
    *("adjective", "adverb", "noun", "verb", "keyword", "phrase", "term", "word"),
    *("concept", "factor", "function", "item", "object", "thing", "topic"),
)


def build_model(sources: list[pa.Table], space: Space) -> ConceptModel:
    """Compile tables of concept, term, attribute (true or false) and count."""
    concepts, [*concept_numbers, theme_concepts] = _numbered(
        [*(source["concept"] for source in sources), pa.chunked_array([space.themes], pa.string())]
    )
    spellings, spelling_numbers = _numbered([source["term"] for source in sources])
    # Spellings that read alike, such as "e-mail" and "e mail", are one term.
    keys = np.concatenate([name_keys(batch) for batch in _batches(spellings)])
    keys, firsts, terms = np.unique(keys, return_index=True, return_inverse=True)
    index = new_index(0)
    for batch in _batches(spellings):
        index = add_names(index, batch)

    tables = [
        sparse.csr_array(
            (
                source["count"].to_numpy().astype(np.float32),
                (2 * terms[spelled] + source["attribute"].to_numpy(), concept),
            ),
            shape=(2 * len(keys), len(concepts)),
        )
        for source, spelled, concept in zip(sources, spelling_numbers, concept_numbers, strict=True)
    ]
    counts = sum(tables[1:], tables[0]).sorted_indices()
    # Counts differ in scale between terms and between sources, so each vector becomes shares.
    for table in tables:
        table.data /= np.repeat(table.sum(axis=1), np.diff(table.indptr))
    shares = sum(tables[1:], tables[0]).sorted_indices()
    heads = positions(space.word_keys, np.concatenate([*map(_last_words, _batches(concepts))]))
    pages, named = np.full(len(keys), -1, np.int32), positions(keys, space.name_keys)
    pages[named[named >= 0]] = len(space.word_keys) + np.flatnonzero(named >= 0)
    return ConceptModel(
        Dictionary(index, keys),
        _packed(spellings.take(firsts)),
        _packed(concepts),
        Rows(counts.indptr.astype(np.int64), counts.indices.astype(np.int32), counts.data),
        shares.data,
        Themes(
            space.word_keys,
            space.word_vectors,
            theme_concepts,
            space.theme_vectors,
            heads,
            _worth(concepts, counts),
            pages,
        ),
    )


def _worth(concepts: pa.Array, counts: sparse.csr_array) -> Array:
    """Favour concepts of one word with many instances. Those about words themselves get 0."""
    instances = np.bincount(counts.indices, minlength=len(concepts))
    is_phrase = pc.match_substring(concepts, " ").to_numpy(zero_copy_only=False)
    is_empty = pc.is_in(concepts, pa.array(_EMPTY_CONCEPTS, concepts.type))
    worth: Array = instances / (instances + _FEW_INSTANCES) / (1 + is_phrase)
    return np.where(is_empty.to_numpy(zero_copy_only=False), 0, worth).astype(np.float32)


def _numbered(columns: list[pa.ChunkedArray]) -> tuple[pa.Array, list[Array]]:
    """The distinct strings of these columns, and each column as their numbers."""
    chunks = [chunk.cast(pa.large_string()) for column in columns for chunk in column.chunks]
    encoded = pc.dictionary_encode(pa.chunked_array(chunks, pa.large_string())).combine_chunks()
    ends = np.cumsum([len(column) for column in columns])
    return encoded.dictionary, np.split(encoded.indices.to_numpy(), ends[:-1])


def _batches(strings: pa.Array) -> Iterator[list[str]]:
    return (strings[at : at + _BATCH].to_pylist() for at in range(0, len(strings) + 1, _BATCH))


def _last_words(names: list[str]) -> Array:
    """The short key of each name's head noun: "president" for "president of france"."""
    tokens = tokenize([name.partition(" of ")[0].partition(" in ")[0] for name in names])
    keys = np.append(short_keys(tokens.keys), np.uint32(0))
    return keys[np.where(np.diff(tokens.offsets) > 0, tokens.offsets[1:] - 1, -1)]


def _packed(strings: pa.Array) -> Strings:
    _, offsets, data = strings.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(strings) + 1)
    return Strings(bounds, np.frombuffer(data, np.uint8, bounds[-1]))
