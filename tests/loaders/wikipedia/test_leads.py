"""What the graph gets from leads that templates write."""

from loaders.wikipedia.dumps import export, nodes, save, senses

from topicwalk.api.wikipedia import load_wikipedia


def test_templates_give_the_subject_its_aliases_and_links(graph, tmp_path):
    pages = {
        "Pokémon": "{{Nihongo foot|'''Pocket Monsters'''|ポケモン}} is a game. [[Category:Games]]",
        "Old Ironsides": "'''{{USS|Constitution}}''' is a ship in [[S%C3%A3o_Paulo|port]].",
        "São Paulo": "'''{{PAGENAME}}''' is a city.",
        "Sampa (disambiguation)": "\n* [[S%C3%A3o Paulo]]",
    }
    load_wikipedia(save(tmp_path, "pages.xml", export(pages)))
    city = nodes(graph, "Entity")["São Paulo"]
    assert (city["summary"], city["inlinks"]) == ("São Paulo is a city.", 1)
    assert set(senses(graph, "pocket monsters")) == {"Pokémon"}
    assert set(senses(graph, "uss constitution")) == {"Old Ironsides"}
    assert set(senses(graph, "sampa")) == {"São Paulo"}
