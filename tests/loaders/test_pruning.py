from hypothesis import given
from hypothesis import strategies as st

import topicwalk
from topicwalk.loaders.pruning import choose_taxonomy, prune

CATEGORIES = ["Root", *"ABCDEFGH"]
some_categories = st.lists(st.sampled_from(CATEGORIES), max_size=3, unique=True)


def parents_of(view, entity):
    node = len(view.categories) + entity
    return {view.categories[parent] for parent, child in view.edges if child == node}


@given(
    memberships=st.lists(some_categories, min_size=1, max_size=12),
    above=st.fixed_dictionaries(dict.fromkeys(CATEGORIES, some_categories)),
    depth=st.integers(0, 4),
    exclude=some_categories,
)
def test_any_graph_becomes_rooted_acyclic_and_bare_of_dead_branches(
    memberships, above, depth, exclude
):
    view = prune(memberships, above | {"Root": []}, "Root", depth, exclude)
    size = len(view.categories)
    assert view.categories[0] == "Root"
    assert max(view.depths) <= depth
    assert not set(view.categories[1:]) & set(exclude)
    assert len(set(view.edges)) == len(view.edges)
    assert all(parent < child for parent, child in view.edges)
    assert {child for _, child in view.edges} == set(range(1, size + len(memberships)))
    assert {parent for parent, _ in view.edges} == set(range(size))


def test_members_of_an_unrooted_category_stay_together():
    above = {"Root": [], "Sport": ["Root"], "Clubs": ["Loop"], "Loop": ["Clubs"]}
    view = prune([["Clubs"], ["Clubs"], ["Sport"], ["Sport"], []], above, "Root", 8)
    assert [parents_of(view, e) for e in range(5)] == [{"Clubs"}] * 2 + [{"Sport"}] * 2 + [{"Root"}]


def test_members_of_deep_and_excluded_categories():
    above = {"Root": [], "A": ["Root"], "B": ["A"], "X": ["Root"], "Y": ["X"]}
    view = prune([["B"], ["B"], ["Y"], ["Y", "A"]], above, "Root", 1, ["X"])
    assert [parents_of(view, e) for e in range(4)] == [{"A"}, {"A"}, {"Root"}, {"A"}]


def test_maintenance_categories_never_take_part(fitted):
    hidden = {
        row[0] for row in fitted.read("MATCH (c:Category {maintenance: true}) RETURN c.title")
    }
    titles = fitted.value("MATCH (e:Entity) RETURN collect(e.title)")
    assert hidden
    assert not hidden & set(choose_taxonomy(fitted, titles).categories)


def test_prune_steers_later_fits_and_deletes_nothing(fitted):
    walked = "MATCH (:Topic)-[:WALKS_THROUGH]->(c) RETURN collect(DISTINCT c.title)"
    edges = "MATCH (:Category)<-[r:SUBCATEGORY_OF|IN_CATEGORY]-() RETURN count(r)"
    before, unwanted = fitted.value(edges), sorted(fitted.value(walked))[0]
    layers = topicwalk.prune(max_depth=2, exclude=[unwanted])
    topicwalk.fit(topics=6)
    assert layers["depth"].tolist() == [0, 1, 2]
    assert unwanted not in fitted.value(walked)
    assert fitted.value(edges) == before
