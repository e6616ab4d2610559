"""Each start costs seconds, so these tests share a server, and one covers several events."""

import http.client
import ipaddress
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import numpy as np
import psutil
import pytest

import topicwalk
from topicwalk.errors import DatabaseError, InputError
from topicwalk.graph_schema.arrays import load_arrays, save_arrays
from topicwalk.server.backup import back_up, restore
from topicwalk.server.managed import ManagedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    managed = ManagedServer(tmp_path_factory.mktemp("a home"))
    yield managed
    managed.stop()


@pytest.fixture(scope="module")
def first_starts(server):
    """What two commands print that start at once, beside a pid file of some other process."""
    (server.folder / "run").mkdir(mode=0o700, parents=True)
    (server.folder / "run" / "neo4j.pid").write_text(str(os.getpid()))
    commands = [
        subprocess.Popen(
            [sys.executable, "-m", "topicwalk", "db", "start"],
            env=os.environ | {"TOPICWALK_HOME": str(server.home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for _ in range(2)
    ]
    return [command.communicate()[0] for command in commands]


pytestmark = pytest.mark.usefixtures("first_starts")


def texts(server):
    with topicwalk.connect(home=server.home) as graph:
        return graph.value("MATCH (d:Document) WITH d ORDER BY d.text RETURN collect(d.text)")


def add_text(server, text):
    with topicwalk.connect(home=server.home):
        topicwalk.load_documents([text])


def test_two_commands_share_one_server(server, first_starts):
    assert sum("Started Neo4j" in output for output in first_starts) == 1
    assert all(f"running (pid {server.process().pid})" in output for output in first_starts)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_the_owner_sees_the_password(server, first_starts):
    assert server.password_file.stat().st_mode & 0o777 == 0o600
    assert server.address().password not in " ".join(first_starts + server.process().cmdline())


def test_it_listens_on_loopback_only(server):
    listening = [c for c in server.process().net_connections() if c.status == psutil.CONN_LISTEN]
    addresses = [ipaddress.ip_address(c.laddr.ip.removeprefix("::ffff:")) for c in listening]
    assert len(addresses) == 2
    assert all(address.is_loopback for address in addresses)


def test_browser_is_served(server):
    connection = http.client.HTTPConnection(urlsplit(server.address().http).netloc)
    connection.request("GET", "/browser/")
    assert b"Neo4j Browser" in connection.getresponse().read()
    connection.close()


def test_a_backup_after_a_crash_restores_the_graph_and_its_models(server, tmp_path, monkeypatch):
    dump = tmp_path / "graph.dump"
    add_text(server, "before")
    with topicwalk.connect(home=server.home) as graph:
        save_arrays(graph, "model/documents", {"weights": np.arange(5)})
    server.process().kill()
    back_up(server, dump)
    with pytest.raises(InputError, match="--overwrite"):
        back_up(server, dump)

    lost_password = server.address().password
    server.password_file.unlink()
    add_text(server, "after")
    assert server.address().password != lost_password

    (tmp_path / "cut.dump").write_bytes(dump.read_bytes()[:-1000])
    with pytest.raises(DatabaseError, match="nothing was changed"):
        restore(server, tmp_path / "cut.dump", overwrite=True)
    with pytest.raises(DatabaseError, match="--overwrite"):
        restore(server, dump)
    assert texts(server) == ["after", "before"]

    # Ctrl-C at the worst moment: the old data is half deleted.
    def interrupt_once(folder, remove=shutil.rmtree, **options):
        if folder == server.folder / "data":
            monkeypatch.undo()
            remove(folder / "transactions")
            raise KeyboardInterrupt
        remove(folder, **options)

    monkeypatch.setattr(shutil, "rmtree", interrupt_once)
    with pytest.raises(KeyboardInterrupt):
        restore(server, dump, overwrite=True)
    assert server.process()
    assert texts(server) == ["before"]
    shutil.rmtree(server.home / "cache")
    with topicwalk.connect(home=server.home) as graph:
        assert load_arrays(graph, "model/documents")[1]["weights"].tolist() == [0, 1, 2, 3, 4]


def test_an_own_server_is_not_backed_up(server, cli, tmp_path):
    done = cli("db", "backup", tmp_path / "a.dump", fails=True, NEO4J_URI=server.address().bolt)
    assert "neo4j-admin database dump" in done.stderr
