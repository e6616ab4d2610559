"""Read the text of a file that is one document."""

import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.loaders.files import file_kind, open_bytes, open_text
from topicwalk.text.documents import MOST_TEXT_CHARACTERS

PLAIN_KINDS = (".txt", ".text", ".md")


def _web_page(file: IO[bytes]) -> str:
    with warnings.catch_warnings(action="ignore"):  # It warns of proxies, which we never use.
        import trafilatura

    page: Any = trafilatura.bare_extraction(
        file.read(), favor_recall=True, include_comments=False, with_metadata=True
    )
    if page is None or not page.text:
        return ""
    title = page.title or ""
    return str(page.text if page.text.startswith(title) else f"{title}\n\n{page.text}")


def _word_file(file: IO[bytes]) -> str:
    import docx2txt

    return str(docx2txt.process(file))


def _pdf(file: IO[bytes]) -> str:
    import pypdf

    return "\n\f".join(page.extract_text() for page in pypdf.PdfReader(file).pages)


_READERS = {
    ".html": ("trafilatura", _web_page),
    ".htm": ("trafilatura", _web_page),
    ".docx": ("docx2txt", _word_file),
    ".pdf": ("pypdf", _pdf),
}
DOCUMENT_KINDS = (*PLAIN_KINDS, *_READERS)


def read_text(path: Path, encoding: str | None) -> str:
    """The file's text, cut just past the limit of a document."""
    if (kind := file_kind(path)) in PLAIN_KINDS:
        with open_text(path, encoding) as file:
            return file.read(MOST_TEXT_CHARACTERS + 1)
    library, reader = _READERS[kind]
    if not find_spec(library):
        raise InputError(f'{path}: reading {kind} files needs pip install "topicwalk[documents]".')
    with open_bytes(path) as file:
        try:
            text = reader(file)
        except Exception as error:  # Each library has error classes of its own.
            raise InputError(f"{path}: not a readable {kind} file ({error}).") from error
    if not text.strip():
        say(f"{path}: no text was found in it. A scan needs text recognition first.")
    return text[: MOST_TEXT_CHARACTERS + 1]
