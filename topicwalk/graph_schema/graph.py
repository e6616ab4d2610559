"""A database behind a driver: reads, retried writes, and errors in users' terms."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer
from typing import Any, TypeVar

import neo4j
from neo4j.exceptions import (
    AuthError,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
    TransientError,
)

from topicwalk.console import say
from topicwalk.errors import DatabaseError
from topicwalk.numeric.batches import batched
from topicwalk.server.managed import ManagedServer

Transaction = neo4j.ManagedTransaction
Result = TypeVar("Result")

BATCH_ROWS = 10_000
_RELATIONSHIPS_A_DELETE = 20_000
_DEADLOCK = "Neo.TransientError.Transaction.DeadlockDetected"
_ATTEMPTS = 10
_QUIET_SECONDS = 2.0  # A shorter wait is not worth a message.


class Graph:
    """`home` holds this graph's local cache and, if `managed`, its server."""

    def __init__(
        self,
        open_driver: Callable[[], neo4j.Driver],
        database: str | None,
        *,
        uri: str,
        home: Path,
        managed: bool,
    ) -> None:
        self.database = database
        self.uri = uri
        self.home = home
        self.managed = managed
        self._open_driver = open_driver
        self._drivers = {os.getpid(): open_driver()}

    @property
    def driver(self) -> neo4j.Driver:
        """This process's own. A forked child must neither use nor close its parent's sockets."""
        pid = os.getpid()
        return self._drivers.get(pid) or self._drivers.setdefault(pid, self._open_driver())

    @contextmanager
    def session(self, access: str = "WRITE") -> Iterator[neo4j.Session]:
        try:
            with self.driver.session(
                database=self.database, default_access_mode=access, fetch_size=-1
            ) as session:
                yield session
        except (Neo4jError, DriverError) as error:
            if self.managed and has_failed_to_write(error):
                ManagedServer(self.home).allow_cutting_log()
            raise DatabaseError(self._explain(error)) from error

    def read(self, cypher: str, /, **parameters: Any) -> list[neo4j.Record]:
        """A cluster is asked as if for a write, since only its leader has the latest commit."""
        with self.session() as session:
            return session.execute_write(lambda tx: list(tx.run(cypher, parameters)))

    def value(self, cypher: str, /, **parameters: Any) -> Any:
        """The first column of the first row that a read returns, or None."""
        return next((record[0] for record in self.read(cypher, **parameters)), None)

    def write(self, cypher: str, /, **parameters: Any) -> list[neo4j.Record]:
        return self.transaction(lambda tx: list(tx.run(cypher, parameters)))

    def transaction(self, work: Callable[[Transaction], Result]) -> Result:
        """Commit all of `work` or none of it. It is run again after a transient failure."""
        with self.session() as session:
            return session.execute_write(work)

    def write_rows(
        self, cypher: str, rows: Iterable[Any], /, batch: int = BATCH_ROWS, **parameters: Any
    ) -> None:
        """Run a statement that unwinds `$rows`, in one transaction a batch."""
        for part in batched(rows, batch):
            self.write(cypher, rows=part, **parameters)

    def for_each(self, match: str, variable: str, action: str, rows: int, /, **given: Any) -> None:
        """Apply `action` to all that `match` binds to `variable`, and commit every `rows`.

        The action must be repeatable, since the statement starts over after a deadlock.
        """
        statement = f"{match} CALL ({variable}) {{ {action} }} IN TRANSACTIONS OF {rows} ROWS"
        with self.session() as session:
            for attempts_left in reversed(range(_ATTEMPTS)):
                try:
                    session.run(statement, given).consume()
                    return
                except TransientError as error:
                    if not attempts_left or error.code != _DEADLOCK:
                        raise

    def delete(self, match: str, /, **parameters: Any) -> None:
        """Delete the nodes that `match` binds to `n`, in batches, relationships first."""
        for attached in (f"{match} MATCH (n)-[r]->()", f"{match} MATCH (n)<-[r]-()"):
            self.for_each(attached, "r", "DELETE r", _RELATIONSHIPS_A_DELETE, **parameters)
        self.for_each(match, "n", "DETACH DELETE n", 2000, **parameters)

    @contextmanager
    def exclusively(self, name: str, subject: str) -> Iterator[None]:
        """Wait until no command on any machine holds this lock, and hold it. It cannot nest.

        The lock is a node that is never committed, so the server frees it when its holder dies.
        """
        notice = Timer(
            _QUIET_SECONDS, say, [f"Waiting for another command to finish with {subject}."]
        )
        with self.session() as session:
            transaction = session.begin_transaction(timeout=0)
            try:
                notice.start()
                transaction.run("MERGE (:TwArrays {name: $name})", name=f"lock/{name}").consume()
                notice.cancel()
                yield
            finally:
                notice.cancel()
                with suppress(DriverError, Neo4jError):  # A lost connection has freed it already.
                    transaction.close()

    def close(self) -> None:
        self.driver.close()

    def _explain(self, error: Neo4jError | DriverError) -> str:
        if isinstance(error, AuthError):
            hint = "" if self.managed else " Check NEO4J_USERNAME and NEO4J_PASSWORD."
            return f"Neo4j at {self.uri} refused the user name or password.{hint}"
        if isinstance(error, ServiceUnavailable | SessionExpired):
            hint = "Run the command again." if self.managed else "Check NEO4J_URI and the server."
            return f"Cannot reach Neo4j at {self.uri}. {hint}"
        if has_failed_to_write(error):
            hint = "try again" if self.managed else "restart it"
            return f"Neo4j at {self.uri} cannot write. Is its disk full? Make room and {hint}."
        if getattr(error, "code", "") == "Neo.TransientError.General.MemoryPoolOutOfMemoryError":
            hint = "Run `topicwalk db stop`, and set TOPICWALK_HEAP." if self.managed else ""
            return f"Neo4j at {self.uri} needs a larger heap for this. {hint}"
        return f"Neo4j: {error.message if isinstance(error, Neo4jError) else error}"


def has_failed_to_write(error: BaseException | None) -> bool:
    """After a failed write, as on a full disk, Neo4j refuses everything until it is restarted."""
    return isinstance(error, neo4j.exceptions.DatabaseError) and (
        error.code == "Neo.DatabaseError.Transaction.TransactionLogError"
        or "needs to be restarted" in error.message
    )
