import gzip
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from loaders.wikipedia.dumps import PAGES, edges, export, nodes, page_id, save, senses, table

from topicwalk.api.wikipedia import load_wikipedia
from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia import files, sql_dump

SAMPLES = Path(__file__).parents[4] / "shared/data/wikipedia/official-samples"
WOMEN = "Women's_sport"
TRICKY = st.lists(st.sampled_from(["),(", "'", "\\", "NULL", "\n", ";", "\0"]) | st.text()).map(
    "".join
)


def read(path):
    found = sql_dump.read_definition(path, files.head(path))
    parts = (sql_dump.read_rows(found, *chunk) for chunk in sql_dump.chunks(found, lambda _: None))
    return [tuple(row.values()) for part in parts for row in part.to_pylist()]


@given(
    rows=st.lists(st.tuples(TRICKY | st.none(), st.binary(), st.integers(-(2**63), 2**63 - 1))),
    between=st.sampled_from([b",", b",\n", b";\nINSERT INTO `page_props` VALUES\n"]),
    block=st.integers(200, 400),
)
def test_any_rows_are_read_back(tmp_path_factory, rows, between, block):
    content = table("page_props", "pp_propname pp_value pp_page", rows, between)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "BLOCK_BYTES", block)
        found = read(save(tmp_path_factory.getbasetemp(), "rows.sql", content))
    assert found == [(page, name) for name, _, page in rows]


@given(name=TRICKY, data=st.data())
def test_a_cut_within_a_row_is_refused(tmp_path_factory, name, data):
    content = table("page_props", "pp_page pp_propname", [(1, "a"), (2, name)])
    cut = data.draw(st.integers(content.index(b",(2") + 1, content.rindex(b");")))
    with pytest.raises(InputError, match=r"cut\.sql.*cut short"):
        read(save(tmp_path_factory.getbasetemp(), "cut.sql", content[:cut]))


def test_a_wrong_row_is_named_by_line(tmp_path):
    content = table("page_props", "pp_page pp_propname", [(1, "a"), (2, "b", 3), (4, "c")], b",\n")
    with pytest.raises(InputError, match="line 8"):
        read(save(tmp_path, "props.sql", content))


def categorylinks(layout, target=7):
    pear, fruit = page_id("Pear"), page_id("Category:Fruit")
    if layout == "old":
        rows = [(pear, WOMEN, b"\xff),("), (fruit, "Companies", ""), (999, "Gone", "")]
        return [table("categorylinks", "cl_from cl_to cl_sortkey", rows)]
    return [
        table("categorylinks", "cl_from cl_sortkey cl_target_id", [(pear, "", 7), (fruit, "", 8)]),
        table(
            "linktarget",
            "lt_id lt_namespace lt_title",
            [(target, 14, WOMEN), (target + 1, 14, "Companies"), (9, 0, "Pear")],
        ),
    ]


def load(folder, *contents):
    return load_wikipedia(
        *(save(folder, f"{n}.gz", gzip.compress(content)) for n, content in enumerate(contents))
    )


@pytest.mark.parametrize("layout", ["old", "new"])
def test_tables_add_what_templates_hide(graph, tmp_path, layout):
    pages = PAGES | {"Team": "[[Category:Women's sport]]", "Core": "\n* [[Pear]]\n{{Unklar}}"}
    flags = [
        (page_id("Category:Companies"), "hiddencat"),
        (page_id("Core", pages), "disambiguation"),
    ]
    props = table("page_props", "pp_page pp_propname", flags)
    load(tmp_path, export(pages), props, *categorylinks(layout))
    categories = nodes(graph, "Category")
    assert categories["Women's sport"]["size"] == 2
    assert categories["Companies"]["maintenance"] and "Gone" not in categories
    assert ("Fruit", "Companies") in edges(graph, "SUBCATEGORY_OF")
    assert "Core" not in nodes(graph, "Entity") and set(senses(graph, "core")) == {"Pear"}


def test_tables_alone_give_titles_redirects_and_categories(graph, tmp_path):
    pages = [(2, 0, "Pear", 0), (3, 0, "Pyrus", 1), (4, 0, "Poire", 1), (5, 1, "Pear", 0)]
    redirects = [(3, 0, "Pear", ""), (4, 0, "Pear", "fr")]
    load(
        tmp_path,
        table("page", "page_id page_namespace page_title page_is_redirect", pages),
        table("redirect", "rd_from rd_namespace rd_title rd_interwiki", redirects),
        *categorylinks("old"),
    )
    assert edges(graph, "IN_CATEGORY") == {("Pear", "Women's sport")}
    assert set(senses(graph, "pyrus")) == {"Pear"} and not senses(graph, "poire")


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ([export(), categorylinks("new")[0]], "lacks the table `linktarget`"),
        ([export(), *categorylinks("new", target=70)], "only 0 of 2 rows"),
        ([export(), table("categorylinks", "cl_from cl_to", [(999, "A")])], "only 0 of the 1 rows"),
        ([export(), table("categorylinks", "cl_from", [])], "no column cl_to or cl_target_id"),
        ([export(), table("pagelinks", "pl_from", [])], "`pagelinks` is of no use"),
        ([export(wiki="otherwiki"), *categorylinks("old")], "from one wiki"),
        (categorylinks("old"), "the table `page`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_tables_that_do_not_fit_write_nothing(graph, tmp_path, contents, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, *contents)
    assert graph.value("MATCH (n) WHERE NOT n:TwFormat RETURN count(n)") == 0


@pytest.mark.skipif(not SAMPLES.exists(), reason="needs samples of Wikimedia's files")
def test_official_samples(graph):
    for path in SAMPLES.glob("*.sql*"):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        assert len(read(path)) == len(re.findall(rb"(?:\),|VALUES)\s*\(", content))
    for pattern, entities in [
        ("aawiki*.bz2", 1),
        ("pages-*", 16),
        ("crwiki*", 252),
        ("sample*", 18),
    ]:
        assert load_wikipedia(*SAMPLES.glob(pattern)).entities[0] == entities
    for pattern, missing in [("aawiki*", "`linktarget`"), ("dewiki*", "`page`"), ("rm*", "`page`")]:
        with pytest.raises(InputError, match=missing):
            load_wikipedia(*SAMPLES.glob(pattern))
    load_wikipedia(*SAMPLES.glob("enwiki*.bz2"))
    assert nodes(graph, "Entity")["Alabama"]["summary"].startswith("Alabama is a state")
