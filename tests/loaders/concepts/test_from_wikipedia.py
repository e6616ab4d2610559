"""Concepts over the sample encyclopedia, from the graph to the command line."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pandas as pd
import pytest

import topicwalk
from topicwalk import sample
from topicwalk.api.concepts import (
    classify,
    concepts,
    evaluate_concepts,
    explain_concepts,
)
from topicwalk.errors import InputError
from topicwalk.graph_schema.arrays import current_digest, delete_arrays
from topicwalk.inference.compile_concepts import concept_model
from topicwalk.inference.conceptualize import document_concepts
from topicwalk.store.concepts import MODEL
from topicwalk.store.corpora import Choices
from topicwalk.text.documents import Document

# No two of these share a content word.
LABELLED = pd.DataFrame(
    [
        ("Messi scores for Real Madrid", "sport"),
        ("Arsenal goalkeeper saves a penalty", "sport"),
        ("Chelsea win the Premier League", "sport"),
        ("Maradona lifts the World Cup", "sport"),
        ("NASA launches a rocket", "space"),
        ("Spacecraft reaches Jupiter", "space"),
        ("Hubble telescope pictures Saturn", "space"),
        ("Astronaut to orbit the Moon", "space"),
    ],
    columns=["text", "label"],
)


@pytest.fixture(scope="module")
def base(home):
    with topicwalk.connect(home=home) as graph:
        graph.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")
        topicwalk.load_wikipedia(sample.ENCYCLOPEDIA)
        concept_model(graph)
        yield graph


def names(text, **options):
    return [found["concept"] for found in concepts(text, **options).concepts[0]]


def counts(graph):
    relationships = graph.read("MATCH ()-[r]->() RETURN type(r), count(*)")
    return dict(map(tuple, relationships)), graph.value("MATCH (n) RETURN count(n)")


@pytest.mark.parametrize("paper", [False, True])
def test_the_papers_examples(base, paper):
    firms = names("apple and microsoft", paper=paper, top=400)
    assert firms[0] == "company"
    assert not any("fruit" in name for name in firms)
    assert "fruit" in names("apple and pear", paper=paper, top=3)
    assert "company" not in names("apple and pear", paper=paper, top=400)
    assert concepts("population density of new york", paper=paper).terms[0] == [
        {"term": "population density", "role": "attribute"},
        {"term": "new york", "role": "instance"},
    ]
    assert {"planet", "software company"} <= set(names("saturn and microsoft", paper=paper, top=20))


def test_reasons(base):
    terms, cliques, found = explain_concepts("Apple, Microsoft and Saturn", top=20)
    assert [related["term"] for related in terms["related to"][0]] == ["microsoft"]
    assert sorted(cliques.clique) == [["apple", "microsoft"], ["saturn"]]
    why = dict(zip(found.concept, found.why, strict=True))
    assert why["company"].startswith("shared by apple + microsoft")
    assert why["planet"].startswith("from saturn")


def test_cypher_goes_from_concepts_to_entities(base):
    fruit = base.value(
        "MATCH (:Concept {name: 'fruit'})<-[:IS_A]-(e:Entity) RETURN collect(e.title)"
    )
    assert {"Apple", "Pear"} <= set(fruit)
    assert "Apple Inc." not in fruit
    senses = base.value("MATCH (:Term {text: 'apple'})-[:DENOTES]->(e) RETURN collect(e.title)")
    assert sorted(senses) == ["Apple", "Apple Inc."]


def test_two_commands_compile_once_and_alike(base):
    before, digest = counts(base), current_digest(base, MODEL)
    delete_arrays(base, MODEL)  # This is what a killed command leaves.
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(concept_model, [base, base]))
    assert (counts(base), current_digest(base, MODEL)) == (before, digest)


def test_clusters_need_no_common_words(base):
    rows = concepts(LABELLED, clusters=2)
    assert rows.groupby(LABELLED.label).cluster.nunique().tolist() == [1, 1]
    assert "Chelsea" in rows.cluster_label[0]


def test_a_new_word_takes_its_meaning_from_the_corpus(base):
    texts = [*LABELLED.text, "Artemis rocket launch", "Artemis", "Zzyzx"]
    assert concepts(texts, adapt=False).concepts[9] == []
    adapted = [[c["concept"] for c in found] for found in concepts(texts).concepts]
    assert adapted[9][0] in adapted[8]
    assert adapted[10] == []


def test_classify(base):
    rows = classify(["Liverpool sign a striker", "A probe lands on Mars", ""], LABELLED)
    assert rows.label[:2].tolist() == ["sport", "space"]
    assert pd.isna(rows.label[2])
    with pytest.raises(InputError, match="--label-column"):
        classify(["Mars"], LABELLED.rename(columns={"label": "desk"}))


def test_the_comparison(base):
    scores = evaluate_concepts(LABELLED, trials=2).set_index("method")
    assert {"LDA, long texts", "ESA", "naive Bayes", "G+D, paper, adapted"} < set(scores.index)
    assert scores.nmi["topicwalk"] == pytest.approx(1)
    assert scores.nmi["TF-IDF"] < 0.7


def test_a_corpus_gets_the_concepts_of_each_document_alone(base):
    texts = ["apple and pear", "", *LABELLED.text]
    topicwalk.load_documents(pd.DataFrame({"id": range(10), "text": texts}), "notes")
    model = concept_model(base)
    concepts(corpus="notes", top=3, paper=True)
    concepts(corpus="notes", clusters=2)
    stored = base.read(
        """
        MATCH (d:Document) RETURN d.concepts, d.concept_weights,
            [(d)-[r:HAS_CONCEPT]->(c:Concept) | [c.name, r.weight]] ORDER BY d.id
        """
    )
    for text, (listed, weights, linked) in zip(texts, stored, strict=True):
        [alone] = document_concepts(model, [Document("", None, text)], Choices())
        expected = [[found["concept"], found["weight"]] for found in alone]
        assert [*map(list, zip(listed, weights, strict=True))] == expected
        assert sorted(linked) == sorted(expected)
    assert stored[0][0] and stored[1][0] == []


def test_the_command_line(base, cli, tmp_path):
    assert "shared by apple + pear" in cli("concepts", "apple and pear").stdout
    path = tmp_path / "texts.txt"
    path.write_text("apple and microsoft\nMars\n?!\n")
    done = cli("concepts", "--file", path, "--clusters", 2, "--top", 1, "--format", "jsonl")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert list(rows[0]) == ["id", "terms", "cliques", "concepts", "cluster"]
    assert rows[0]["cliques"] == [["apple", "microsoft"]]
    assert [found["concept"] for found in rows[0]["concepts"]] == ["company"]
    assert [row["cluster"] for row in rows] in ([0, 1, None], [1, 0, None])
    assert "Apple and Microsoft" in done.stderr


def test_fit_and_clusters_are_one_model_that_can_be_edited(base):
    topicwalk.load_documents(LABELLED, "headlines")
    topics = topicwalk.fit("headlines", topics=2)
    main = topicwalk.documents("headlines", of=LABELLED).topics.map(lambda own: own[0]["label"])
    assert main.tolist() == concepts(LABELLED, clusters=2).cluster_label.tolist()
    assert topicwalk.infer("NASA plans a telescope", "headlines").topics[0][0]["label"] == main[7]
    assert topics.set_index("label").theme_label[main[0]] in ("Club", "Football")
    topicwalk.merge_topics(1, 2, corpus="headlines")
    parts = topicwalk.split_topic(1, corpus="headlines")
    assert set(parts.label) == set(topics.label)
    assert topicwalk.fit("headlines", update=True).label.tolist() == parts.label.tolist()
    topicwalk.remove("headlines")


def test_texts_without_words_have_no_cluster(base):
    assert concepts(["?!", "the"], clusters=2).cluster.isna().all()


def test_jargon_that_the_base_lacks_is_clustered_too(base):
    texts = [
        f"{a} {b}"
        for pool in ("zorp blick frum", "quax drelm vosk")
        for a, b in combinations(pool.split(), 2)
    ]
    assert concepts(texts, clusters=2).cluster.tolist() in ([0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 0, 0])


def test_a_headline_gets_its_subject_and_no_other_sense(base):
    found = names("Farmers harvest apples and pears from the orchard")
    assert "fruit" in found[:3]
    assert not {"company", "planet"} & set(found)


def test_probase_joins_wikipedia(base, cli, tmp_path):
    path = tmp_path / "probase.txt"
    path.write_text("fruit\tquince\t9\ngas giant\tsaturn\t5\n")
    cli("load", "probase", path)
    assert concepts("quince and pear").cliques[0] == [["quince", "pear"]]
    assert {"gas giant", "planet"} <= set(names("saturn"))
    through = "MATCH (:Concept {name: 'gas giant'})<-[{source: 'probase'}]-()-[:DENOTES]->(e)"
    assert base.value(f"{through} RETURN e.title") == "Saturn"


@pytest.mark.parametrize("kind", ["moon", "crater"])
def test_a_base_of_two_articles_replaces_the_old_concepts(base, tmp_path, kind):
    header = sample.ENCYCLOPEDIA.read_text("utf-8").partition("<page>")[0]
    pages = "".join(
        f"<page><title>{title}</title><ns>0</ns><id>{number}</id><revision><text>"
        f"'''{title}''' is far away. [[Category:{kind.title()}s]]</text></revision></page>\n"
        for number, title in enumerate(["Io", "Titan"], 1)
    )
    (tmp_path / "dump.xml").write_text(f"{header}{pages}</mediawiki>\n", "utf-8")
    topicwalk.load_wikipedia(tmp_path / "dump.xml", yes=True)
    assert names("io and titan") == [kind]
    assert base.value("MATCH (t:Term {text: 'microsoft'}) RETURN t") is None
