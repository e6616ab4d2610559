"""Refuse Cypher that changes the graph or the server, judging by the server's plan for it.

A read transaction keeps the graph as it is, but lets a query end others' transactions, close
their connections and clear caches.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import neo4j
from neo4j.exceptions import ClientError

from topicwalk.errors import DatabaseError

# The server calls a procedure DBMS or admin whether it looks or acts. These only look.
_LOOKING = re.compile(
    r"dbms\.(components|info|list\w+|queryJmx|showCurrentUser|upgradeStatus|.*\.getRoutingTable)"
    r"|db\.stats\.(retrieve\w*|status)|tx\.getMetaData"
)
# It calls these READ, though they rebuild its statistics.
_RESAMPLING = ("db.resampleIndex", "db.resampleOutdatedIndexes")
_READING_PROCEDURES = """
SHOW PROCEDURES YIELD name, mode, admin
WHERE mode IN ['READ', 'DEFAULT'] AND NOT coalesce(admin, false) RETURN name
"""
# All commands on users and databases have one plan, and none can be joined to another.
_SHOW = re.compile(r"(?>(?:\s|//[^\r\n]*+|/\*.*?\*/)*)SHOW\b", re.IGNORECASE | re.DOTALL)
_POSITION = re.compile(r"\(line (\d+), column (\d+) \(offset: \d+\)\)")


def require_read_only(session: neo4j.Session, cypher: str, parameters: dict[str, Any]) -> None:
    """The server keeps the plan, so the query itself is not planned again."""
    summary = _explain(session, cypher, parameters)
    if summary.query_type in ("w", "rw"):
        raise DatabaseError("This query changes the graph. Allow that with --write.")
    if not _only_looks(session, cypher, summary):
        raise DatabaseError("This query may change the server. Allow that with --write.")


def _explain(
    session: neo4j.Session, cypher: str, parameters: dict[str, Any]
) -> neo4j.ResultSummary:
    try:
        return session.run(f"EXPLAIN\n{cypher}", parameters).consume()
    except ClientError as error:
        if "execution mode" not in str(error.message):  # as PROFILE beside EXPLAIN gives
            message = _POSITION.sub(_position_as_written, str(error.message))
            raise DatabaseError(f"Neo4j: {message}") from error
    unprofiled = re.sub(r"\bPROFILE\b", "EXPLAIN", cypher, flags=re.IGNORECASE)
    return session.run(f"EXPLAIN\n{unprofiled}", parameters).consume()


def _position_as_written(position: re.Match[str]) -> str:
    """EXPLAIN took the first line."""
    return f"(line {int(position[1]) - 1}, column {position[2]})"


def _only_looks(session: neo4j.Session, cypher: str, summary: neo4j.ResultSummary) -> bool:
    if summary.plan is None:
        return False
    steps = list(_steps(summary.plan))
    operators = {operator for operator, _ in steps}
    if "TerminateTransactions" in operators:
        return False
    if "AdministrationCommand" in operators:
        return bool(_SHOW.match(cypher))
    called = {details.partition("(")[0] for name, details in steps if name == "ProcedureCall"}
    if not called:
        return summary.query_type == "r"
    reading = set(session.run(_READING_PROCEDURES).value()).difference(_RESAMPLING)
    return all(name in reading or _LOOKING.fullmatch(name) for name in called)


def _steps(plan: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each operator of a plan, with its details."""
    yield plan["operatorType"].partition("@")[0], plan["args"].get("Details", "")
    for child in plan.get("children", ()):
        yield from _steps(child)
