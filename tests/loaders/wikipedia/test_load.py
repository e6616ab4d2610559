import bz2
import json

import pytest
from loaders.wikipedia.dumps import PAGES, edges, export, nodes, save, senses, snapshot, wipe

from topicwalk.api.wikipedia import load_wikipedia
from topicwalk.errors import InputError
from topicwalk.graph_schema.base import Source, has_base
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.wikipedia import files, first_pass, writing
from topicwalk.numeric.keys import short_keys
from topicwalk.store.subgraph import load_lexicon
from topicwalk.text import bags
from topicwalk.text.names import find_names, name_keys
from topicwalk.text.tokens import tokenize


@pytest.fixture
def dump(tmp_path):
    return save(tmp_path, "pages.xml.bz2", bz2.compress(export()))


def counts(bag):
    unpacked = bags.unpack([bag])
    return dict(zip(unpacked.columns, unpacked.values, strict=True))


def is_known(graph, name):
    found = find_names(load_lexicon(graph).name_index, tokenize([name]))
    return found.keys.tolist() == name_keys([name]).tolist()


def test_the_graph(graph, dump):
    assert load_wikipedia(dump).root[0] == "Articles"
    categories = {
        title: (node.get("depth"), node["size"], node["maintenance"])
        for title, node in nodes(graph, "Category:TwCategory").items()
    }
    assert categories == {
        "Contents": (None, 0, False),
        "Articles": (0, 0, False),
        "Food": (1, 0, False),
        "Fruit": (2, 2, False),
        "Companies": (1, 1, False),
        "Island": (None, 1, False),
        "Company stubs": (None, 1, True),
        "Watched": (None, 1, True),
        "Wikipedia maintenance": (None, 0, True),
    }
    parents = edges(graph, "SUBCATEGORY_OF")
    assert {("Food", "Fruit"), ("Fruit", "Food")} <= parents and ("Food", "Food") not in parents

    entities = nodes(graph, "Entity:TwEntity")
    assert set(entities) == {"Apple", "Pear", "Apple Inc.", "National Health Service"}
    fruit, firm, service = (entities[t] for t in ("Apple", "Apple Inc.", "National Health Service"))
    assert firm["url"] == "https://wiki.example/wiki/Apple_Inc."
    assert firm["summary"] == "Apple Inc. is a company in Cupertino Town."
    assert (firm["infobox"], firm["infobox_keys"]) == ("company", ["name", "founded"])
    assert fruit["proper"] < 0.3 and firm["proper"] > 0.9 and fruit["inlinks"] == 2
    assert not {"words", "names", "load"} & firm.keys()  # Browser would show them as gibberish.
    pages = nodes(graph, "TwPage")
    firm, service = firm | pages["Apple Inc."], pages["National Health Service"]
    apple, gazette = short_keys(tokenize(["apple gazette"]).keys)
    assert counts(firm["words"])[apple] == 3 and gazette not in counts(firm["words"])
    assert sum(counts(firm["words"]).values()) == firm["length"]
    assert counts(service["names"])[short_keys(name_keys(["NHS"]))[0]] == 2

    assert senses(graph, "apple") == {
        "Apple": (2, Source.TITLE | Source.ANCHOR),
        "Apple Inc.": (3, Source.ANCHOR | Source.SHORT_TITLE | Source.DISAMBIGUATION),
    }
    assert senses(graph, "apple computer") == {"Apple Inc.": (1, Source.REDIRECT)}
    assert senses(graph, "nhs") == {"National Health Service": (1, Source.LEAD)}
    assert senses(graph, "pears") == {"Pear": (1, Source.INFLECTION)}
    names = nodes(graph, "Name:TwName", "text")
    assert [names["apple"][n] for n in ("lower", "capital", "upper", "pages")] == [3, 2, 0, 4]
    assert names["apple"]["ambiguous"] and names["nhs"]["upper"] == 2
    assert names["cupertino town"]["dangling"] == 1 and is_known(graph, "Cupertino Town")
    assert not {"loop a", "national health services"} & set(names)

    lexicon = load_lexicon(graph)
    at = lexicon.word_keys.searchsorted(tokenize(["apple"]).keys[0])
    assert (lexicon.word_pages[at], lexicon.word_lower[at], lexicon.word_capital[at]) == (4, 3, 2)
    assert lexicon.articles == 4


def test_loading_again_writes_nothing_and_keeps_a_chosen_root(graph, dump, monkeypatch):
    load_wikipedia(dump)
    assert load_wikipedia(dump, root="Category:food").root[0] == "Food"
    assert "depth" not in nodes(graph, "Category")["Articles"]
    monkeypatch.delattr(Graph, "transaction")
    assert load_wikipedia(dump, dump).root[0] == "Food"
    assert load_wikipedia(dump, root="Food").root[0] == "Food"


def test_namespace_names_come_from_the_header(graph, tmp_path):
    pages = {"Birne": "[[Kategorie:Obst]]", "Kategorie:Obst": "[[kategorie:Sachen]]"}
    path = save(tmp_path, "de.xml", export(pages, category="Kategorie"))
    assert load_wikipedia(path).root[0] == "Sachen"
    assert edges(graph, "IN_CATEGORY") == {("Birne", "Obst")}


def test_a_page_beyond_the_limits_loses_only_its_text(graph, tmp_path, capsys):
    pages = {"Deep": "{{a|" * 500 + "}}" * 500, "Long": f"[[Category:{'x' * 20_000}]] Fine."}
    assert load_wikipedia(save(tmp_path, "deep.xml", export(pages))).root[0] is None
    assert "'Deep' is left out: its wikitext nests" in capsys.readouterr().err
    assert {t: e["summary"] for t, e in nodes(graph, "Entity").items()} == {
        "Deep": "",
        "Long": "Fine.",
    }


def test_shards_and_streams_in_processes_give_the_same_base(graph, dump, tmp_path, monkeypatch):
    def content():
        graph.write("MATCH (n) REMOVE n.load, n.dump")
        return snapshot(graph)

    load_wikipedia(dump, threads=1)
    expected = content()
    wipe(graph)
    items = list(PAGES.items())
    streams = b"".join(map(bz2.compress, export(dict(items[:7])).splitlines(keepends=True)))
    monkeypatch.setattr(files, "BLOCK_BYTES", 700)
    monkeypatch.setattr(first_pass, "_WORTH_PROCESSES", 0)
    load_wikipedia(
        save(tmp_path, "a-multistream.xml.bz2", streams),
        save(tmp_path, "a-multistream-index.txt.bz2", bz2.compress(b"600:1:Apple\n")),
        save(tmp_path, "b.xml", export(dict(items[7:]))),
        threads=2,
    )
    assert content() == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.xml", export()[:-30], "cut short"),
        ("cut.xml.bz2", bz2.compress(export())[:-30], "cut short"),
        ("bad.xml", export().replace(b"Pear</title>", b"Pear</titel>"), "line 8: bad XML"),
        ("bare.xml", export().replace(b"<ns>0</ns>", b""), "line 3: the page needs"),
        ("empty.xml", export({}), "no articles"),
        ("news.csv", b"id,text\n1,hello\n", "no MediaWiki XML export"),
    ],
    ids=range(6),
)
def test_a_bad_file_changes_nothing(graph, dump, tmp_path, name, content, message):
    load_wikipedia(dump)
    before = snapshot(graph)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        load_wikipedia(save(tmp_path, name, content))
    assert snapshot(graph) == before


@pytest.mark.parametrize("transactions", [2, 4, 6, 9])
def test_an_interrupted_load_resumes(graph, dump, monkeypatch, transactions):
    monkeypatch.setattr(writing, "_RANGE", 5)
    load_wikipedia(dump, threads=1)
    expected = snapshot(graph)
    wipe(graph)
    commit, remaining = Graph.transaction, iter(range(transactions))

    def interrupted(self, work):
        if next(remaining, None) is None:
            raise KeyboardInterrupt
        return commit(self, work)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Graph, "transaction", interrupted)
        load_wikipedia(dump, threads=1)
    assert not has_base(graph)
    monkeypatch.delattr(first_pass, "_run")  # The pages are not read again.
    load_wikipedia(dump)
    assert snapshot(graph) == expected
    assert not any((graph.home / "wikipedia").iterdir())


NEWER = {t: text for t, text in PAGES.items() if t not in ("Pear", "National Health Service")} | {
    "Apple": "An apple grows on a [[tree]]. [[Category:Food]]",
    "Apple Inc.": "Apple Inc. is a firm. [[Category:Companies]]",
    "Tree": "A tree is a plant.",
    "Category:Fruit": "",
}


def test_an_update_equals_a_new_load(graph, dump, tmp_path):
    newer = save(tmp_path, "newer.xml", export(NEWER))
    load_wikipedia(newer)
    expected = snapshot(graph)
    load_wikipedia(dump)
    load_wikipedia(newer)
    assert snapshot(graph) == expected


def test_an_update_keeps_results_and_what_users_added(graph, dump, tmp_path):
    load_wikipedia(dump)
    graph.write(
        """
        MATCH (pear:TwEntity {title: 'Pear'}), (island:TwCategory {title: 'Island'}),
            (apple:TwName {text: 'apple'})-[r]->(:TwEntity {title: 'Apple Inc.'})
        SET r.sources = r.sources + $user, r.count = 50
        CREATE (:Document:TwDocument {corpus: 'news', id: '1'})-[:KEY_ENTITY]->(pear),
            (:Entity {title: 'Of another tool'}),
            (own:Entity:TwEntity {title: 'Acme', user: true})-[:IN_CATEGORY]->(island),
            (:Name:TwName {key: $key, text: 'acme tools'})-[:REFERS_TO {sources: $user}]->(own)
        """,
        user=int(Source.USER),
        key=int(name_keys(["acme tools"])[0]),
    )
    load_wikipedia(save(tmp_path, "newer.xml", export(NEWER)))
    kept = {"Pear", "Acme", "Of another tool"}
    assert set(nodes(graph, "Entity")) == {"Apple", "Apple Inc.", "Tree"} | kept
    assert edges(graph, "KEY_ENTITY") == {(None, "Pear")} and not senses(graph, "pear")
    assert ("Acme", "Island") in edges(graph, "IN_CATEGORY")
    assert senses(graph, "apple")["Apple Inc."] == (
        50,
        Source.USER | Source.SHORT_TITLE | Source.DISAMBIGUATION,
    )
    assert is_known(graph, "Acme Tools") and not is_known(graph, "NHS")


def test_only_the_part_that_a_corpus_needs(graph, dump):
    graph.write(
        "CREATE (:TwCorpus {name: 'news'}), (:TwDocument {corpus: 'news', id: '1', text: 'Pears!'})"
    )
    load_wikipedia(dump, only_for="news")
    assert set(nodes(graph, "Entity")) == {"Pear"}
    assert set(nodes(graph, "Category")) == {"Fruit", "Food", "Articles", "Contents"}
    assert is_known(graph, "pears") and not is_known(graph, "NHS")
    graph.write("CREATE (:TwDocument {corpus: 'news', id: '2', title: 'Apple'})")
    assert load_wikipedia(dump, only_for="news").entities[0] == 3
    assert load_wikipedia(dump).entities[0] == 4


def test_the_command(graph, dump, cli):
    assert json.loads(cli("load", "wikipedia", dump, "--format", "jsonl").stdout)["entities"] == 4
    assert (
        "gone.xml: there is no such file" in cli("load", "wikipedia", "gone.xml", fails=True).stderr
    )
    with pytest.raises(InputError, match="no category 'Nowhere'"):
        load_wikipedia(dump, root="Nowhere")
