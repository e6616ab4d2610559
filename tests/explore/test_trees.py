"""Every view shows a topic's stored tree, and its numbers are shares of its documents."""

from xml.etree import ElementTree

import topicwalk
from topicwalk.explore.drawing import draw_titled
from topicwalk.explore.trees import tree_of

SPORT = {
    "topic": 1,
    "label": "<b>&\x00",
    "theme_label": "Games",
    "main_documents": 10,
    "words": ["a"],
    "people": [{"entity": "Ada Quill", "share": 0.3}],
    "categories": [
        {"category": title, "parent": parent, "share": share}
        for title, parent, share in [
            ("Sport", None, 0.9),
            ("Clubs", "Sport", 0.8),
            ("Root", None, None),
        ]
    ],
    "entities": [
        {"entity": title, "parent": parent, "share": share, "kind": kind}
        for title, parent, share, kind in [
            ("Celtic", "Clubs", 0.2, "organisation"),
            ("Ajax", "Clubs", 0.7, "organisation"),
            ("Ada Quill", None, 0.3, "person"),
            ("Offside", None, 0.4, "other"),
            ("Grass", None, None, "other"),
        ]
    ],
}


def shape(node):
    return node.title if node.is_entity else {node.title: list(map(shape, node.children))}


def test_a_tree_has_what_has_a_share_but_the_names_beside_it():
    assert list(map(shape, tree_of(SPORT).children)) == [
        {"Sport": [{"Clubs": ["Ajax", "Celtic"]}]},
        "Offside",
    ]


def test_the_drawing_has_the_shares_and_weighs_outlines():
    svg = ElementTree.fromstring(draw_titled(SPORT, tree_of(SPORT))._repr_svg_())
    texts = {text.strip() for text in svg.itertext()}
    assert {"1. <b>&", "Clubs", "80%", "Ajax", "70%", "People: Ada Quill 30%"} <= texts
    boxes = [part for part in svg.iter() if part.get("stroke") == "#2563b0"]
    ajax, celtic, offside = (float(box.get("stroke-width")) for box in boxes)
    assert ajax > offside > celtic


def test_a_topic_without_entities_is_drawn_too():
    topic = SPORT | {"entities": [], "categories": [], "label": "Bare"}
    assert "Bare" in draw_titled(topic, tree_of(topic)).svg


def test_shares_are_counts_of_the_topics_own_documents(news):
    mentioning = """
    MATCH (d:Document) WHERE d.topics[0] = $topic
    RETURN avg(toInteger(EXISTS { (d)-[:MENTIONS]->(e) WHERE e.title IN $titles }))
    """
    for topic in topicwalk.topics().to_dict("records"):
        tree = tree_of(topic)
        assert tree.categories
        for node in list(tree.walk())[1:]:
            titles = [leaf.title for leaf in node.walk() if leaf.is_entity]
            counted = news.value(mentioning, topic=topic["topic"], titles=titles)
            assert abs(node.share - counted) < 1e-4
            assert all(child.share <= node.share for child in node.children)


def test_the_tree_is_wikipedias_and_has_no_people(news):
    unfounded = """
    MATCH (:Topic)-[stop:REACHES|WALKS_THROUGH]->(n)
    WHERE stop.share IS NOT NULL AND stop.parent IS NOT NULL AND (
      n.kind = 'person' AND n.proper > 0.6
      OR NOT EXISTS { (n)-[:IN_CATEGORY|SUBCATEGORY_OF]->{1,2}(:Category {title: stop.parent}) })
    RETURN collect(n.title)
    """
    assert news.value(unfounded) == []
    people = {name["entity"] for names in topicwalk.topics().people for name in names}
    assert "Lionel Messi" in people


def test_the_screen_shows_exactly_the_categories_with_a_share(news, command):
    for topic in topicwalk.topics().to_dict("records"):
        printed = command("topics", str(topic["topic"])).out
        for stop in topic["categories"]:
            if stop["share"]:
                assert f"{stop['category']} {stop['share']:.0%}" in printed
        assert "Main topic classifications" not in printed


def test_each_topic_is_part_of_one_theme(news, command):
    themes, topics = topicwalk.themes(), topicwalk.topics()
    assert len(themes) == 5
    assert themes.label.is_unique
    listed = {t["topic"]: row.theme for row in themes.itertuples() for t in row.topics}
    assert listed == dict(zip(topics.topic, topics.theme, strict=True))
    assert abs(themes.share.sum() - 1) < 1e-3
    assert abs(themes.weight.sum() - 1) < 1e-6
    printed = command("themes").out
    assert all(label in printed for label in [*themes.label, *topics.label])
