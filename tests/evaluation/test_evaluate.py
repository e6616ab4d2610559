import json

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import topicwalk
from topicwalk import sample
from topicwalk.errors import InputError
from topicwalk.evaluation import metrics
from topicwalk.evaluation.answers import Marked
from topicwalk.evaluation.methods import CONFIGURATIONS, Texts, fit_method
from topicwalk.loaders.documents import read_documents
from topicwalk.store.subgraph import Subgraph


def test_precision_counts_all_labelled_documents():
    rankings, right = [["a", "b"], ["a", "b"], ["a"], ["a"]], [{"a"}, {"b"}, {"c"}, None]
    assert metrics.precision_at(1, rankings, right) == 1 / 3
    assert metrics.precision_at(2, rankings, right) == 2 / 3


def test_linking_a_name_that_the_base_lacks_is_an_error():
    marked = [[Marked(0, 4, "A"), Marked(5, 9, None), Marked(10, 14, "B"), Marked(20, 24, "C")]]
    found = [[Marked(0, 4, "A"), Marked(5, 9, "X"), Marked(10, 12, "B"), Marked(30, 34, "D")]]
    assert metrics.link_scores(found, marked, exact=True) == (1 / 2, 1 / 3)
    assert metrics.link_scores(found, marked, exact=False) == (2 / 3, 2 / 3)


def test_coherence_is_finite_for_words_that_never_meet_or_never_occur():
    counts = sparse.csr_array([[1, 2, 0, 0], [0, 0, 1, 0]])
    scores = [metrics.npmi(counts, np.array([pair])) for pair in ([0, 1], [0, 2], [0, 3])]
    assert scores == [1, -1, -1]


@pytest.mark.parametrize("method", [*CONFIGURATIONS, "lda"])
def test_every_method_predicts_with_a_proper_distribution(fitted, method):
    """Perplexities can be compared only if each model's chances sum to 1 over one vocabulary."""
    documents, subgraph = list(read_documents(sample.NEWS)), Subgraph(fitted)
    training = Texts(subgraph, documents[4:])
    seen = Texts(subgraph, [*documents[:4], *read_documents(["", "Farmers water the soil."])])
    size = len(training.vocabulary.word_keys)
    every_word = training.vocabulary.encode(seen.evidence())._replace(
        word_offsets=size * np.arange(7), words=np.tile(np.arange(size, dtype=np.int32), 6)
    )
    chances = fit_method(method, training, 4, 0, 60).word_chances(seen, every_word)
    np.testing.assert_allclose(chances.reshape(6, size).sum(axis=1), 1, atol=1e-3)


def test_topics_are_scored_against_a_column(fitted, cli):
    methods = ["--method", "default", "--method", "lda"]
    arguments = ["--column", "section", *methods, "--seeds", "2", "--format", "jsonl"]
    rows = list(
        map(json.loads, cli("evaluate", "topics", sample.NEWS, *arguments).stdout.splitlines())
    )
    assert [row["method"] for row in rows] == ["default", "lda"]
    assert rows[0]["worst_nmi"] > 0.9
    with pytest.raises(InputError, match="No document has a value in 'label'"):
        topicwalk.evaluate_topics(sample.NEWS)


def test_key_entities_are_scored_against_the_given_answers(fitted):
    rows = [
        ("NASA built the probe, and NASA sent it to Mars for NASA.", "NASA"),
        ("Microsoft sells software, and Microsoft pays Google.", "Google"),  # only its second
        ("Liverpool beat Arsenal.", "Jupiter"),  # not mentioned
        ("Farmers grow wheat for Zorblax.", "Zorblax"),  # not in the base
    ]
    texts = pd.DataFrame(rows, columns=["text", "key_entities"])
    [scores] = topicwalk.evaluate_key_entities(texts, methods=["link-and-count"], folds=2).values
    assert scores[1:].tolist() == [2 / 4, 3 / 4, 3 / 4, 3 / 4, 3 / 4, 2 / 4]


def test_comparisons_draw_their_plots_and_write_nothing(fitted, tmp_path):
    news = pd.read_json(sample.NEWS, lines=True)
    # The right answers are the articles whose titles a headline spells out.
    titles = fitted.value("MATCH (e:Entity) WHERE e.proper > 0.5 RETURN collect(e.title)")
    news["key_entities"] = [[t for t in titles if t in headline] for headline in news.title]
    nodes = fitted.value("MATCH (n) RETURN count(n)")
    quick = {"runs": 1, "sweeps": 40}
    ranks = topicwalk.evaluate_key_entities(news, topics=6, plot=tmp_path / "a.svg", **quick)
    sizes = topicwalk.evaluate_perplexity(
        news, methods=["default", "lda"], topics=[1, 6], plot=tmp_path / "b.svg", **quick
    )
    strengths = topicwalk.evaluate_strength(
        news, strengths=[1, 99], plot=tmp_path / "c.svg", **quick
    )
    assert ranks.set_index("method").loc["default", "p@2"] >= 0.8
    assert (ranks["p@5"] >= ranks["p@1"]).all()
    assert sizes.perplexity[1] < sizes.perplexity[0]
    assert strengths.perplexity.nunique() == 2
    assert all("<svg" in (tmp_path / f"{name}.svg").read_text() for name in "abc")
    assert fitted.value("MATCH (n) RETURN count(n)") == nodes
    for name, cause in (("a.doc", "must end in"), ("gone/a.png", "no such folder")):
        with pytest.raises(InputError, match=cause):
            topicwalk.evaluate_perplexity(news, plot=tmp_path / name)


def test_links_are_scored_on_marked_spans(fitted):
    marks = [{"start": 0, "end": 4, "entity": "NASA"}, {"start": 17, "end": 21, "entity": "Venus"}]
    table = topicwalk.evaluate_links(
        pd.DataFrame({"text": ["NASA will fly to Mars."], "mentions": [marks]})
    )
    assert table.precision.tolist() == [0.5, 0.5]
