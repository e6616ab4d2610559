"""Users' own additions to the knowledge base: entities, names, categories and blocked links."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from topicwalk.console import say
from topicwalk.errors import InputError, NotFoundError
from topicwalk.graph_schema.arrays import save_arrays
from topicwalk.graph_schema.base import LEXICON, resolve_titles
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.tables import read_rows
from topicwalk.loaders.tables.cells import column_key, tidy
from topicwalk.models.linking.new_names import NAMESAKE
from topicwalk.numeric.keys import short_keys
from topicwalk.store.corrections import Addition, write_additions, write_block
from topicwalk.store.locks import base_lock
from topicwalk.store.subgraph import load_lexicon
from topicwalk.text import bags
from topicwalk.text.kinds import kind_of
from topicwalk.text.names import MOST_TOKENS, add_names, name_keys
from topicwalk.text.tokens import tokenize
from topicwalk.text.words import is_content

_ROLES = {
    "title": ("entity", "title", "name"),
    "names": ("names", "aliases", "alias"),
    "categories": ("categories", "category"),
    "summary": ("description", "summary"),
}
_COLUMNS = "The columns are entity, names, categories and description."
_LONGEST = 255
_STORED = """
UNWIND $titles AS title MATCH (e:TwEntity {title: title})
RETURN title, e.source <> 'wikipedia', e.summary, e.kind
"""
_CATEGORIES = """
UNWIND $titles AS title
UNWIND [toUpper(left(title, 1)) + toLower(substring(title, 1)),
        toUpper(left(title, 1)) + substring(title, 1), title] AS spelling
MATCH (c:TwCategory {title: spelling}) RETURN title, c.title
"""


@dataclass
class Listed:
    """What a table says of one entity."""

    title: str
    key: int
    names: list[str]
    categories: list[str]
    summary: str


def add_entities(
    graph: Graph, path: Path, encoding: str | None = None, *, undo: bool = False
) -> list[Addition]:
    """Add a table's entities, or names and categories of known ones. `undo` takes them away."""
    rows = list(_read_entities(path, encoding))
    if not rows:
        raise InputError(f"{path}: there are no rows.")
    return _add(graph, rows, undo=undo)


def join_name(graph: Graph, name: str, entity: str, *, undo: bool) -> str:
    """Make a name mean an entity, or take that back. Returns the entity's title."""
    title, name = _title_of(graph, entity), tidy(name).removesuffix(NAMESAKE)
    _key(name, "The name")
    _add(graph, [Listed(title, _key(title, "The entity"), [name], [], "")], undo=undo)
    return title


def _add(graph: Graph, rows: Sequence[Listed], *, undo: bool) -> list[Addition]:
    with base_lock(graph):
        lexicon = load_lexicon(graph)
        additions = _as_additions(graph, _by_entity(graph, rows))
        if not undo:  # First, since a name that is only in the index does no harm.
            names = [name["spelling"] for addition in additions for name in addition["names"]]
            index = add_names(lexicon.name_index.copy(), names)
            save_arrays(graph, LEXICON, asdict(lexicon) | {"name_index": index})
        write_additions(graph, additions, undo=undo)
    return additions


def block_link(graph: Graph, name: str, entity: str, *, undo: bool) -> str:
    """Never link this name to this entity, or allow that again. Returns the entity's title."""
    title = _title_of(graph, entity)
    write_block(graph, _key(name, "The name"), name, title, undo=undo)
    return title


def _title_of(graph: Graph, entity: str) -> str:
    title = resolve_titles(graph, {entity: int(name_keys([entity])[0])}).get(entity)
    if title is None:
        raise NotFoundError(f"The knowledge base has no entity {entity!r}.")
    return title


def _by_entity(graph: Graph, rows: Sequence[Listed]) -> list[Listed]:
    """Join the rows of each entity, under the title that the base or its first row gives it."""
    known = resolve_titles(graph, {row.title: row.key for row in rows})
    new_titles: dict[int, str] = {}
    joined: dict[str, Listed] = {}
    for row in rows:
        title = known.get(row.title) or new_titles.setdefault(row.key, row.title)
        if title != row.title:
            say(f'Taking {row.title!r} as {title}. For another entity, write "{row.title} (...)".')
        entity = joined.setdefault(title, Listed(title, row.key, [], [], ""))
        entity.names += row.names
        entity.categories += row.categories
        entity.summary = row.summary or entity.summary
    return list(joined.values())


def _as_additions(graph: Graph, entities: Sequence[Listed]) -> list[Addition]:
    stored = {row[0]: row[1:] for row in graph.read(_STORED, titles=[e.title for e in entities])}
    given = sorted({title for entity in entities for title in entity.categories})
    categories = {row[0]: row[1] for row in graph.read(_CATEGORIES, titles=given)}
    additions = []
    for entity in entities:
        is_users, summary, kind = stored.get(entity.title, (True, "", None))
        if entity.summary and not is_users:
            say(f"{entity.title} keeps Wikipedia's description.")
        # Wikipedia's title stays one sense among others, unless it is listed as a name.
        names = list(
            dict.fromkeys(
                [entity.title.removesuffix(NAMESAKE), *entity.names] if is_users else entity.names
            )
        )
        keys = name_keys(names).tolist()
        page = _page(entity, summary, kind) if is_users else {}
        additions.append(
            {
                "title": entity.title,
                "names": [{"spelling": n, "key": k} for n, k in zip(names, keys, strict=True)],
                "categories": [categories.get(title, title) for title in entity.categories],
                "words": page.pop("words", None),
                "page": page,
            }
        )
    return additions


def _page(entity: Listed, stored_summary: str | None, stored_kind: str | None) -> dict[str, Any]:
    """The properties of a user's entity. A row without a description leaves the stored one."""
    proper = float(not entity.title.islower())
    if stored_summary and not entity.summary:
        return {"proper": proper}
    tokens = tokenize([f"{entity.title}\n{entity.summary}"])
    words = short_keys(tokens.keys[is_content(tokens)])
    return {
        "summary": entity.summary[:300],
        "kind": kind_of(entity.title, entity.summary, ())
        if entity.summary
        else stored_kind or "other",
        "proper": proper,
        "length": len(words),
        "words": bags.pack(np.zeros(len(words), int), words, 1, 200)[0],
    }


def _read_entities(path: Path, encoding: str | None) -> Iterator[Listed]:
    known = [name for names in _ROLES.values() for name in names]
    left_out: set[str] = set()
    for place, row in read_rows(path, known, encoding):
        cells = {column_key(column): value for column, value in row.items() if value}
        for column in sorted(cells.keys() - known - left_out):
            say(f"{path}: left out the column {column!r}. {_COLUMNS}")
            left_out.add(column)
        title, names, categories, summary = (
            next((cells[column] for column in columns if column in cells), "")
            for columns in _ROLES.values()
        )
        title, names, categories = tidy(title), _listed(names), _listed(categories)
        if not title:
            raise InputError(f"{place}: no entity. {_COLUMNS}")
        for text in (title, *names, *categories):
            if len(text) > _LONGEST:
                raise InputError(f"{place}: {text[:40]!r}... has over {_LONGEST} characters.")
        keys = [_key(name, f"{place}: the name") for name in (title, *names)]
        yield Listed(title, keys[0], names, categories, tidy(summary))


def _listed(cell: Any) -> list[str]:
    items = cell if isinstance(cell, list) else str(cell).replace("|", ";").split(";")
    return list(filter(None, map(tidy, items)))


def _key(name: str, place: str) -> int:
    if key := int(name_keys([name])[0]):
        return key
    raise InputError(f"{place} {name!r} must have from 1 to {MOST_TOKENS} words.")
