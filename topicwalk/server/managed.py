"""Start, find and stop the Neo4j server of a topicwalk home."""

import json
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from filelock import FileLock

from topicwalk.console import progress, say
from topicwalk.errors import DatabaseError
from topicwalk.server.java import await_admin, find_java, java_command, run_admin

_PATIENCE_SECONDS = 300  # Recovery after a crash can take minutes.
_LEAST_FREE_BYTES = 32 << 20  # With no room for its log, a server never reports its start.
_CONFIGURATION = """\
# Written at every start.
server.default_listen_address=127.0.0.1
server.default_advertised_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:{bolt}
server.bolt.advertised_address=127.0.0.1:{bolt}
server.http.listen_address=127.0.0.1:{http}
server.http.advertised_address=127.0.0.1:{http}
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
browser.remote_content_hostname_whitelist=127.0.0.1,localhost,guides.neo4j.com
browser.post_connect_cmd=play http://127.0.0.1:{http}/browser/topicwalk/guide.html
# Browser holds the password, so it loads no script of another site.
dbms.security.http_static_content_security_policy_header=default-src 'self'; \
img-src 'self' guides.neo4j.com data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; \
object-src 'none'; frame-ancestors 'none'; connect-src 'self' ws: wss: https://guides.neo4j.com
db.tx_log.rotation.retention_policy=keep_none
db.tx_log.preallocate=false
# A write that fails on a full disk can leave garbage after the last committed transaction.
internal.dbms.tx_log.fail_on_corrupted_log_files=false
"""


@dataclass(frozen=True)
class Address:
    """How to reach a running server."""

    bolt: str
    http: str
    password: str = field(repr=False)
    username: str = "neo4j"


class ManagedServer:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "neo4j"
        self.password_file = self.folder / "password"
        self.log = self.folder / "console.log"
        self._data = self.folder / "data"
        self._next_data = self.folder / "data.next"
        self._ports_file = self.folder / "ports.json"
        self._arguments_file = self.folder / "server.args"
        self._lock = FileLock(self.folder / "lock")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other commands from starting or stopping this server. May nest."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._lock:
            yield

    def process(self) -> psutil.Process | None:
        return find_java(self._arguments_file)

    def has_graph(self) -> bool:
        return (self._data / "databases" / "neo4j").exists() or self._next_data.exists()

    def stopped_cleanly(self) -> bool:
        return self.log.exists() and b" Stopped." in self.log.read_bytes()

    def address(self) -> Address:
        ports = json.loads(self._ports_file.read_text())
        return Address(
            bolt=f"bolt://127.0.0.1:{ports['bolt']}",
            http=f"http://127.0.0.1:{ports['http']}",
            password=self.password_file.read_text().strip(),
        )

    def start(self, *, quietly: bool = False) -> Address:
        """Start the server unless it runs already, and wait until it answers."""
        with self.locked():
            if self.process() and self._has_started():
                return self.address()
            with progress("Starting Neo4j"):
                self._await_start(self.process() or self._launch())
        address = self.address()
        if not quietly:
            say(f"Started Neo4j at {address.bolt} for {self.home}. Stop it with `db stop`.")
        return address

    def stop(self) -> bool:
        """Shut the server down. Returns whether it was running."""
        with self.locked():
            process = self.process()
            if process is None:
                return False
            process.terminate()
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while _is_alive(process):
                if time.monotonic() > deadline:
                    raise DatabaseError(f"Neo4j (pid {process.pid}) does not stop. See {self.log}")
                time.sleep(0.05)
            return True

    def replace_data(self, data: Path) -> None:
        """Give the stopped server another data folder.

        The first rename decides: if the rest is interrupted, the next start finishes it.
        """
        self._finish_replacing()
        self.log.unlink(missing_ok=True)
        data.rename(self._next_data)
        self._finish_replacing()

    def _finish_replacing(self) -> None:
        if self._next_data.exists():
            if self._data.exists():
                shutil.rmtree(self._data)
            self._next_data.rename(self._data)

    def _launch(self) -> psutil.Process:
        if shutil.disk_usage(self.folder).free < _LEAST_FREE_BYTES:
            raise DatabaseError(f"The disk of {self.home} is full. Make room and try again.")
        await_admin(self.folder)
        self._finish_replacing()
        self._configure()
        self._set_password()
        command = java_command(
            self._arguments_file,
            "org.neo4j.server.CommunityEntryPoint",
            f"--home-dir={self.folder}",
            f"--config-dir={self.folder / 'conf'}",
            "--console-mode",
        )
        # Detached, so that Ctrl-C on the command that started it leaves it running.
        windows_flags = 0
        if sys.platform == "win32":
            windows_flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.DETACHED_PROCESS
        with self.log.open("wb") as log:
            return psutil.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=windows_flags,
            )

    def _configure(self) -> None:
        ports = {"bolt": 0, "http": 0}
        # The last ports, if free, keep clients' settings valid.
        with suppress(OSError, ValueError):
            ports = json.loads(self._ports_file.read_text())
        with ExitStack() as held:
            ports = {
                use: held.enter_context(_listen(port)).getsockname()[1]
                for use, port in ports.items()
            }
        self._ports_file.write_text(json.dumps(ports))
        (self.folder / "conf").mkdir(exist_ok=True)
        (self.folder / "conf" / "neo4j.conf").write_text(_CONFIGURATION.format(**ports))

    def _set_password(self) -> None:
        """Make the password file and the server agree, also after one of them was deleted."""
        if not self.password_file.exists():
            # Neo4j takes an initial password only with a new system database, which has no graph.
            for part in ("dbms", "databases/system", "transactions/system"):
                shutil.rmtree(self._data / part, ignore_errors=True)
            draft = self.password_file.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_hex(16))
            draft.replace(self.password_file)
        if not (self._data / "databases" / "system").exists():
            run_admin(self.folder, "dbms", "set-initial-password", self.address().password)

    def _has_started(self) -> bool:
        return b" Started." in self.log.read_bytes()

    def _await_start(self, process: psutil.Process) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._has_started():
            if not _is_alive(process) or time.monotonic() > deadline:
                lines = self.log.read_text(errors="replace").splitlines()
                causes = [line for line in lines if line.startswith("Caused by")] or lines
                raise DatabaseError(f"Neo4j did not start: {''.join(causes[-1:])}\nSee {self.log}")
            time.sleep(0.05)


def _listen(preferred_port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", preferred_port))
    except OSError:
        return socket.create_server(("127.0.0.1", 0))


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
