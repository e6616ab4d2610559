"""A fitted sample, and processes that are ended with the test that started them."""

import os
import re
import runpy
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest

import topicwalk
from topicwalk.sample import ENCYCLOPEDIA, NEWS

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def base(home):
    with topicwalk.connect(home=home) as opened:
        opened.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")
        topicwalk.load_wikipedia(ENCYCLOPEDIA)
        yield opened


@pytest.fixture
def fitted(base):
    """The graph with one fitted corpus, `news`."""
    for (name,) in base.read("MATCH (c:TwCorpus) RETURN c.name"):
        topicwalk.remove(name)
    topicwalk.load_documents(NEWS)
    topicwalk.fit("news", topics=6, sweeps=8)
    return base


@pytest.fixture(scope="session")
def news():
    return pd.read_json(NEWS, lines=True)[["id", "title", "text"]]


@pytest.fixture(scope="session")
def crash_test():
    return runpy.run_path(str(ROOT / "tools" / "crash_test.py"))


@pytest.fixture(scope="session")
def snapshot(crash_test):
    return crash_test["snapshot"]


@pytest.fixture
def spawn():
    """Start `python -m ...` in the background."""
    started = []

    def start(*arguments, **environment):
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            env=os.environ | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.wait()
        process.stderr.close()


@pytest.fixture(scope="session")
def until():
    def wait(condition):
        deadline = time.monotonic() + 300
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            time.sleep(0.02)

    return wait


@pytest.fixture(scope="session")
def manuals_rewrite():
    """The Cypher that the manual gives for adding and replacing documents."""
    manual = (ROOT / "docs" / "operations.md").read_text("utf-8")
    return re.search(r"```cypher\n(.*?)```", manual, re.DOTALL)[1]
