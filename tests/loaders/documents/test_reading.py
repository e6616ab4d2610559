import bz2
import csv
import gzip
import io
import json
import lzma
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from xopen import xopen

from topicwalk.errors import InputError
from topicwalk.loaders import files
from topicwalk.loaders.documents import Columns, default_corpus, read_documents
from topicwalk.loaders.documents.labelled import read_labelled
from topicwalk.text.documents import Document

ROWS = [
    {"id": "1", "title": "Café", "text": ' He said "yes",\r\nat last.', "date": "2020-03-25"},
    {"id": "2", "title": "Mars", "text": "Red; cold\tand dry", "date": "2020-01-02"},
]
EXPECTED = [Document(r["id"], r["title"], r["text"], date.fromisoformat(r["date"])) for r in ROWS]
JSONL = "".join(json.dumps(row) + "\n" for row in ROWS)


def as_csv(separator=",", header=tuple(ROWS[0])):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([header, *map(dict.values, ROWS)])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, content, **columns):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_documents(path, Columns(**columns)))

    return write_and_read


SAME_DOCUMENTS = {
    "clean.jsonl": JSONL,
    "blank lines.ndjson": "\n" + JSONL.replace("\n", "\r\n\r\n"),
    "lines.json": JSONL,
    "array.json": json.dumps(ROWS, indent=1),
    "array.jsonl": json.dumps(ROWS),
    "wrapped.json": json.dumps({"title": "Export", "articles": ROWS}),
    "packed.jsonl.gz": gzip.compress(JSONL.encode()),
    "packed.csv.bz2": bz2.compress(as_csv().encode()),
    "packed.tsv.xz": lzma.compress(as_csv("\t").encode()),
    "marked.CSV": as_csv().encode("utf-8-sig"),
    "wide.csv": as_csv("\t").encode("utf-16"),
    "excel.csv": as_csv().encode("cp1252"),
    "totals.csv": as_csv() + 'Total,,"1,200",\n',
    "semicolons.csv": "sep=;\r\n" + as_csv(";"),
    "bars.csv": as_csv("|"),
    "titled.csv": "My export,,,\n\nTitle,News of 2020\n" + as_csv() + ",,,\n\n",
    "other names.csv": as_csv(header=["Doc ID", " HEADLINE ", "Body", "Published at"]),
    "joined.csv": as_csv() + "id,title,text,date\r\n",
    "frame.parquet": pd.DataFrame(ROWS).to_parquet(),
}


@pytest.mark.parametrize("name", SAME_DOCUMENTS)
def test_files_as_people_save_them_give_the_same_documents(read, name):
    assert read(name, SAME_DOCUMENTS[name]) == EXPECTED


BAD_FILES = {
    "cut.jsonl": (JSONL[:-9], "line 2: not JSON"),
    "cut.json": (json.dumps(ROWS, indent=1)[:-9], "line 12: not JSON"),
    "cut.csv": ('id,text\n1,fine\n2,"cut sh', "line 3: unexpected end"),
    "cut.jsonl.gz": (gzip.compress(JSONL.encode())[:-20], "truncated"),
    "plain.jsonl.gz": (JSONL, "gzip"),
    "numbers.jsonl": ("1\n2\n", "line 1: expected an object"),
    "short.csv": ("id,text,date\n1,a\n", "line 2: 2 cells under 3 columns"),
    "long.csv": ('id,text\n1,"a\nb"\n2,one, two\n', "line 4: 3 cells under 2 columns"),
    "twice.csv": ("text,text\na,b\n", "two columns are named 'text'"),
    "unusual.csv": ("Ref;Words;Kind\n1;Hello;review\n", "--text-column.*Ref, Words, Kind"),
    "hidden text.csv": ("title,prose\nA," + "word " * 99, "--text-column.*title, prose"),
    "damaged.csv": (as_csv().encode() + b"3,Cut,short \xe2\x80,\n", "not utf-8 text near.*short"),
    "russian.csv": ("text\nЭто новости из Москвы за неделю\n".encode("cp1251"), "--encoding"),
    "ids.csv": ("id,text\n7,a\n8,b\n7,c\n", r"line 4: the id '7' is already used by .*line 2"),
    "long id.jsonl": (json.dumps({"id": "x" * 20_000, "text": ""}), "line 1: the id is over"),
    "long text.jsonl": (json.dumps({"text": "x" * 5_000_001}), "line 1: the text is over"),
    "list.jsonl": ('{"text": ["a", "b"]}', "line 1: the text is a list"),
    "empty.json": ("", "no documents"),
    "header.csv": ("id,text\n", "no documents"),
    "paper.pdf": ("%PDF", "not a readable .pdf"),
    "slides.pptx": ("PK", "cannot read this kind"),
    "text.parquet": (JSONL, "not a readable .parquet"),
    "text.xlsx": (JSONL, "not a readable .xlsx"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_the_cause(read, name):
    content, cause = BAD_FILES[name]
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content)


@pytest.mark.parametrize("kind", ["gz", "bz2", "xz", "zst"])
def test_damaged_compression_is_an_input_error(tmp_path, read, kind):
    path = tmp_path / f"news.jsonl.{kind}"
    with xopen(path, "wt", threads=0) as file:
        file.write(JSONL)
    assert list(read_documents(path)) == EXPECTED
    with pytest.raises(InputError, match="news"):
        read(path.name, path.read_bytes()[:10] + b"\xff" * 200)


def test_a_missing_file_and_an_endless_line_are_refused(tmp_path, read, monkeypatch):
    with pytest.raises(InputError, match="no such file"):
        list(read_documents(tmp_path / "gone.csv"))
    monkeypatch.setattr(files, "MOST_LINE_CHARACTERS", 50)
    with pytest.raises(InputError, match="line 1: over the limit"):
        read("long.jsonl", JSONL)


def test_options_name_the_columns_and_the_encoding(read):
    content = "Ref,Words,id,date\nr1,Déjà vu,same,soon\n".encode("cp1252")
    assert read("a.csv", content, text="words", id="Ref", date="", encoding="cp1252") == [
        Document("r1", None, "Déjà vu", None, {"id": "same", "date": "soon"})
    ]
    with pytest.raises(InputError, match="no column 'when'"):
        read("a.jsonl", JSONL, date="when")


def test_a_workbook_is_searched_for_its_header(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("News")
    for row in (["Export"], [], ["ID", "Text", "Date"], [7, "Hello", datetime(2020, 3, 25, 9)]):
        sheet.append(row)
    book.save(tmp_path / "news.xlsx")
    assert list(read_documents(tmp_path / "news.xlsx")) == [
        Document("7", None, "Hello", date(2020, 3, 25))
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-le"])
def test_a_spreadsheets_encoding_is_recognised(read, encoding):
    text = "Zoë’s café in São Paulo said “no” – it wouldn’t pay £5."
    assert read("a.csv", f"id,text\r\n1,{text}\r\n".encode(encoding))[0].text == text


def test_utf8_may_begin_with_much_ascii(read):
    assert read("a.txt", "a " * 600_000 + "é")[0].text.endswith("a é")


def test_total_is_also_a_word(read):
    content = "title,text,views\nTotal,An oil company,7\nTotal,,\nTotal,,7\n"
    assert [document.text for document in read("a.csv", content)] == ["An oil company", ""]


def test_title_stands_for_any_column_of_titles(read):
    [document] = read("a.csv", "Headline,Body\nRates rise,The bank said so.\n", text="title")
    assert document.text == "Rates rise"


def test_labels_that_differ_in_case_spacing_or_composition_are_one():
    labels = ["Café news", " CAFE\u0301  news", None, 7.0]
    frame = pd.DataFrame({"text": list("abcd"), "Label": labels})
    assert read_labelled(frame, Columns(), None)[1] == ["Café news", "Café news", "7"]


def test_headlines_alone_are_the_texts(read):
    [document] = read("a.csv", "Headline\nRates rise, again\n")
    assert document.title == document.text == "Rates rise, again"


def test_a_column_of_numbers_is_not_taken_for_the_text(read):
    [document] = read("a.csv", "Review,Comment\n4.5,Good value\n")
    assert (document.text, document.metadata) == ("Good value", {"Review": "4.5"})


def test_a_document_without_text_keeps_its_row(read):
    documents = read("a.jsonl", '{"id": 1, "text": null}\n{"id": 2}\n{"id": 3, "Text": "c"}\n')
    assert [(d.id, d.text) for d in documents] == [("1", ""), ("2", ""), ("3", "c")]


def test_made_ids_survive_reordering_and_differ_between_files(read):
    ids = [d.id for d in read("a.csv", "text\nx\ny\nx\n")]
    assert len(set(ids)) == 3
    assert set(ids) < {d.id for d in read("a.csv", "text\nnew\ny\nx\nx\n")}
    assert not set(ids) & {d.id for d in read("b.csv", "text\nx\ny\n")}


def test_text_files_are_documents_or_lines(tmp_path):
    folder = tmp_path / "notes"
    (folder / "old").mkdir(parents=True)
    for name in ("a.txt", "old/a.txt", ".hidden.txt", "picture.png"):
        (folder / name).write_bytes(b"one\r\n\r\ntwo")
    documents = list(read_documents(str(folder)))
    assert [d.id for d in documents] == ["notes/a.txt", "notes/old/a.txt"]
    assert documents[0].text == "one\r\n\r\ntwo"
    assert list(read_documents([folder / "a.txt"])) == documents[:1]
    assert [d.text for d in read_documents(folder / "a.txt", Columns(lines=True))] == ["one", "two"]


def test_strings_in_a_list_are_texts_and_never_open_a_file():
    assert [d.text for d in read_documents(["news.csv", "", None])] == ["news.csv", "", ""]
    with pytest.raises(InputError, match="Path"):
        list(read_documents([__file__]))


def test_a_dataframe_with_gaps():
    frame = pd.DataFrame(
        {"id": [1.0, 2.0], "text": ["a", None], "date": pd.to_datetime(["2020-03-25", None])}
    )
    assert list(read_documents(frame.set_index("id"))) == [
        Document("1", None, "a", date(2020, 3, 25)),
        Document("2", None, ""),
    ]


def test_the_default_corpus():
    assert default_corpus([Path("data/news.2020.jsonl.gz"), Path("b.csv")]) == "news.2020"
    assert default_corpus("news.csv") == "news"
    assert default_corpus(["news.csv"]) == default_corpus(pd.DataFrame(ROWS)) == "documents"


@given(st.lists(st.text(), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_text_comes_back_exactly(tmp_path_factory, texts, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [document.text for document in read_documents(path)] == texts
