"""Kill `topicwalk run` at random points, run it again, and compare with an undisturbed run.

    python tools/crash_test.py topicwalk/sample/news.jsonl topicwalk/sample/encyclopedia.xml

Each trial starts from an empty graph in a temporary home, and NEO4J_* settings are ignored. Kills
are spread over the three phases: loading, fitting and writing back.
"""

import argparse
import hashlib
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import topicwalk
from topicwalk.graph_schema.graph import Graph
from topicwalk.server.managed import ManagedServer

Blow = tuple[str, float, bool]  # a phase, how far into it, and whether by Ctrl-C and not kill -9

# A phase begins when the graph first has what it writes. Start-up, which writes nothing, is spared.
PHASES = {
    "loading": "MATCH (n:TwCorpus) RETURN true LIMIT 1",
    "fitting": "MATCH (n:TwArrays {name: 'wikipedia/lexicon'}) RETURN true",
    "writing back": "MATCH (c:TwCorpus) MATCH (:TwChunk {name: 'model/' + c.name}) RETURN true",
}


def snapshot(graph: Graph) -> Counter[str]:
    """Every node and relationship with all its properties, whatever their internal ids."""

    def describe(kind: object, properties: dict[str, object]) -> str:
        properties.pop("tw_readings", None)  # It names a cache.
        text = f"{kind} {sorted(properties.items())}"
        return f"{text[:150]} #{hashlib.sha256(text.encode()).hexdigest()[:16]}"

    rows = graph.read("MATCH (n) RETURN elementId(n), labels(n), properties(n)")
    nodes = {element: describe(sorted(labels), properties) for element, labels, properties in rows}
    rows = graph.read(
        "MATCH (a)-[r]->(b) RETURN elementId(a), elementId(b), type(r), properties(r)"
    )
    return Counter(nodes.values()) + Counter(
        f"{nodes[start]} {describe(kind, properties)} {nodes[end]}"
        for start, end, kind, properties in rows
    )


class Trials:
    """Runs of one command on a managed graph, which each run empties first."""

    def __init__(self, graph: Graph, arguments: list[str]) -> None:
        self.graph, self.arguments = graph, arguments
        self._empty()
        with self._start() as process:
            moments = [self._await(process, phase) for phase in PHASES]
            if process.wait():
                sys.exit(process.stderr.read())
        moments.append(time.monotonic())
        self.lengths = {phase: moments[at + 1] - moments[at] for at, phase in enumerate(PHASES)}
        self.expected = snapshot(graph)

    def disturb(self, *blows: Blow) -> list[str] | None:
        """Run the command once for each blow, and then to its end. Returns what differs.

        Returns None if it had finished before every blow.
        """
        self._empty()
        hit = False
        for phase, share, interrupt in blows:
            with self._start() as process:
                self._await(process, phase)
                time.sleep(share * self.lengths[phase])
                process.send_signal(signal.SIGINT) if interrupt else process.kill()
                complaint = process.communicate()[1]
            if "Traceback" in complaint:
                return [complaint]
            hit |= process.returncode != 0
        if not hit:
            return None
        with self._start() as process:
            if process.wait():
                return [process.stderr.read()]
        found = snapshot(self.graph)
        return [f"missing {item}" for item in self.expected - found] + [
            f"extra {item}" for item in found - self.expected
        ]

    def _empty(self) -> None:
        self.graph.delete("MATCH (n) WHERE NOT n:TwFormat")
        for folder in ("cache", "wikipedia"):
            shutil.rmtree(self.graph.home / folder, ignore_errors=True)

    def _start(self) -> subprocess.Popen[str]:
        own = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
        return subprocess.Popen(
            [sys.executable, "-m", "topicwalk", *self.arguments],
            env=own | {"TOPICWALK_HOME": str(self.graph.home), "TOPICWALK_CHECKPOINT_SECONDS": "0"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )

    def _await(self, process: subprocess.Popen[str], phase: str) -> float:
        while process.poll() is None and not self.graph.value(PHASES[phase]):
            time.sleep(0.02)
        return time.monotonic()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("documents")
    parser.add_argument("wikipedia")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--interrupt", action="store_true", help="send Ctrl-C (not on Windows)")
    options = parser.parse_args()
    chance, kills, failures = random.Random(options.seed), 0, 0
    with tempfile.TemporaryDirectory() as home:
        try:
            with topicwalk.connect(home=home) as graph:
                command = ["run", options.documents, "--wikipedia", options.wikipedia]
                Trials(graph, command)  # The first run compiles kernels, and so takes longer.
                trials = Trials(graph, command)
                while kills < options.kills:
                    phase, share = list(PHASES)[kills % len(PHASES)], chance.random()
                    differences = trials.disturb((phase, share, options.interrupt))
                    if differences is not None:
                        kills, failures = kills + 1, failures + bool(differences)
                        verdict = "\n  ".join(["DIFFERS", *differences[:5]])
                        print(f"{share:4.0%} into {phase}: {verdict if differences else 'same'}")
        finally:
            ManagedServer(Path(home).resolve()).stop()
    print(f"{kills - failures} of {kills} graphs equal the undisturbed one.")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
