"""The manual's examples work, on the sample."""

import re
import runpy
import shlex
from pathlib import Path

import pandas as pd
import pytest
import typer
from typer.testing import CliRunner

import topicwalk
from topicwalk import sample
from topicwalk.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    for line in (line for line in lines if line.startswith("topicwalk ")):
        yield shlex.split(re.split(r" [>|&]", line)[0], comments=True)[1:]


@pytest.fixture
def spreadsheets(fitted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    news = pd.read_json(sample.NEWS, lines=True)
    news.to_csv("news.csv", index=False)
    news.head(3).assign(id=["a", "b", "c"]).to_csv("more.csv", index=False)


def test_the_reference_is_current():
    tool = runpy.run_path(ROOT / "tools" / "write_reference.py")
    assert tool["PAGE"].read_text("utf-8") == tool["reference"]()


def test_every_function_is_listed_and_described():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    for name in topicwalk.__all__:
        assert f"{name}`" in page
        assert getattr(topicwalk, name).__doc__


@each_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@each_page
def test_commands_have_these_options(page):
    for words in commands(page):
        command, words = typer.main.get_command(app), [word for word in words if word != "--demo"]
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        assert command.make_context("topicwalk", words).params is not None


@each_page
def test_cypher_is_valid(fitted, page):
    for block in blocks(page, "cypher"):
        for statement in filter(str.strip, block.split(";\n")):
            with fitted.session() as session:
                assert session.run(f"EXPLAIN {statement}").consume().plan


@pytest.mark.usefixtures("spreadsheets")
def test_the_python_example_runs():
    [example] = blocks(ROOT / "docs" / "python.md", "python")
    names = {}
    exec(example, names)
    assert len(names["topics"]) == 6
    assert names["new"].key_entities[0][0]["entity"] in ("NASA", "Mars")
    assert len(names["people"])


@pytest.mark.usefixtures("spreadsheets")
@pytest.mark.parametrize("name", ["tutorial", "exploring"])
def test_the_commands_run_in_order(name):
    for words in commands(ROOT / "docs" / f"{name}.md"):
        if words != ["db", "stop"]:
            done = CliRunner().invoke(app, words)
            assert done.exit_code == 0, (words, done.output, done.exception)
