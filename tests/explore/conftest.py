"""The sample's news, fitted once, with a few awkward documents among them."""

import json
import shutil

import pandas as pd
import pytest

import topicwalk
from topicwalk import sample
from topicwalk.cli import app

SCRIPT = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"
AWKWARD = [
    {"id": "script", "title": SCRIPT, "date": "2024-10-01", "tags": ["a", "b"], "pages": 3,
     "text": f"😀😀 Lionel Messi scored for FC Barcelona. {SCRIPT} Lionel Messi won the final."},
    {"id": "7", "title": "=1+1", "tags": ["b"], "pages": 12,
     "text": "Microsoft sells software in C++. The causes/solutions of tb- are \x1b[31m."},
    {"id": "mixed", "title": "Goals in orbit",
     "text": "The players of Manchester United won the Premier League match. NASA sent the final "
             "to astronauts in orbit, whose spacecraft is on a mission to the Moon."},
    {"id": "empty", "title": None, "text": ""},
]  # fmt: skip


@pytest.fixture(scope="session")
def sources():
    lines = sample.NEWS.read_text(encoding="utf-8").splitlines()
    return {document["id"]: document for document in [*map(json.loads, lines), *AWKWARD]}


@pytest.fixture(scope="module")
def news(home, sources):
    """The graph, with the corpus "explored" and no other. Tests leave it as they find it."""
    from topicwalk.inference.compile_concepts import concept_model

    with topicwalk.connect(home=home) as graph:
        if graph.value("MATCH (c:TwCorpus) RETURN collect(c.name)") != ["explored"]:
            graph.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")
            documents = pd.DataFrame(sources.values())
            topicwalk.run(documents, wikipedia=sample.ENCYCLOPEDIA, corpus="explored", topics=6)
            concept_model(graph)
        yield graph


@pytest.fixture
def command(capsys):
    """Run the command line in this process, and return what it printed."""

    def run(*arguments):
        app(arguments, standalone_mode=False)
        return capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    quiet = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    quiet += ["--disable-background-networking", "--disable-component-update"]
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)
