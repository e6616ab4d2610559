import datetime
import json
from pathlib import Path

import pytest

from topicwalk.api.database import queries, query
from topicwalk.errors import TopicwalkError
from topicwalk.explore.library import example_parameters, library

pytestmark = pytest.mark.usefixtures("news")


@pytest.fixture(scope="module")
def examples(news):
    news.write("CALL db.prepareForReplanning()")  # Other tests have left their statistics.
    football = news.value("MATCH (d:TwDocument {id: 'script'}) RETURN d.topics[0]")
    return example_parameters(news, "explored") | {
        "topic": football,
        "entity": "Lionel Messi",
        "other": "FC Barcelona",
        "concept": "planet",
    }


def operators(plan):
    yield plan["operatorType"]
    for child in plan.get("children", ()):
        yield from operators(child)


@pytest.mark.parametrize("named", library().values(), ids=library())
def test_each_query_answers_from_an_index(news, examples, named):
    parameters = {name: examples[name] for name in named.parameters}
    with news.session("READ") as session:
        plan = session.run(f"PROFILE {named.cypher}", parameters).consume().profile
    used = " ".join(operators(plan))
    assert "IndexSeek" in used
    assert "Scan" not in used
    # The sample's topics are so distinct that no entity need lead in two.
    assert len(query(named.name, parameters)) > 0 or named.name == "bridging-entities"


def test_the_manual_lists_every_query():
    manual = (Path(__file__).parents[2] / "docs" / "queries.md").read_text(encoding="utf-8")
    assert len(queries()) >= 15
    assert [name for name in queries()["name"] if f"`{name}`" not in manual] == []


def test_a_named_query_takes_an_id_that_looks_like_a_number(command):
    shown = command("query", "related-documents", "--param", "document=7", "--format", "jsonl").out
    assert "Microsoft" in json.loads(shown.splitlines()[0])["entities"]


def test_values_keep_their_types(command):
    cypher = (
        "UNWIND [$n, null] AS n RETURN n, $s AS s, date('2020-01-02') AS d, time('10:00Z') AS t"
    )
    shown = command("query", cypher, "--param", "n=3", "--param", "s=a=b", "--format", "jsonl").out
    assert shown.startswith('{"n":3,"s":"a=b","d":"2020-01-02","t":"10:00')
    document = query("MATCH (d:Document {id: 'script'}) RETURN d")["d"][0]
    assert document["date"] == datetime.date(2024, 10, 1)
    assert not [name for name in document if name.startswith("tw_")]


@pytest.mark.parametrize(
    ("cypher", "parameters", "message"),
    [
        ("CREATE (:Scratch)", {}, "--write"),
        ("UNWIND [1] AS i CALL (i) { CREATE (:Scratch) } IN TRANSACTIONS", {}, "--write"),
        ("MATCH (n RETURN n", {}, "Invalid input"),
        ("typical-docs", {}, "no query 'typical-docs'"),
        ("companions", {}, "needs --param entity="),
        ("topics", {"limit": 3}, "no parameter 'limit'"),
    ],
)
def test_bad_queries_are_explained_and_change_nothing(news, cypher, parameters, message):
    with pytest.raises(TopicwalkError, match=message):
        query(cypher, parameters)
    assert news.value("MATCH (n:Scratch) RETURN count(n)") == 0


def test_writing_needs_leave(news):
    query("CREATE (:Scratch)", write=True)
    assert news.write("MATCH (n:Scratch) DELETE n RETURN count(*)")[0][0] == 1


def test_py2neo_objects_follow_the_graph(news, examples):
    pytest.importorskip("py2neo")
    from topicwalk.api.ogm import Category, Concept, Document, Entity, Topic, repository

    news.write("CREATE (:Document {id: 'script', path: 'another tool.pdf'})")
    objects = repository()
    [document] = objects.match(Document).where(id="script")
    news.write("MATCH (d:Document {path: 'another tool.pdf'}) DELETE d")
    messi = objects.get(Entity, "Lionel Messi")
    assert document.key_entities.get(messi, "rank") == 1
    assert document in messi.mentioned_in
    topic = objects.match(Topic).where(corpus="explored", number=examples["topic"]).first()
    assert topic in document.topics
    assert messi in topic.entities
    assert messi in objects.get(Category, next(iter(messi.categories)).title).entities
    assert "Mars" in [entity.title for entity in objects.get(Concept, "planet").entities]


@pytest.mark.parametrize(
    "cypher",
    [
        "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
        "PROFILE terminate /* it */ transaction 'neo4j-transaction-0'",
        "SHOW TRANSACTIONS YIELD transactionId AS id WHERE id = '' "
        "TERMINATE TRANSACTIONS id YIELD message RETURN message",
        "CALL dbms.killConnections(['bolt-none'])",
        "CALL () { CALL `dbms`.killConnection('bolt-none') YIELD message RETURN message } RETURN 1",
        "CALL db.clearQueryCaches()",
        "CALL db.stats.clear('QUERIES')",
        "CALL db.resampleOutdatedIndexes()",
        "// SHOW\nDROP USER nobody IF EXISTS",
        "DROP INDEX nothing IF EXISTS",
    ],
)
def test_a_read_only_query_cannot_change_the_server(cypher):
    with pytest.raises(TopicwalkError, match="--write"):
        query(cypher)


@pytest.mark.parametrize(
    "cypher",
    [
        "RETURN 'TERMINATE TRANSACTIONS' AS words",
        "PROFILE MATCH (profile:TwTopic) RETURN profile.number",
        "SHOW TRANSACTIONS",
        "/* all */ SHOW DATABASES",
        "SHOW INDEXES",
        "CALL db.labels()",
        "CALL dbms.components()",
        "CALL dbms.listConfig()",
    ],
)
def test_a_read_only_query_may_look_at_the_server(cypher):
    assert len(query(cypher))


def test_a_mistake_is_placed_in_the_query_as_written():
    with pytest.raises(TopicwalkError, match=r'line 1, column 10\)\s+"MATCH \(n RETURN n"'):
        query("MATCH (n RETURN n")
