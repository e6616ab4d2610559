"""Users' entities, names and categories change what they say, and can be taken back."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import topicwalk

pytestmark = pytest.mark.usefixtures("fitted")
SIZE = "RETURN [COUNT { (:Entity|Category|Name) }, COUNT { ()-[:REFERS_TO|IN_CATEGORY]->() }]"


def links(text):
    return {m["text"]: m["entity"] for m in topicwalk.infer([text]).mentions[0]}


@pytest.fixture
def add(tmp_path):
    tables = []

    def load(content):
        tables.append(tmp_path / f"{len(tables)}.csv")
        tables[-1].write_text(content)
        topicwalk.load_entities(tables[-1])
        return tables[-1]

    yield load
    for table in reversed(tables):
        topicwalk.load_entities(table, undo=True)


def test_a_category_changes_no_link(add):
    text = "Shares in Apple rose as it sold more iPhone handsets than Microsoft."
    add("entity,categories\nApple,Orchard crops\n")
    assert links(text)["Apple"] == "Apple Inc."


def test_titles_resolve_whatever_their_case(fitted, add):
    add("entity,names\nMicroSoft,MSFT\nZorblax,ZBX\nZORBLAX,Zorb\n")
    add("entity,names\nzorblax,Zorby\n")
    found = links("Shares in MSFT fell, and Microsoft bought ZBX, or Zorb, or Zorby.")
    assert list(found.values()) == ["Microsoft"] * 2 + ["Zorblax"] * 3


@pytest.mark.parametrize(
    ("text", "is_linked"),
    [
        ("Voters chose Labour and Reform in May.", True),
        ("Doctors studied pain relief in labour, and the tax reform.", False),
        ("pain relief in labour", False),
        ("tax reform", False),
        ("Zorblax won the vote.", True),
        ("Microsoft has a new look this year.", False),
        ("They shop at New Look.", True),
    ],
)
def test_a_users_name_is_linked_in_its_own_case(add, text, is_linked):
    add("entity,names\nLabour Party,Labour\nReform UK,Reform\nZorblax,\nNew Look,\n")
    mine = {"Labour Party", "Reform UK", "Zorblax", "New Look"}
    assert bool(mine & set(links(text).values())) == is_linked


def test_a_row_without_a_description_leaves_the_stored_one(fitted, add):
    add("entity,description\nZorblax,Zorblax is a company.\n")
    names = add("entity,names\nZorblax,ZBX\n")
    assert fitted.value("MATCH (e:Entity {title: 'Zorblax'}) RETURN e.kind") == "organisation"
    topicwalk.load_entities(names, undo=True)
    assert links("They saw ZBX and Zorblax.") == {"ZBX": "ZBX", "Zorblax": "Zorblax"}


def test_a_load_can_be_undone_even_after_a_fit(fitted, add):
    size, before = fitted.value(SIZE), topicwalk.documents()
    table = add("entity,names,categories\nGadget,devices,Gadgets\nNASA,space agency,Agencies\n")
    assert topicwalk.status().outdated[0] == 74
    topicwalk.fit()
    assert len(topicwalk.documents(entity="Gadget"))
    topicwalk.load_entities(table, undo=True)
    assert "Gadget" not in links("They sell devices.").values()
    topicwalk.fit()
    assert fitted.value(SIZE) == size
    assert topicwalk.documents().equals(before)


def test_overlapping_loads_both_stay(fitted, tmp_path):
    names = [f"Zorblax {letter}" for letter in ("Alpha", "Beta", "Gamma", "Delta")]

    def load(name):
        (tmp_path / f"{name}.csv").write_text(f"entity\n{name}\n")
        topicwalk.load_entities(tmp_path / f"{name}.csv")

    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(load, names))
    assert list(links(f"They met {', '.join(names)}.")) == names
