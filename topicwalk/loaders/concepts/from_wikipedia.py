"""Derive Probase's two tables from the loaded Wikipedia, and join terms to entities."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from topicwalk.console import progress
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.concepts.definitions import Definitions, attribute_of
from topicwalk.loaders.concepts.relations import MOST_CHARACTERS, RELATIONS, write_relations
from topicwalk.models.knowledge import Lexicon
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows
from topicwalk.store.concepts import delete_relationships
from topicwalk.text import bags
from topicwalk.text.names import name_keys
from topicwalk.text.tokens import tokenize

MOST_ENTITIES = 500_000  # The most linked ones give terms,
MOST_PAGES = 120_000  # and the first of those give page words.

_DEFINED = 2  # The defining sentence and the infobox count as much as two categories.
_LEAST_SHARE = 0.1  # of a name's uses, for an entity to be one of its senses
_PAGES = """
UNWIND range(0, size($titles) - 1) AS at MATCH (e:TwEntity {title: $titles[at]})
WITH at, e, [(e)-[:IN_CATEGORY]->(c:TwCategory) WHERE NOT coalesce(c.maintenance, false) | c] AS cs
RETURN e.summary, e.infobox, e.infobox_keys, e.proper >= 0.5, [c IN cs | c.title],
    [(n:TwName)-[r:REFERS_TO]->(e) | [n.text, r.count, n.lower, n.capital + n.upper]],
    CASE WHEN at < $pages THEN [head(COLLECT { MATCH (p:TwPage {title: e.title}) RETURN p.words }),
    COLLECT {
        UNWIND cs AS c MATCH (c)-[:SUBCATEGORY_OF]->(p:TwCategory)
        WHERE NOT coalesce(p.maintenance, false) RETURN DISTINCT p.title
    }] END
ORDER BY at
"""


class Senses(NamedTuple):
    """What the names of the base mean."""

    names: list[str]
    shares: sparse.csr_array  # names by entities
    uses: Array  # per name


@dataclass
class Derived:
    titles: list[str]  # of the entities
    concepts: list[str]
    kinds: sparse.csr_array  # entities by concepts: the evidence that one is the other
    subjects: sparse.csr_array  # pages by concepts: is one, or is filed under one
    pages: Rows  # the words of the first entities
    senses: Senses
    relations: pa.Table


class _Matrix:
    """A sparse matrix built row by row. Its columns are named, and numbered as they appear."""

    def __init__(self, columns: dict[str, int]) -> None:
        self.columns = columns
        self._offsets, self._indices, self._values = [0], list[int](), list[float]()

    def append(self, row: Mapping[str, float]) -> None:
        for name in sorted(row):
            if len(name) <= MOST_CHARACTERS:
                self._indices.append(self.columns.setdefault(name, len(self.columns)))
                self._values.append(row[name])
        self._offsets.append(len(self._indices))

    def build(self) -> sparse.csr_array:
        shape = (len(self._offsets) - 1, len(self.columns))
        return sparse.csr_array((self._values, self._indices, self._offsets), shape, float)


def derive(graph: Graph, lexicon: Lexicon) -> Derived:
    definitions = Definitions(lambda word: _uses(lexicon, word))
    titles = graph.value(
        "MATCH (e:TwEntity&!TwFound) "
        "WITH e ORDER BY coalesce(e.inlinks, 0) DESC, e.length DESC, e.title "
        "LIMIT $most RETURN collect(e.title)",
        most=MOST_ENTITIES,
    )
    is_general = cache(definitions.is_general)  # A name, such as Kentucky, is no theme.
    concepts: dict[str, int] = {}
    kinds, subjects, parameters, links = map(_Matrix, (concepts, concepts, {}, {}))
    cases: dict[str, tuple[int, int]] = {}
    proper: list[bool] = []
    words: list[bytes] = []
    with progress("Reading definitions", len(titles)) as advance:
        for part in batched(titles, 5000):
            rows = graph.read(_PAGES, titles=part, pages=MOST_PAGES - len(proper))
            for summary, infobox, keys, is_proper, categories, names, page in rows:
                defined = definitions.of_sentence(summary or "") + _infobox_concept(infobox)
                filed = Counter(kind for c in categories for kind in definitions.kinds(c))
                kinds.append(filed + Counter(dict.fromkeys(defined, _DEFINED)))
                if page:
                    bag, parents = page
                    about = [name for c in categories + parents for name in definitions.subjects(c)]
                    subjects.append(dict.fromkeys(filter(is_general, [*defined, *about]), 1))
                    words.append(bag or b"")
                parameters.append({name: 1 for name in map(attribute_of, keys or ()) if name})
                links.append({name[0]: name[1] for name in names})
                cases.update({name[0]: (name[2] or 0, name[3] or 0) for name in names})
                proper.append(bool(is_proper))
            advance(len(part))
    senses = _senses(links, np.array(proper, bool), cases)
    kind_matrix, names = kinds.build(), list(concepts)
    instances = sparse.diags_array(senses.uses) @ senses.shares @ kind_matrix
    attributes = parameters.build().T @ kind_matrix.sign()
    relations = pa.concat_tables(
        [
            _relations(instances, senses.names, names, attribute=False),
            _relations(attributes, list(parameters.columns), names, attribute=True),
        ]
    )
    pages = bags.unpack(words)
    return Derived(titles, names, kind_matrix, subjects.build(), pages, senses, relations)


def write_derived(graph: Graph, derived: Derived, other_terms: pa.ChunkedArray) -> None:
    """Store the pairs, what each entity is, and the entities of ours and of `other_terms`."""
    write_relations(graph, "wikipedia", derived.relations)
    delete_relationships(graph, "(:TwTerm)-[r:DENOTES]->()")
    delete_relationships(graph, "(:TwEntity)-[r:IS_A]->(:TwConcept)")
    titles, senses = derived.titles, derived.senses
    terms = pc.unique(
        pa.chunked_array(derived.relations["term"].chunks + other_terms.chunks, pa.string())
    )
    numbers = dict(zip(name_keys(senses.names).tolist(), range(len(senses.names)), strict=True))
    with progress("Joining terms to entities", len(terms) + len(titles)) as advance:
        for start in range(0, len(terms), 20_000):
            texts = terms[start : start + 20_000].to_pylist()
            rows = [
                (text, titles[entity], round(share, 3))
                for text, key in zip(texts, name_keys(texts).tolist(), strict=True)
                if key in numbers
                for entity, share in _row(senses.shares, numbers[key])
            ]
            graph.write(
                "UNWIND $rows AS r MATCH (t:TwTerm {text: r[0]}), (e:TwEntity {title: r[1]}) "
                "CREATE (t)-[:DENOTES {share: r[2]}]->(e)",
                rows=rows,
            )
            advance(len(texts))
        for part in batched(enumerate(titles), 5000):
            graph.write(
                "UNWIND $rows AS r MATCH (e:TwEntity {title: r[0]}) UNWIND r[1] AS name "
                "MERGE (c:TwConcept {name: name}) ON CREATE SET c:Concept CREATE (e)-[:IS_A]->(c)",
                rows=[
                    (title, [derived.concepts[concept] for concept, _ in _row(derived.kinds, at)])
                    for at, title in part
                ],
            )
            advance(len(part))


def _infobox_concept(template: str | None) -> list[str]:
    name = (template or "").lower().replace("_", " ").removeprefix("infobox").strip()
    return [name] if name and not name.endswith("box") else []


def _uses(lexicon: Lexicon, word: str) -> tuple[int, int]:
    keys = tokenize([word]).keys[-1:]
    at = np.searchsorted(lexicon.word_keys, keys)
    if len(keys) and np.array_equal(lexicon.word_keys[at[0] : at[0] + 1], keys):
        return int(lexicon.word_lower[at[0]]), int(lexicon.word_capital[at[0]])
    return 0, 0


def _senses(links: _Matrix, proper: Array, cases: dict[str, tuple[int, int]]) -> Senses:
    """Uses in lower case go to common nouns, so "win" never means a band of that name."""
    counts = links.build().T.tocoo()
    names, entities = counts.coords
    size = len(links.columns)
    lower, capital = np.array([cases[name] for name in links.columns]).reshape(size, 2).T
    is_proper = proper[entities]
    named = np.bincount(names, counts.data * is_proper, size)
    common = np.bincount(names, counts.data * ~is_proper, size)
    uses = (named + common).clip(1)
    as_name = np.where(named > 0, (capital + named / uses) / (lower + capital + 1), 0)
    each = np.where(
        is_proper, (as_name / named.clip(1))[names], ((1 - as_name) / common.clip(1))[names]
    )
    shares = counts.data * each
    # A name that is mostly an ordinary word, which the base has no article for, is no term.
    known = np.bincount(names, shares, size) >= 0.5
    kept = (shares >= _LEAST_SHARE) & known[names]
    matrix = sparse.csr_array((shares[kept], (names[kept], entities[kept])), counts.shape)
    return Senses(list(links.columns), matrix, uses)


def _relations(
    counts: sparse.csr_array, terms: list[str], concepts: list[str], attribute: bool
) -> pa.Table:
    pairs = counts.tocsr().sorted_indices().tocoo()
    columns = [
        pa.array(concepts, pa.string()).take(pairs.coords[1]),
        pa.array(terms, pa.string()).take(pairs.coords[0]),
        pa.repeat(attribute, pairs.nnz),
        np.rint(pairs.data).clip(1).astype(np.int64),
    ]
    return pa.table(columns, schema=RELATIONS)


def _row(matrix: sparse.csr_array, row: int) -> Iterable[tuple[int, float]]:
    span = slice(*matrix.indptr[row : row + 2])
    return zip(matrix.indices[span].tolist(), matrix.data[span].tolist(), strict=True)
