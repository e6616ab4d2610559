"""The named queries of `library.cypher`, which commands, the Browser guide and the docs share."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time

from topicwalk.errors import InputError
from topicwalk.graph_schema.graph import Graph

_EXAMPLES = """
MATCH (t:TwTopic {corpus: $corpus})-[:REACHES {rank: 1}]->(e:TwEntity)
WITH t, e ORDER BY t.number LIMIT 1
RETURN t.number AS topic, e.title AS entity,
  head(COLLECT { MATCH (t)-[w:WALKS_THROUGH]->(c) RETURN c.title
                 ORDER BY coalesce(w.share, 0) DESC, w.weight DESC }) AS category,
  head([(t)-[:REACHES {rank: 2}]->(second:TwEntity) | second.title]) AS other,
  head([(e)-[:IS_A]->(c:TwConcept) | c.name]) AS concept,
  head(COLLECT { MATCH (t)<-[share:HAS_TOPIC]-(d:TwDocument)
                 RETURN d.id ORDER BY share.weight DESC, d.id LIMIT 1 }) AS document
"""


class Query(NamedTuple):
    name: str
    purpose: str
    cypher: str

    @property
    def parameters(self) -> list[str]:
        return list(dict.fromkeys(re.findall(r"\$(\w+)", self.cypher)))

    def check(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The values that it needs. All but a topic's number are text, even the title "1984"."""
        for name in self.parameters:
            if name not in given:
                raise InputError(f"The query {self.name} needs --param {name}=VALUE.")
        if unused := given.keys() - {"corpus", *self.parameters}:
            raise InputError(f"The query {self.name} has no parameter {min(unused)!r}.")
        return {name: value if name == "topic" else str(value) for name, value in given.items()}


@cache
def library() -> dict[str, Query]:
    text = files(__package__).joinpath("library.cypher").read_text(encoding="utf-8")
    entries = re.findall(r"^// ([\w-]+): (.+)\n([^;]+);", text, re.MULTILINE)
    return {entry[0]: Query(*entry) for entry in entries}


def ask(graph: Graph, name: str, **parameters: Any) -> list[dict[str, Any]]:
    return [plain(dict(row)) for row in graph.read(library()[name].cypher, **parameters)]


def example_parameters(graph: Graph, corpus: str) -> dict[str, Any]:
    """A value for every parameter in the library, taken from the corpus's first topic."""
    names = {name for query in library().values() for name in query.parameters}
    found = next(map(dict, graph.read(_EXAMPLES, corpus=corpus)), {"topic": 1})
    return dict.fromkeys(sorted(names)) | found | {"corpus": corpus}


def plain(value: Any, *, brief: bool = False) -> Any:
    """The driver's value in Python's own types. A node is its properties or, if brief, its name."""
    match value:
        case Date() | DateTime():
            return value.to_native()
        case Time() | Duration():
            return value.iso_format()
        case Point():
            return list(value)
        case Node() if brief:
            return value.get("title") or value.get("label") or value.get("id")
        case Node() | Relationship():
            return {key: plain(item) for key, item in value.items() if not key.startswith("tw_")}
        case Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            parts = [value.start_node, *(part for r, node in steps for part in (r.type, node))]
            return plain(parts, brief=brief)
        case list():
            return [plain(item, brief=brief) for item in value]
        case dict():
            return {key: plain(item, brief=brief) for key, item in value.items()}
    return value
