"""Comparisons count rightly, and mark what chance could explain."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import fisher_exact

import topicwalk
from topicwalk import sample
from topicwalk.errors import InputError, NotFoundError
from topicwalk.numeric.chance import beyond_chance, p_values

NEWS = pd.read_json(sample.NEWS, lines=True)


def test_p_values_are_those_of_fishers_test():
    [p] = p_values(np.array([3]), np.array([12]), (500, 500))
    assert p == pytest.approx(fisher_exact([[3, 497], [12, 488]]).pvalue)


def test_chance_alone_is_not_marked_and_a_real_rise_is():
    rng = np.random.default_rng(0)
    before, now = rng.poisson(20, (2, 200))
    before[:2], now[:2] = (0, 20), (6, 70)
    marked = beyond_chance(p_values(before, now, (4000, 4000)))
    assert np.flatnonzero(marked).tolist() == [1]


def test_groups_are_compared_by_topics_and_entities(fitted):
    rows = topicwalk.compare("section=space", "Section=Football")
    topics, nasa = rows[rows.kind == "topic"], rows.set_index("label").loc["NASA"]
    sizes = NEWS.section.value_counts()
    assert (topics.documents_a.sum(), topics.documents_b.sum()) == (sizes.space, sizes.football)
    assert topics.beyond_chance.tolist() == [True] * 2 + [False] * 4
    space = topicwalk.documents(entity="NASA", where={"section": "space"})
    assert (nasa.documents_a, nasa.documents_b) == (len(space), 0)
    assert nasa.change == pytest.approx(-len(space) / sizes.space, abs=1e-4)


def test_a_few_articles_make_no_riser(fitted):
    rows = topicwalk.compare("2025-01..2025-02", "2025-03")
    assert rows[rows.kind == "topic"].documents_a.sum() == (NEWS.date < "2025-03").sum()
    assert not rows.beyond_chance.any()
    assert not topicwalk.trends(during="2025-03").beyond_chance.any()


def test_groups_that_do_not_exist_are_refused(fitted):
    with pytest.raises(InputError, match="no period or group"):
        topicwalk.compare("spring", "2025")
    with pytest.raises(NotFoundError, match="1999"):
        topicwalk.compare("1999", "2025")


def test_charts_save_as_svg_and_png(fitted, tmp_path):
    label = topicwalk.topics().label[0]
    for chart in (topicwalk.overview_chart(), topicwalk.trends_chart("month")):
        chart.save(tmp_path / "chart.svg")
        chart.save(tmp_path / "chart.png")
        assert f"1 {label}" in (tmp_path / "chart.svg").read_text("utf-8")
        assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
