"""Tests run against a managed Neo4j of their own, never the one that NEO4J_URI names."""

import os
import subprocess
import sys

import pytest
from hypothesis import settings

import topicwalk
from topicwalk import sample
from topicwalk.server.managed import ManagedServer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("TOPICWALK_HOME", str(folder))
        patch.setenv("TOPICWALK_HEAP", "1g")
        yield folder
    for started in (folder, folder / "demo"):
        ManagedServer(started).stop()


@pytest.fixture
def graph(home):
    """An empty graph, which the API's functions and `cli` use too."""
    with topicwalk.connect(home=home) as opened:
        opened.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")
        yield opened


@pytest.fixture(scope="module")
def fitted(home):
    """A graph with the sample's encyclopedia, and its news fitted as the corpus "news"."""
    with topicwalk.connect(home=home) as opened:
        opened.write("MATCH (n) WHERE NOT n:TwFormat DETACH DELETE n")
        topicwalk.run(sample.NEWS, wikipedia=sample.ENCYCLOPEDIA, topics=6)
        yield opened


@pytest.fixture
def cli():
    """Run the command line in a process of its own. `fails=True` expects a clean error."""

    def run(*arguments, fails=False, **environment):
        done = subprocess.run(
            [sys.executable, "-m", "topicwalk", *map(str, arguments)],
            capture_output=True,
            input="",
            encoding="utf-8",
            env=os.environ | environment,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert (done.returncode != 0) == fails, done.stderr
        return done

    return run
