from pathlib import Path
from types import SimpleNamespace

import pytest

from topicwalk.errors import DatabaseError
from topicwalk.server import java


@pytest.fixture
def written_on_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(java, "fetch_jars", list)
    monkeypatch.setattr(java, "unpacked_browser", Path)
    monkeypatch.setattr(java, "sys", SimpleNamespace(platform="win32"), raising=False)

    def last_line(argument, code_page):
        monkeypatch.setattr("locale.getencoding", lambda: code_page)
        java.java_command(tmp_path / "args", "Main", argument)
        return (tmp_path / "args").read_bytes().splitlines()[-1]

    return last_line


def test_arguments_are_written_in_the_code_page(written_on_windows):
    assert written_on_windows("C:\\José", "cp1252") == b'"C:\\\\Jos\xe9"'


def test_a_backslash_within_a_letter_is_escaped(written_on_windows):
    assert written_on_windows("表", "cp932") == b'"\x95\\\\"'


def test_a_path_beyond_the_code_page_is_explained(written_on_windows):
    with pytest.raises(DatabaseError, match=r"'Иван'.*cp1252.*TOPICWALK_HOME"):
        written_on_windows("C:\\Иван", "cp1252")
