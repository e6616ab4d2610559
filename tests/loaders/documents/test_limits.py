"""Small files that describe very many cells are refused before they fill the memory."""

import gzip
import tracemalloc
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest

from topicwalk.errors import InputError
from topicwalk.loaders.concepts.probase_rows import read_relations
from topicwalk.loaders.documents import read_documents

MANY = 11_000_000
WIDE_ROWS = {
    "commas.csv": (lambda: "id,text\n1,a" + "," * MANY, "line 2: over the limit"),
    "header.csv": (lambda: "id,text" + "," * 30_000 + "\n1,a", "line 1: .* 20,000 cells"),
    "lines.csv": (lambda: "id,text\n" + ('"\n"' + "," * 1000) * 2000, "line 2: over the limit"),
    "lists.jsonl": (lambda: '{"text": "a", "x": [' + "[]," * 10**6 + "0]}", "line 1: over the"),
    "objects.json": (lambda: "[" + "{}," * (MANY // 2) + "{}]", "over the limit"),
}


@pytest.mark.parametrize("name", WIDE_ROWS)
def test_a_row_of_millions_of_cells_is_not_split(tmp_path, name):
    content, cause = WIDE_ROWS[name]
    path = tmp_path / f"{name}.gz"
    path.write_bytes(gzip.compress(content().encode(), 1))
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        list(read_documents(path))


def test_a_probase_row_of_millions_of_cells_is_not_read(tmp_path):
    (tmp_path / "pairs.csv").write_text("fruit,apple,3" + "," * MANY)
    tracemalloc.start()
    with pytest.raises(InputError, match="line 1: over the limit"):
        list(read_relations(tmp_path / "pairs.csv", False, "utf-8"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MANY


def test_a_text_may_have_more_commas_than_a_row_has_cells(tmp_path):
    text = "one, " * 50_000
    (tmp_path / "a.csv").write_text(f'id,text\n1,"{text}"\n')
    assert [document.text for document in read_documents(tmp_path / "a.csv")] == [text]


def write_xlsx(path, far_row):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"], book.active[f"Z{far_row}"] = "text", "Mars", "x"
    book.save(path)


def write_ods(path, far_row):
    cell = '<table:table-cell office:value-type="string"><text:p>text</text:p></table:table-cell>'
    rows = (
        f"<table:table-row>{cell}</table:table-row>"
        f'<table:table-row table:number-rows-repeated="{far_row}"><table:table-cell/>'
        '</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="25"/>'
        f"{cell}</table:table-row>"
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="S">{rows}</table:table>')


def write_parquet(path, far_row):
    gaps = pa.ListArray.from_arrays([0, 50 * far_row], pa.nulls(50 * far_row))
    pyarrow.parquet.write_table(pa.table({"text": ["Mars"], "gaps": gaps}), path)


@pytest.mark.parametrize("write", [write_xlsx, write_ods, write_parquet])
def test_a_file_that_unpacks_to_gigabytes_is_refused(tmp_path, write):
    path = tmp_path / write.__name__.replace("_", ".")
    write(path, 1000)
    assert list(read_documents(path))
    write(path, 1_048_000)
    with pytest.raises(InputError, match=f"{path.name}: its cells unpack to over 400 MB"):
        list(read_documents(path))
