"""Folders of web pages, Word files and PDFs."""

import docx
import pytest
from matplotlib.figure import Figure

from topicwalk.errors import InputError
from topicwalk.loaders.documents import read_documents

SENTENCE = "The Bank of England raised its rates again, and shares fell in London."
PAGE = f"""<html><head><title>Rates</title><script>var tracker</script></head><body>
<nav><a href="/">Home page</a></nav><article><p>{SENTENCE * 5}</p></article></body></html>"""


def test_each_file_is_a_document(tmp_path):
    (tmp_path / "page.HTML").write_text(PAGE)
    letter = docx.Document()
    letter.add_paragraph(SENTENCE)
    letter.save(tmp_path / "letter.docx")
    sheet = Figure()
    sheet.text(0, 0.5, SENTENCE)
    sheet.savefig(tmp_path / "report.pdf")
    texts = [document.text for document in read_documents(tmp_path)]
    assert [SENTENCE in text for text in texts] == [True] * 3
    assert texts[1].startswith("Rates")
    assert "tracker" not in "".join(texts)


@pytest.mark.parametrize("name", ["cut.pdf", "cut.docx"])
def test_a_broken_file_is_named(tmp_path, name):
    (tmp_path / name).write_text("Not what its name says.")
    with pytest.raises(InputError, match=f"{name}: not a readable"):
        list(read_documents(tmp_path))
