"""A database behind a driver: reads, retried writes, and errors in users' terms."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from topicwalk.errors import DatabaseError

Transaction = neo4j.ManagedTransaction
Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH_ROWS = 10_000


class Graph:
    """`home` holds this graph's local cache and, if `managed`, its server."""

    def __init__(
        self, driver: neo4j.Driver, database: str | None, *, uri: str, home: Path, managed: bool
    ) -> None:
        self.driver = driver
        self.database = database
        self.uri = uri
        self.home = home
        self.managed = managed

    @contextmanager
    def session(self, access: str = "WRITE") -> Iterator[neo4j.Session]:
        try:
            with self.driver.session(
                database=self.database, default_access_mode=access, fetch_size=-1
            ) as session:
                yield session
        except (Neo4jError, DriverError) as error:
            raise DatabaseError(self._explain(error)) from error

    def read(self, cypher: str, /, **parameters: Any) -> list[neo4j.Record]:
        with self.session() as session:
            return session.execute_read(lambda tx: list(tx.run(cypher, parameters)))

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

    def delete(self, match: str, /, **parameters: Any) -> None:
        """Delete the nodes that `match` binds to `n`, in batches, relationships first."""
        with self.session() as session:
            for statement in (
                f"{match} MATCH (n)-[r]->() CALL (r) {{ DELETE r }} IN TRANSACTIONS OF 20000 ROWS",
                f"{match} MATCH (n)<-[r]-() CALL (r) {{ DELETE r }} IN TRANSACTIONS OF 20000 ROWS",
                f"{match} CALL (n) {{ DETACH DELETE n }} IN TRANSACTIONS OF 2000 ROWS",
            ):
                session.run(statement, parameters).consume()

    def close(self) -> None:
        self.driver.close()

    def _explain(self, error: Neo4jError | DriverError) -> str:
        if isinstance(error, AuthError):
            hint = "" if self.managed else " Check NEO4J_USERNAME and NEO4J_PASSWORD."
            return f"Neo4j at {self.uri} refused the user name or password.{hint}"
        if isinstance(error, ServiceUnavailable | SessionExpired):
            hint = "Run the command again." if self.managed else "Check NEO4J_URI and the server."
            return f"Cannot reach Neo4j at {self.uri}. {hint}"
        code = getattr(error, "code", "")
        if code == "Neo.DatabaseError.Transaction.TransactionLogError":
            return f"Neo4j at {self.uri} cannot write. Is its disk full? Make room and try again."
        if code == "Neo.TransientError.General.MemoryPoolOutOfMemoryError":
            hint = "Run `topicwalk db stop`, and set TOPICWALK_HEAP." if self.managed else ""
            return f"Neo4j at {self.uri} needs a larger heap for this. {hint}"
        return f"Neo4j: {error.message if isinstance(error, Neo4jError) else error}"


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
