"""Each page's examples run in order, on the sample."""

import re
from pathlib import Path

import pandas as pd
import pytest
from docs.pages import PAGES, arguments, examples
from typer.testing import CliRunner

import topicwalk
from topicwalk import sample
from topicwalk.cli import app

# What cannot run here, and the tests that do the same.
ELSEWHERE = {
    r"(?:load wikipedia |load_wikipedia\(.)\w+wiki": "loaders/wikipedia/test_download.py",
    r"topicwalk (?:--demo )?db (?!status)": "server/test_managed.py",
    r"connect\(": "api/test_connection.py",
    r"^topicwalk demo": "api/test_models.py",
    r"--scheduler": "inference/test_cluster.py",
    r"topicwalk worker(?!.* --once)": "inference/test_worker.py",
    r"topicwalk browser(?!.* --no-open)": "explore/test_pages.py",
}
NEWS = pd.read_json(sample.NEWS, lines=True).replace("football", "sport").assign(views=2000)
FEW = NEWS.head(3).assign(id=["a", "b", "c"])
PARAMETERS = {"corpus": "news", "documents": FEW[["id", "text"]].to_dict("records")}


def runnable(page):
    for language, code in examples(page):
        ours = language in ("python", "cypher") or code.startswith("topicwalk ")
        if ours and not any(re.search(pattern, code) for pattern in ELSEWHERE):
            # This one would download a model of 90 MB.
            yield language, code.replace("--minilm", "--trials 1")


@pytest.fixture
def folder(fitted, tmp_path, monkeypatch):
    """The files that the pages speak of, and a graph whose only corpus is "news"."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TOPICWALK_WIKIPEDIA_URL", "none")  # An example must never download.
    NEWS.to_json("news.jsonl", orient="records", lines=True, date_format="iso")
    NEWS.to_csv("news.csv", index=False)
    NEWS.rename(columns={"section": "label"}).to_csv("labelled.csv", index=False)
    for name in ("more", "new", "april"):
        FEW.to_csv(f"{name}.csv", index=False)
    FEW[:1].to_csv("a.csv", index=False)
    FEW[1:].to_csv("b.csv", index=False)
    pd.DataFrame({"Answer": FEW.text, "Sent": FEW.date}).to_excel("survey.xlsx", index=False)
    NEWS.title.rename("headline").to_csv("headlines.csv", index=False)
    Path("headlines.txt").write_text("\n".join(NEWS.title), "utf-8")
    Path("data-concept-instance-relations.txt").write_text("planet\tmars\t9\n", "utf-8")
    Path("attributes.tsv").write_text("planet\torbit\t9\n", "utf-8")
    Path("people.csv").write_text("entity,names\nSally Ride,Dr Ride\n", "utf-8")
    yield
    for corpus in set(topicwalk.status().corpus) - {"news"}:
        topicwalk.remove(corpus)


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("page", [p for p in PAGES if any(runnable(p))], ids=lambda page: page.stem)
def test_the_examples_run(page):
    names = {"topicwalk": topicwalk, "Path": Path, "frame": FEW.rename(columns={"text": "body"})}
    names |= {"new_frame": FEW, "labelled_frame": NEWS}
    for language, code in runnable(page):
        if language == "python":
            exec(code, names)
        elif language == "cypher":
            rows = topicwalk.query(code, PARAMETERS, write=True)
            assert len(rows) or "RETURN" not in code, code
        else:
            done = CliRunner().invoke(app, arguments(code), input="y\n")
            assert done.exit_code == 0, (code, done.output, done.exception)
            assert "No document matches" not in done.output, code
