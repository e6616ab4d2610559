import hashlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from topicwalk.errors import DatabaseError
from topicwalk.server import jars

JAR = bytes(range(256)) * 1000
CUT = 1 << 16


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.headers)
        event = self.server.events.pop(0) if self.server.events else None
        first = int(self.headers.get("Range", "bytes=0-")[6:-1])
        body = {"busy": b"", "damaged": JAR[::-1]}.get(event, JAR[first:])
        self.send_response(429 if event == "busy" else 206 if first else 200)
        self.send_header("Retry-After", "10")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[:CUT] if event == "cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """It has one jar, and answers with its `events` before it behaves."""
    (tmp_path / "jars.txt").write_text(f"org/a/a.jar {hashlib.sha256(JAR).hexdigest()}\n")
    monkeypatch.setattr(jars, "files", lambda _: tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.events, server.waits = [], [], []
        monkeypatch.setattr("time.sleep", server.waits.append)
        monkeypatch.setenv("TOPICWALK_MAVEN_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("TOPICWALK_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("TOPICWALK_CONTACT", "me@wiki.example")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_download_waits_names_itself_and_resumes(repository):
    repository.events = ["busy", "busy", "cut"]
    [jar] = jars.fetch_jars()
    assert jar.read_bytes() == JAR
    assert repository.waits == [10, 10]
    assert repository.requests[-1]["Range"] == f"bytes={CUT}-"
    [agent] = {headers["User-Agent"] for headers in repository.requests}
    assert agent.startswith("topicwalk/") and "me@" not in agent


@pytest.mark.parametrize(("events", "cause"), [(["busy"] * 6, "429"), (["damaged"], "checksum")])
def test_a_failure_is_explained_and_the_next_command_goes_on(repository, events, cause):
    repository.events = events
    with pytest.raises(DatabaseError, match=cause):
        jars.fetch_jars()
    assert jars.fetch_jars()[0].read_bytes() == JAR
