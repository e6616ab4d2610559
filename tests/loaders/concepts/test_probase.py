import gzip

import pytest

from topicwalk.api.concepts import concepts, load_probase
from topicwalk.errors import InputError, NotFoundError
from topicwalk.loaders.concepts import probase, relations
from topicwalk.loaders.concepts.probase_rows import read_relations

CLEAN = "fruit\tapple\t6315\ncompany\tapple\t40\ncafé\tjoe, inc\t1\n"
ROWS = [("fruit", "apple", 6315), ("company", "apple", 40), ("café", "joe, inc", 1)]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="pairs.tsv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def read(path, encoding=None):
    rows = [row for batch in read_relations(path, False, encoding) for row in batch.to_pylist()]
    return [(row["concept"], row["term"], row["count"]) for row in rows]


def pairs(graph, kind="INSTANCE_OF"):
    rows = graph.read(f"MATCH (t:Term)-[r:{kind}]->(c:Concept) RETURN c.name, t.text, r.count")
    return sorted(map(tuple, rows))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\t\n\n\t\t\n"),
        CLEAN.replace("\t", "; "),
        CLEAN + "Total\t\t6356\n",
        CLEAN.replace("6315", "6,315").replace("40", "40.0"),
        CLEAN.replace("6315", "6.315E+03"),
        "concept\tinstance\tcount\tnote\n" + CLEAN.replace("\n", "\tseen\n"),
        f"My export\n\nConcept\tInstance\tCount\n{CLEAN}Concept\tInstance\tCount\n",
        'fruit,apple,6315\n"company","apple","40"\ncafé,"joe, inc",1\n',
        ',entity,concept,frequency\n0,apple,fruit,6315\n1,apple,company,40\n2,"joe, inc",café,1\n',
    ],
)
def test_files_as_people_save_them(saved, content):
    assert read(saved(content)) == ROWS


def test_compression_encodings_and_bare_quotation_marks(saved):
    assert read(saved(gzip.compress(CLEAN.encode()), "pairs.txt.gz")) == ROWS
    assert read(saved(CLEAN.encode("cp1252")), "cp1252") == ROWS
    assert read(saved('size\t"5 disk\t2\nsize\t3" disk\t1\n"a\tb"\t1\n')) == [
        ("size", '"5 disk', 2),
        ("size", '3" disk', 1),
        ('"a', 'b"', 1),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("fruit\tpear", "found 2 cells"),
        ("fruit\tpear\t1\t2", "found 4 cells"),
        ("fruit\t \t1", "empty"),
        ("fruit\tpear\tmany", "whole number"),
        ("fruit\tpear\t-1", "whole number"),
        ("fruit\tpear\t0", "whole number"),
        ("fruit\tpear\t1.200", "whole number"),
        ("fruit\tpear\t" + "9" * 5000, "whole number"),
        ("fruit\t" + "x" * 20_000 + "\t1", "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_row_is_named_by_line(saved, row, cause):
    for content, line in ((f"{CLEAN}\n{row}\n", 5), (f"{row}\n{CLEAN}", 1)):
        with pytest.raises(InputError, match=rf"pairs.tsv, line {line}: .*{cause}"):
            read(saved(content))


def test_loads_add_up_and_repeat_harmlessly(graph, saved):
    with pytest.raises(NotFoundError, match="load probase"):
        concepts("apple")
    graph.write("CREATE (:Term {text: 'apple'})-[:LIKES]->(:Concept {name: 'theirs'}), (:Concept)")
    for _ in range(2):
        assert load_probase(saved(CLEAN)).kept[0] == 3
        assert pairs(graph) == sorted(ROWS)
    assert concepts("apple").concepts[0][0]["concept"] == "fruit"

    more = saved("Company\tAPPLE\t9000\ncompany\tapple\t1\n", "more.tsv")
    load_probase([more, more], saved("city\tpopulation\t7\n", "attributes.tsv"))
    assert pairs(graph) == sorted([ROWS[0], ROWS[2], ("company", "apple", 9001)])
    assert pairs(graph, "ATTRIBUTE_OF") == [("city", "population", 7)]
    assert concepts("apple").concepts[0][0]["concept"] == "company"

    load_probase(more, replace=True)
    assert pairs(graph) == [("company", "apple", 9001)]
    assert graph.value("MATCH (n:Term|Concept) RETURN count(n)") == 2 + 3


def test_pruning(graph, saved, monkeypatch):
    path = saved(CLEAN)
    load_probase(path, min_count=41)
    assert pairs(graph) == ROWS[:1]
    load_probase(path, max_concepts=1, replace=True)
    assert pairs(graph) == [ROWS[2], ROWS[0]]
    monkeypatch.setattr(probase, "MOST_PAIRS", 2)
    assert load_probase(path, replace=True).min_count[0] == 40
    assert pairs(graph) == [ROWS[1], ROWS[0]]


def test_a_failed_load_loses_nothing(graph, saved, monkeypatch):
    path = saved(CLEAN)
    load_probase(path)
    for bad in ("fruit\tpear\t1\nbroken\n", ""):
        with pytest.raises(InputError):
            load_probase(saved(bad, "bad.tsv"), replace=True)
        assert pairs(graph) == sorted(ROWS)

    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(relations, "_by_term", interrupt)
        load_probase(saved("tree\toak\t1\n", "more.tsv"))
    load_probase(path)
    assert pairs(graph) == sorted(ROWS)
    assert graph.value("MATCH (c:Concept) RETURN count(c)") == 3
