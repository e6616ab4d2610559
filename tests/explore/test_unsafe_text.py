"""Terminal escapes are never printed, and what is not Unicode text gets a message."""

import os
import pickle
import sys
from pathlib import Path

import pandas as pd
import pytest

import topicwalk
from topicwalk import console
from topicwalk.cli.options import Format
from topicwalk.cli.output import print_rows
from topicwalk.errors import InputError

ESCAPES = "a\x1b]0;title\x07\x9b31m\rb"
HALF = "half \ud83d"
LATIN = "caf\udce9"
linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs bytes in arguments and names")


def is_inert(text):
    return "title" in text and not set(text) & set("\x1b\x07\x9b\r")


def test_errors_and_messages_are_inert(capsys):
    console.say(ESCAPES)
    assert is_inert(capsys.readouterr().err)
    assert is_inert(str(InputError(ESCAPES)))


def test_progress_is_inert(capsys, monkeypatch):
    monkeypatch.setattr(console, "messages", console.Console(stderr=True, force_terminal=True))
    with console.progress(ESCAPES):
        pass
    assert "\x1b]" not in capsys.readouterr().err


@pytest.mark.parametrize("form", Format)
def test_rows_are_inert_on_a_terminal(capsys, monkeypatch, form):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_rows(pd.DataFrame({ESCAPES: [ESCAPES]}), form)
    shown = capsys.readouterr().out
    assert "\x1b]" not in shown
    assert "\x9b" not in shown


def test_an_export_is_exact(capsys):
    print_rows(pd.DataFrame({"text": [ESCAPES]}), Format.CSV)
    assert ESCAPES in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [["status", ESCAPES], ["db", "restore", ESCAPES]])
def test_arguments_are_quoted_inertly(cli, arguments):
    assert is_inert(cli(*arguments, fails=True).stderr)


@pytest.mark.parametrize(
    "call",
    [
        lambda: topicwalk.concepts(HALF),
        lambda: topicwalk.concepts(iter([HALF])),
        lambda: topicwalk.explain_concepts(HALF),
        lambda: topicwalk.infer(["whole", HALF]),
        lambda: topicwalk.infer(pd.DataFrame({"text": [HALF]}, dtype=object)),
        lambda: topicwalk.infer(pd.Series([HALF], dtype=object)),
        lambda: topicwalk.load_documents(["text"], HALF),
        lambda: topicwalk.entity(HALF),
        lambda: topicwalk.rename_topic(1, HALF),
        lambda: topicwalk.documents(where={HALF: 1}),
        lambda: topicwalk.query("RETURN $x", {"x": [{"y": HALF}]}),
        lambda: topicwalk.connect(password=HALF),
    ],
)
def test_a_lone_surrogate_gets_a_message(news, call):
    with pytest.raises(InputError, match=r"not UTF-8 text.*U\+D83D"):
        call()


@linux
def test_a_byte_that_is_not_utf8_gets_a_message(cli):
    assert "0xE9" in cli("search", LATIN, fails=True).stderr
    assert "0xE9" in cli("load", "documents", "a.csv", "--corpus", LATIN, fails=True).stderr
    shown = cli("status", fails=True, NEO4J_PASSWORD=LATIN).stderr
    assert "NEO4J_PASSWORD" in shown
    assert "caf" not in shown


@linux
def test_a_file_name_may_have_any_bytes(news, cli, tmp_path):
    path = tmp_path / f"{LATIN}.csv"
    path.write_text("text\nNASA went to Mars.\n")
    assert len(topicwalk.infer(str(path))) == 1
    assert topicwalk.report(output=f"{path}.html") == Path(f"{path}.html")
    cli("load", "documents", path)
    topicwalk.remove(os.fsencode(LATIN).decode(errors="backslashreplace"))


def test_public_functions_can_be_sent_to_other_processes():
    assert pickle.loads(pickle.dumps(topicwalk.query)) is topicwalk.query
