"""Copy the managed server's graph to a file and back, in neo4j-admin's dump format."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import neo4j

from topicwalk.console import progress
from topicwalk.errors import DatabaseError, InputError
from topicwalk.output_files import check_output, drafting
from topicwalk.server.java import run_admin
from topicwalk.server.managed import ManagedServer


def back_up(server: ManagedServer, file: Path, *, overwrite: bool = False) -> None:
    """The file gets its name only once it is whole."""
    check_output(file, overwrite=overwrite)  # An earlier backup counts as the user's own.
    with server.locked():
        if not server.has_graph():
            raise DatabaseError(f"There is no graph in {server.home} to back up.")
        with _stopped(server), drafting(file, overwrite=overwrite, private=True) as draft:
            if not server.stopped_cleanly():  # Only a start completes an interrupted write.
                server.start(quietly=True)
                server.stop()
            with progress("Writing the backup"):
                run_admin(server.folder, "database", "dump", "neo4j", f"--to-path={draft.parent}")
            draft.with_name("neo4j.dump").rename(draft)


def restore(server: ManagedServer, file: Path, *, overwrite: bool = False) -> None:
    """The backup is unpacked and checked beside the graph, which stays as it is until then."""
    if not file.is_file():
        raise InputError(f"{file}: no such file.")
    with server.locked():
        if server.has_graph() and not overwrite and not _is_seen_to_be_empty(server):
            raise DatabaseError(
                f"{server.home} has a graph already. Replace it with --overwrite, "
                "or set TOPICWALK_HOME to another folder."
            )
        drafts = server.folder / "restoring"
        shutil.rmtree(drafts, ignore_errors=True)
        drafts.mkdir(exist_ok=True)
        try:
            # A name of its own, since the Java of a killed restore may still be writing.
            unpacked = _unpack(file, Path(tempfile.mkdtemp(dir=drafts)))
            with _stopped(server):
                server.replace_data(unpacked)
        finally:
            shutil.rmtree(drafts, ignore_errors=True)


def _unpack(file: Path, folder: Path) -> Path:
    (folder / "conf").mkdir()
    (folder / "conf" / "neo4j.conf").write_text("db.tx_log.preallocate=false\n")
    try:
        with progress("Reading the backup"), file.open("rb") as dump:
            run_admin(folder, "database", "load", "neo4j", "--from-stdin", stdin=dump)
        with progress("Checking the backup"):
            run_admin(folder, "database", "check", "neo4j")
    except DatabaseError as error:
        raise DatabaseError(f"Cannot restore {file}, so nothing was changed.\n{error}") from error
    return folder / "data"


def _is_seen_to_be_empty(server: ManagedServer) -> bool:
    """Whether the server runs and holds nothing, as after a first `db start`."""
    if not server.process():
        return False
    address = server.start()
    with neo4j.GraphDatabase.driver(
        address.bolt, auth=(address.username, address.password), notifications_min_severity="OFF"
    ) as driver:
        return not driver.execute_query("MATCH (n:!TwFormat) RETURN 1 LIMIT 1").records


@contextmanager
def _stopped(server: ManagedServer) -> Iterator[None]:
    """Neo4j Community's files can be copied or replaced only while it does not run."""
    was_running = server.stop()
    try:
        yield
    finally:
        if was_running:
            server.start(quietly=True)
