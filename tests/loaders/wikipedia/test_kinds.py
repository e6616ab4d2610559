import pytest
from loaders.wikipedia.dumps import export, nodes, save, senses, table

from topicwalk.api.wikipedia import load_wikipedia


@pytest.mark.parametrize("category", ["Living_people", "1950_births"])
def test_a_category_makes_a_person_wherever_it_is_given(graph, tmp_path, category):
    pages = {
        "Ann Quill": "'''Ann Quill''' is a potter.",
        "Bob Reed": f"'''Bob Reed''' is a potter. [[Category:{category}]]",
        "Blue Glaze": "'''Blue Glaze''' is a coating.",
        "Peru": "'''Peru''' is a country.",
    }
    pages |= {f"Pot {n}": "It is by Ann Quill and Bob Reed, in Blue Glaze." for n in range(4)}
    links = table("categorylinks", "cl_from cl_to", [(1, category)])
    load_wikipedia(save(tmp_path, "pages.xml", export(pages)), save(tmp_path, "links.sql", links))
    entities = nodes(graph, "Entity")
    kinds = [entities[title]["kind"] for title in list(pages)[:4]]
    assert kinds == ["person", "person", "other", "place"]
    assert set(senses(graph, "quill")) == {"Ann Quill"}
    assert set(senses(graph, "reed")) == {"Bob Reed"}
    assert set(senses(graph, "peruan")) == {"Peru"}
    assert not senses(graph, "glaze")
