"""`db`: the managed server."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

import typer

from topicwalk import settings

if TYPE_CHECKING:
    from topicwalk.server.managed import ManagedServer

app = typer.Typer(no_args_is_help=True, help="Start, stop and inspect the managed Neo4j server.")


@app.command()
def start() -> None:
    """Start the server. Any command that needs the graph does this by itself."""
    _server().start()
    status()


@app.command()
def stop() -> None:
    """Stop the server. The graph stays on disk."""
    typer.echo("Stopped Neo4j." if _server().stop() else "Neo4j is not running.")


@app.command()
def status() -> None:
    """Show whether the server runs, and how to reach it."""
    server = _server()
    if uri := os.environ.get("NEO4J_URI"):
        typer.echo(f"NEO4J_URI is set, so commands use {uri} and not the managed server.", err=True)
    process = server.process()
    typer.echo(f"status    {f'running (pid {process.pid})' if process else 'stopped'}")
    typer.echo(f"home      {server.home}")
    if process:
        address = server.address()
        typer.echo(f"bolt      {address.bolt}")
        typer.echo(f"browser   {address.http}/browser/")
        typer.echo(f"user      {address.username}")
        typer.echo(f"password  in {server.password_file}")


def _server() -> ManagedServer:
    from topicwalk.server.managed import ManagedServer

    return ManagedServer(settings.home())
