"""`db`: the managed server."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from topicwalk import settings
from topicwalk.errors import DatabaseError
from topicwalk.printable import printable

if TYPE_CHECKING:
    from topicwalk.server.managed import ManagedServer

app = typer.Typer(no_args_is_help=True, help="Start, stop and back up the managed Neo4j server.")


@app.command()
def start(
    cut_log: Annotated[
        bool,
        typer.Option("--cut-log", help="If the transaction log is damaged, drop the rest of it."),
    ] = False,
) -> None:
    """Start the server. Any command that needs the graph does this by itself."""
    _server().start(cut_log=cut_log)
    status()


@app.command()
def stop() -> None:
    """Stop the server. The graph stays on disk."""
    typer.echo("Stopped Neo4j." if _server().stop() else "Neo4j is not running.")


@app.command()
def status() -> None:
    """Show whether the server runs, and how to reach it."""
    server = _server()
    if os.environ.get("NEO4J_URI"):
        typer.echo("NEO4J_URI is set, so commands use that and not the managed server.", err=True)
    process = server.process()
    typer.echo(f"status    {f'running (pid {process.pid})' if process else 'stopped'}")
    typer.echo(f"home      {server.home}")
    if process:
        address = server.address()
        typer.echo(f"bolt      {address.bolt}")
        typer.echo(f"browser   {address.http}/browser/")
        typer.echo(f"user      {address.username}")
        typer.echo(f"password  in {server.password_file}")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, such as graph.dump.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Write the whole graph, models included, to one file. The server pauses meanwhile."""
    from topicwalk.server.backup import back_up

    back_up(_server_in_use(), file, overwrite=overwrite)
    typer.echo(printable(f"Wrote {file}."))


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `db backup` wrote.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the graph.")] = False,
) -> None:
    """Make a backup the graph. If that fails, the graph stays as it was."""
    from topicwalk.server import backup

    backup.restore(_server_in_use(), file, overwrite=overwrite)
    typer.echo(printable(f"Restored {file}."))


def _server_in_use() -> ManagedServer:
    if os.environ.get("NEO4J_URI"):
        raise DatabaseError(
            "NEO4J_URI selects a server of your own, which topicwalk cannot stop. Use "
            "`neo4j-admin database dump` and `load` there, or unset NEO4J_URI for the managed one."
        )
    return _server()


def _server() -> ManagedServer:
    from topicwalk.server.managed import ManagedServer

    return ManagedServer(settings.home())
