import bz2
import gzip
import hashlib
import json
import random
import re
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from loaders.wikipedia.dumps import edges, export, page_id, table

from topicwalk.api.wikipedia import load_wikipedia
from topicwalk.errors import InputError
from topicwalk.graph_schema.base import has_base
from topicwalk.loaders.wikipedia.download import find_latest

NOISE = f"<!-- {random.Random(0).randbytes(100_000).hex()} --></mediawiki>".encode()
PAGES = bz2.compress(export().replace(b"</mediawiki>", NOISE))
LINKS = gzip.compress(table("categorylinks", "cl_from cl_to", [(page_id("Pear"), "Trees")]))
PAGES_PATH = "/testwiki/20260901/testwiki-20260901-pages-articles-multistream.xml.bz2"


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        mirror = self.server
        first = int(self.headers.get("Range", "bytes=0-")[6:-1]) if mirror.ranges else 0
        if self.command == "GET":
            mirror.requests.append((self.path, first, self.headers["User-Agent"]))
        if mirror.refusal or self.path not in mirror.files:
            self.send_error(mirror.refusal or 404)
            return b""
        if first >= len(mirror.files[self.path]):
            self.send_error(416)
            return b""
        self.send_response(206 if first else 200)
        self.send_header("Content-Length", len(mirror.files[self.path]) - first)
        self.end_headers()
        return mirror.files[self.path][first : mirror.breaks.get(self.path)]

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


def publish(mirror, date, status="done", pages=PAGES):
    run, jobs, checksums = f"/testwiki/{date}", {}, ""
    for job, name, content in [
        ("articlesmultistreamdump", "pages-articles-multistream.xml.bz2", pages),
        ("articlesmultistreamdump", "pages-articles-multistream-index.txt.bz2", pages),
        ("categorylinkstable", "categorylinks.sql.gz", LINKS),
        ("pagelinkstable", "pagelinks.sql.gz", b"unused"),
    ]:
        if content:
            name = f"testwiki-{date}-{name}"
            jobs.setdefault(job, {"status": status, "files": {}})["files"][name] = {
                "size": len(content)
            }
            checksums += f"{hashlib.sha1(content).hexdigest()}  {name}\n"
            mirror.files[f"{run}/{name}"] = content
    mirror.files[f"{run}/dumpstatus.json"] = json.dumps({"jobs": jobs}).encode()
    mirror.files[f"{run}/testwiki-{date}-sha1sums.txt"] = checksums.encode()
    mirror.files["/testwiki/"] += f'<a href="{date}/">{date}/</a>\n'.encode()


def publish_export(mirror, day):
    wiki = "/other/mediawiki_content_current/testwiki/"
    name, shard = f"testwiki-{day}-p1p2.xml.bz2", bz2.compress(export({"A": "", "B": ""}))
    checksums = f"{hashlib.sha256(shard).hexdigest()}  {name}\n"
    mirror.files[wiki] = mirror.files.get(wiki, b"") + f'<a href="{day}/">{day}/</a>\n'.encode()
    mirror.files[f"{wiki}{day}/xml/bzip2/{name}"] = shard
    mirror.files[f"{wiki}{day}/xml/bzip2/SHA256SUMS"] = checksums.encode()
    return name


def set_status(mirror, date, job, status):
    path = f"/testwiki/{date}/dumpstatus.json"
    run = json.loads(mirror.files[path])
    run["jobs"][job] = {"status": status}
    mirror.files[path] = json.dumps(run).encode()


def latest():
    return [file.path.name for file in find_latest("testwiki")]


def fetched(mirror):
    return [(path, first) for path, first, _ in mirror.requests if path.endswith((".bz2", ".gz"))]


@pytest.fixture
def mirror(graph, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = {"/testwiki/": b'<a href="latest/">latest/</a>\n'}
        server.requests, server.breaks, server.ranges = [], {}, True
        server.refusal = None
        publish(server, "20260801")
        publish(server, "20260901")
        publish(server, "20261001", "in-progress")
        monkeypatch.setenv("TOPICWALK_WIKIPEDIA_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("TOPICWALK_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("TOPICWALK_CONTACT", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_the_latest_complete_dump_is_fetched_once(graph, mirror, tmp_path, capsys):
    assert load_wikipedia("testwiki").entities[0] == 4
    assert ("Pear", "Trees") in edges(graph, "IN_CATEGORY")
    assert re.search(r"of testwiki \(20260901\).*\n.*TOPICWALK_CONTACT", capsys.readouterr().err)
    assert all(agent.startswith("topicwalk/") for *_, agent in mirror.requests)
    shutil.rmtree(tmp_path / "cache")
    load_wikipedia("testwiki")
    assert len(fetched(mirror)) == 2 and (PAGES_PATH, 0) in fetched(mirror)


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_resumes(graph, mirror, ranges):
    mirror.breaks[PAGES_PATH] = 1 << 16
    with pytest.raises(InputError, match="Cannot download"):
        load_wikipedia("testwiki")
    mirror.breaks, mirror.requests, mirror.ranges = {}, [], ranges
    assert load_wikipedia("testwiki").entities[0] == 4
    assert (PAGES_PATH, ranges << 16) in fetched(mirror)


def test_a_damaged_download_is_neither_loaded_nor_kept(graph, mirror):
    mirror.files[PAGES_PATH] = PAGES[::-1]
    with pytest.raises(InputError, match="checksum"):
        load_wikipedia("testwiki")
    assert not has_base(graph)
    mirror.files[PAGES_PATH] = PAGES
    assert load_wikipedia("testwiki").entities[0] == 4


def test_content_exports_serve_where_a_run_has_no_xml(mirror):
    publish(mirror, "20261101", pages=None)
    publish_export(mirror, "2026-11-01")
    assert load_wikipedia("testwiki").entities[0] == 2


@pytest.mark.parametrize("status", ["waiting", "failed", "skipped"])
def test_an_export_replaces_an_unfinished_xml_job(mirror, status):
    publish(mirror, "20261101")
    set_status(mirror, "20261101", "articlesmultistreamdump", status)
    shard = publish_export(mirror, "2026-11-01")
    assert latest() == [shard, "testwiki-20261101-categorylinks.sql.gz"]


@pytest.mark.parametrize("day", ["2026-10-01", "2026-11-01"], ids=["unfinished run", "no run"])
def test_an_export_needs_no_tables(mirror, day, capsys):
    publish_export(mirror, day)
    assert load_wikipedia("testwiki").entities[0] == 2
    assert "no SQL tables" in capsys.readouterr().err


def test_an_export_of_a_wiki_without_runs(mirror):
    mirror.files.clear()
    assert [publish_export(mirror, "2026-09-01")] == latest()


def test_an_older_or_unfinished_export_is_passed_over(mirror):
    publish_export(mirror, "2026-08-01")
    publish_export(mirror, "2026-11-01")
    del mirror.files["/other/mediawiki_content_current/testwiki/2026-11-01/xml/bzip2/SHA256SUMS"]
    assert latest()[0] in PAGES_PATH


def test_xml_without_tables_is_the_last_resort(mirror):
    set_status(mirror, "20260901", "linktargettable", "failed")
    assert latest()[0].startswith("testwiki-20260801")
    set_status(mirror, "20260801", "linktargettable", "failed")
    assert latest() == [PAGES_PATH.rpartition("/")[2]]


@pytest.mark.parametrize("address", ["/top", "/top/dumps/"])
def test_a_mirror_with_other_beside_dumps(mirror, monkeypatch, address):
    publish(mirror, "20261101", pages=None)
    shard = publish_export(mirror, "2026-11-01")
    mirror.files = {
        ("/top" if path.startswith("/other") else "/top/dumps") + path: content
        for path, content in mirror.files.items()
    }
    monkeypatch.setenv("TOPICWALK_WIKIPEDIA_URL", f"http://127.0.0.1:{mirror.server_port}{address}")
    assert latest() == [shard, "testwiki-20261101-categorylinks.sql.gz"]


@pytest.mark.parametrize("lost", ["multistream.xml.bz2", "links.sql.gz", "sums.txt", ".json"])
def test_a_date_with_a_missing_file_gives_way_to_the_next(mirror, lost):
    publish_export(mirror, "2026-11-01")
    for path in list(mirror.files):
        if ("20260901" in path and path.endswith(lost)) or path.endswith("p1p2.xml.bz2"):
            del mirror.files[path]
    assert [name.split("-")[1] for name in latest()] == ["20260801"] * 2


def test_a_whole_draft_is_kept(mirror):
    pages = find_latest("testwiki")[0].path
    pages.parent.mkdir(parents=True)
    pages.with_name(f"{pages.name}.part").write_bytes(PAGES)
    assert load_wikipedia("testwiki").entities[0] == 4
    assert (PAGES_PATH, 0) not in fetched(mirror)


@pytest.mark.parametrize("contact", ["", "Иван"])
def test_a_refusal_asks_for_a_contact(mirror, monkeypatch, contact):
    monkeypatch.setenv("TOPICWALK_CONTACT", contact)
    mirror.refusal = 403
    with pytest.raises(InputError, match=r"403.*\n.*TOPICWALK_CONTACT") as refusal:
        latest()
    assert "again" not in str(refusal.value)


def test_an_unknown_wiki(mirror, monkeypatch):
    monkeypatch.setenv("TOPICWALK_CONTACT", "me@wiki.example")
    with pytest.raises(InputError, match="no complete dump of 'nosuchwiki'"):
        load_wikipedia("nosuchwiki")
    [agent] = {agent for *_, agent in mirror.requests}
    assert re.fullmatch(r"topicwalk/\S+ \(me@wiki.example\) python-requests/\S+", agent)
