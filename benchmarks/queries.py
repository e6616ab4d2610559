"""Time the query library and the exploring commands on a corpus ten times the size of a fitted one.

    python benchmarks/queries.py --corpus guardian2020

It copies the corpus's documents and results within the current graph, and then removes the copy.
The subjects are the dearest ones: the largest topic and the most mentioned entities.
"""

import secrets
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import typer

import topicwalk
from topicwalk.api import explore
from topicwalk.api.connection import current_graph
from topicwalk.console import messages, progress
from topicwalk.explore.library import example_parameters, library
from topicwalk.graph_schema.arrays import load_arrays, save_arrays
from topicwalk.graph_schema.corpora import choose_corpus, model_name
from topicwalk.graph_schema.graph import Graph

_TOPICS = """
MERGE (:TwCorpus {name: $copy}) WITH true AS named
MATCH (theme:TwTheme {corpus: $corpus})
CREATE (above:Theme:TwTheme) SET above = theme {.*, corpus: $copy}
WITH theme, above MATCH (t:TwTopic)-[:PART_OF]->(theme)
CREATE (c:Topic:TwTopic)-[:PART_OF]->(above) SET c = t {.*, corpus: $copy}
WITH t, c
CALL (t, c) { MATCH (t)-[r:REACHES]->(n) CREATE (c)-[s:REACHES]->(n) SET s = properties(r) }
MATCH (t)-[r:WALKS_THROUGH]->(n) CREATE (c)-[s:WALKS_THROUGH]->(n) SET s = properties(r)
"""
_DOCUMENTS = """
UNWIND $rows AS id MATCH (d:TwDocument {corpus: $corpus, id: id})
CREATE (c:Document:TwDocument) SET c = d {.*, corpus: $copy, id: id + $suffix}
WITH d, c
CALL (d, c) { MATCH (d)-[r:MENTIONS]->(n) CREATE (c)-[s:MENTIONS]->(n) SET s = properties(r) }
CALL (d, c) { MATCH (d)-[r:KEY_ENTITY]->(n) CREATE (c)-[s:KEY_ENTITY]->(n) SET s = properties(r) }
MATCH (d)-[r:HAS_TOPIC]->(t) MATCH (n:TwTopic {corpus: $copy, number: t.number})
CREATE (c)-[s:HAS_TOPIC]->(n) SET s = properties(r)
"""
_MOST_MENTIONED = """
MATCH (:TwDocument {corpus: $corpus})-[:MENTIONS]->(e)
RETURN e.title, count(*) AS documents ORDER BY documents DESC LIMIT 2
"""


def main(corpus: str | None = None, times: int = 10, runs: int = 5) -> None:
    graph = current_graph()
    corpus = choose_corpus(graph, corpus)
    copy = f"benchmark-{secrets.token_hex(4)}"
    try:
        documents = multiply(graph, corpus, copy, times)
        print(f"{documents:,} documents. Median of {runs} warm runs, without Python's start-up.\n")
        entity, other = (row[0] for row in graph.read(_MOST_MENTIONED, corpus=corpus))
        values = example_parameters(graph, copy) | {"entity": entity, "other": other}
        print("| Query | ms | Database hits |\n| --- | ---: | ---: |")
        for name, named in library().items():
            spent = milliseconds(partial(graph.read, named.cypher, **values), runs)
            print(f"| `{name}` | {spent:,.0f} | {hits(graph, named.cypher, values):,} |")
        print("\n| Command | ms |\n| --- | ---: |")
        for name, call in commands(values).items():
            print(f"| `{name}` | {milliseconds(partial(call, corpus=copy), runs):,.0f} |")
    finally:
        topicwalk.remove(copy)


def multiply(graph: Graph, corpus: str, copy: str, times: int) -> int:
    graph.write(_TOPICS, corpus=corpus, copy=copy)
    if model := load_arrays(graph, model_name(corpus)):
        save_arrays(graph, model_name(copy), model[1])
    ids = graph.value("MATCH (d:TwDocument {corpus: $corpus}) RETURN collect(d.id)", corpus=corpus)
    with progress("Copying documents", times) as advance:
        for turn in range(times):
            graph.write_rows(_DOCUMENTS, ids, 500, corpus=corpus, copy=copy, suffix=f"#{turn}")
            advance(1)
    return times * len(ids)


def commands(values: dict[str, Any]) -> dict[str, Callable[..., object]]:
    documents, search = partial(explore.documents, limit=20), partial(explore.search, limit=20)
    return {
        "topics": explore.topics,
        "themes": explore.themes,
        "topics N": partial(explore.topics, values["topic"]),
        "documents": documents,
        "documents --topic": partial(documents, topic=values["topic"]),
        "documents --entity": partial(documents, entity=values["entity"]),
        "documents --similar": partial(documents, similar=values["document"]),
        "entity": partial(explore.entity, values["entity"]),
        "entity, misspelt": partial(explore.entity, values["entity"] + "e"),
        "search --category": partial(search, category=values["category"]),
        "search --concept": partial(search, concept=values["concept"] or "country"),
        "search TEXT": partial(search, values["entity"]),
        "trends": explore.trends,
    }


def milliseconds(call: Callable[[], object], runs: int) -> float:
    seconds = []
    with messages.capture():
        for _ in range(1 + runs):
            start = time.perf_counter()
            call()
            seconds.append(time.perf_counter() - start)
    return 1000 * statistics.median(seconds[1:])


def hits(graph: Graph, cypher: str, values: dict[str, Any]) -> int:
    def total(plan: Any) -> int:
        return int(plan["dbHits"]) + sum(map(total, plan.get("children", ())))

    with graph.session("READ") as session:
        return total(session.run(f"PROFILE {cypher}", values).consume().profile)


if __name__ == "__main__":
    typer.run(main)
