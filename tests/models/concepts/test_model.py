"""The formulas, against cases worked out by hand or by a slow method."""

from itertools import combinations

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from topicwalk.evaluation.short_text_baselines import esa, naive_bayes, word_bags
from topicwalk.inference.conceptualize import describe
from topicwalk.loaders.concepts.relations import RELATIONS
from topicwalk.models.concepts import paper
from topicwalk.models.concepts.analysis import analyse
from topicwalk.models.concepts.building import build_model
from topicwalk.models.concepts.classifier import classify
from topicwalk.models.concepts.cliques import MOST_STEPS, cosine, maximal_cliques
from topicwalk.models.concepts.clusters import cluster, name_clusters
from topicwalk.models.concepts.theme_space import Space
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.threads import use_threads

INSTANCES = {
    "apple": {"fruit": 4, "company": 3},
    "microsoft": {"company": 12, "vendor": 5},
    "pear": {"fruit": 6},
    "new york": {"city": 8, "state": 6},
    "york": {"duchy": 1},
    "population": {"datum": 2},
    "survey": {"datum": 5},
    "violin": {"instrument": 9000},
    "it": {"industry": 7},
    # Each pair shares a concept, and all three share none.
    "rock": {"a": 1, "b": 1},
    "paper": {"b": 1, "c": 1},
    "scissors": {"a": 1, "c": 1},
}
ATTRIBUTES = {"population": {"city": 3, "country": 4}}


def table(instances, attributes=None):
    rows = [
        {"concept": concept, "term": term, "attribute": attribute, "count": count}
        for attribute, terms in ((False, instances), (True, attributes or {}))
        for term, concepts in terms.items()
        for concept, count in concepts.items()
    ]
    return pa.Table.from_pylist(rows, RELATIONS)


@pytest.fixture(scope="module")
def model():
    return build_model([table(INSTANCES, ATTRIBUTES)], Space())


def result(model, text, top=400, **options):
    columns = describe(model, analyse(model, [text], top, **options), top)
    [terms], [cliques], [concepts] = columns.values()
    roles = {term["term"]: term["role"] for term in terms}
    return roles, cliques, {c["concept"]: c["weight"] for c in concepts}


def vectors(matrix):
    rows, columns = np.nonzero(matrix)
    offsets = np.searchsorted(rows, np.arange(len(matrix) + 1))
    return Rows(offsets, columns.astype(np.int32), np.float32(matrix)[rows, columns])


def dense(found, width):
    matrix = np.zeros((len(found.offsets) - 1, width))
    end = found.offsets[-1]
    rows = np.repeat(np.arange(len(matrix)), np.diff(found.offsets))
    matrix[rows, found.columns[:end]] = found.values[:end]
    return matrix


def test_terms_are_the_longest_matches_each_once(model):
    roles, _, _ = result(model, "It is New York, not York. New-York!")
    assert list(roles) == ["new york", "york"]
    assert list(result(model, "jobs in IT")[0]) == ["it"]


def test_cosine(model):
    apple, microsoft = analyse(model, ["apple microsoft"], 1).cliques.rows
    assert cosine(model.counts, apple, microsoft) == pytest.approx(3 * 12 / (5 * 13))


@pytest.mark.parametrize(
    ("text", "cliques", "features"),
    [
        ("apple and microsoft", [["apple", "microsoft"]], {"company": 3 + 12}),
        ("apple and pear", [["apple", "pear"]], {"fruit": 4 + 6}),
        ("pear, microsoft", [["pear"], ["microsoft"]], {"fruit": 6, "company": 12, "vendor": 5}),
        (
            "pear apple microsoft",
            [["apple", "microsoft"], ["pear", "apple"]],
            {"fruit": 10, "company": 15},
        ),
        ("population of new york", [["population", "new york"]], {"city": 3 + 8}),
        ("rock paper scissors", [["rock", "paper", "scissors"]], {}),
        ("nothing known", [], {}),
        ("", [], {}),
    ],
)
def test_the_papers_estimate(model, text, cliques, features):
    _, found, weights = result(model, text, paper=True)
    assert sorted(found) == sorted(cliques)
    total = sum(features.values())
    assert weights == pytest.approx({name: count / total for name, count in features.items()})
    assert list(weights.values()) == sorted(weights.values(), reverse=True)


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("population of new york", "attribute"),  # cosine 0.48
        ("population", "instance"),  # An attribute never stands alone.
        ("population survey of new york", "instance"),  # cosine 1 with the survey
    ],
)
def test_the_stronger_relation_decides_the_role(model, text, role):
    roles, cliques, _ = result(model, text, paper=True)
    assert roles["population"] == role
    assert (["population", "new york"] in cliques) == (role == "attribute")


def test_by_default_a_frequent_term_does_not_drown_the_others(model):
    assert result(model, "violin and pear")[2] == pytest.approx({"instrument": 0.5, "fruit": 0.5})


def test_by_default_a_clique_without_a_common_concept_keeps_the_most_shared(model):
    assert result(model, "rock paper scissors")[2] == pytest.approx(dict.fromkeys("abc", 1 / 3))


def test_sources_weigh_alike_by_default_and_by_count_in_the_paper():
    sources = [table({"jaguar": {"car": 900}}), table({"Jaguar": {"cat": 100}})]
    model = build_model(sources, Space())
    assert result(model, "jaguar")[2] == pytest.approx({"car": 0.5, "cat": 0.5})
    assert result(model, "jaguar", paper=True)[2] == pytest.approx({"car": 0.9, "cat": 0.1})


def test_top_cuts_off_without_changing_weights(model):
    assert result(model, "microsoft", top=1)[2] == pytest.approx({"company": 12 / 17})


def neighbours_of(size, edges):
    near = [sum(1 << j for j in range(size) if {(i, j), (j, i)} & edges) for i in range(size)]
    return np.array(near, np.int64)


@given(st.sets(st.sampled_from(list(combinations(range(8), 2)))))
def test_cliques_match_exhaustive_search(edges):
    subsets = [s for size in range(1, 9) for s in combinations(range(8), size)]
    complete = [set(s) for s in subsets if edges.issuperset(combinations(s, 2))]
    maximal = [sum(1 << i for i in s) for s in complete if not any(s < t for t in complete)]
    assert sorted(maximal_cliques(neighbours_of(8, edges))) == sorted(maximal)


def test_work_is_bounded_on_the_graph_with_most_cliques():
    edges = {(i, j) for i, j in combinations(range(30), 2) if i // 3 != j // 3}  # 59,049 cliques
    found = maximal_cliques(neighbours_of(30, edges))
    assert len(set(found)) == len(found) <= MOST_STEPS + 30
    assert np.bitwise_or.reduce(found) == 2**30 - 1
    assert all((clique >> 3 * part & 7).bit_count() == 1 for clique in found for part in range(10))


def test_a_long_text_keeps_every_term():
    names = [f"term{number:03}" for number in range(200)]
    model = build_model([table({name: {"thing": 1} for name in names})], Space())
    roles, cliques, weights = result(model, " ".join(names))
    assert list(roles) == names == [name for clique in cliques for name in clique]
    assert weights == {"thing": 1}


def test_the_fitted_prior_maximises_the_likelihood():
    random = np.random.default_rng(0)
    counts = random.multinomial(30, random.dirichlet([2, 0.5, 0.2], 300))

    def loss(logs):
        return -stats.dirichlet_multinomial.logpmf(counts, np.exp(logs), 30).sum()

    best = np.exp(optimize.minimize(loss, np.zeros(3)).x)
    assert paper.fit_prior(vectors(counts), 4) == pytest.approx([*best, 0], rel=2e-3)


def test_the_prior_shifts_and_floors_the_estimate():
    features = vectors(np.array([[2, 0.25, 0, 4], [0, 0, 0, 0]]))
    found = paper.estimate(features, np.array([1.5, 0.5, 3, 0.5]), 10)
    assert dense(found, 4) == pytest.approx(np.array([[2.5, 0, 2, 3.5], [0, 0, 0, 0]]) / 8)


@pytest.mark.parametrize("formula", [False, True])
def test_threads_do_not_change_results(model, formula):
    random = np.random.default_rng(0)
    texts = [" ".join(random.choice(list(INSTANCES), n)) for n in random.integers(0, 6, 100)]
    results = []
    for threads in (1, 2):
        with use_threads(threads):
            results.append(describe(model, analyse(model, texts, 5, paper=formula, adapt=True), 5))
    assert results[0] == results[1]


@pytest.mark.parametrize("formula", [False, True])
@pytest.mark.parametrize("texts", [[], ["", "of the"], ["unknown", "unknown"]])
def test_texts_without_evidence(model, texts, formula):
    found = analyse(model, texts, 5, paper=formula, adapt=True)
    assert list(describe(model, found, 5).values()) == [[[]] * len(texts)] * 3
    assert cluster(found.concepts.matrix(), 2).tolist() == [-1] * len(texts)
    assert (
        name_clusters(
            found.concepts.matrix(), cluster(found.concepts.matrix(), 2), model.concept_names
        )
        == []
    )


def test_naive_bayes():
    model = build_model([table({"apple": {"fruit": 3, "firm": 1}, "pear": {"fruit": 4}})], Space())
    found = naive_bayes(model, ["apple and pear"])
    assert model.concept_names.take(found.indices) == ["fruit", "firm"]
    fruit, firm = 7 * (4 / 9) * (5 / 9), 1 * (2 / 3) * (1 / 3)
    assert found.data[1] / found.data[0] == pytest.approx(firm / fruit)


def test_esa_adds_up_the_articles_of_words():
    pages = word_bags(["violin music", "piano music", "football"])
    found = esa(word_bags(["violin", "music", "unknown"]), pages).toarray()
    assert (found > 0).tolist() == [[True, False, False], [True, True, False], [False] * 3]
    assert found[0, 0] / found[1, 0] == pytest.approx(np.log(4) / np.log(2))


def test_clusters_are_found_numbered_by_size_and_named(model):
    texts = ["pear", "violin", "", "apple and pear", "pear", "violin"]
    found = analyse(model, texts, 400).concepts.matrix()
    clusters = cluster(found, 2)
    assert clusters.tolist() == [0, 1, -1, 0, 0, 1]
    assert name_clusters(found, clusters, model.concept_names) == ["fruit", "instrument"]
    assert cluster(found, 50).tolist() == clusters.tolist()


def test_the_classifier_generalises_through_concepts(model):
    texts = ["pear", "microsoft", "apple and pear", "apple and microsoft", ""]
    labels, chances = classify(analyse(model, texts, 400).concepts.matrix(), ["food", "business"])
    assert labels.tolist() == ["food", "business", None]
    assert (chances[:2] > 0.5).all()
