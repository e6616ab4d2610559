"""Open Neo4j Browser, logged in, with a guide to the query library and a style.

The server shows the guide and the start page to anyone on the machine, so they hold nothing of the
graph. The password travels from a file that only its owner reads, and never in a command line.
"""

import json
import webbrowser
from pathlib import Path
from typing import Any
from urllib.parse import quote

from topicwalk.console import say
from topicwalk.explore.files import page, render
from topicwalk.explore.library import example_parameters, library
from topicwalk.graph_schema.graph import Graph
from topicwalk.output_files import check_output, write_output
from topicwalk.server.jars import unpacked_browser
from topicwalk.server.managed import Address, ManagedServer

# The caption, fill, outline, text colour and diameter of each kind of node.
_LOOKS = {
    "Theme": ("label", "#7a2e0e", "#55200a", "#ffffff", 130),
    "Topic": ("label", "#d9480f", "#a63508", "#ffffff", 110),
    "Category": ("title", "#c5ead9", "#1a7f5a", "#0f4d37", 90),
    "Entity": ("title", "#2563b0", "#194a87", "#ffffff", 80),
    "Document": ("title", "#fff3c9", "#d4b246", "#3d3415", 90),
    "Concept": ("name", "#7b4fc4", "#5b3799", "#ffffff", 70),
    "Term": ("text", "#e6dbf7", "#7b4fc4", "#3a2266", 60),
    "Name": ("text", "#e4e7eb", "#8c959f", "#1f2328", 60),
}
_CONNECTION = "$$discovery"  # Browser's name for its one connection.


def open_browser(graph: Graph, corpus: str, *, launch: bool, overwrite: bool = False) -> Path:
    values = example_parameters(graph, corpus).items()
    literals = (f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in values)
    set_parameters = f":param {{{', '.join(literals)}}}"
    if not graph.managed:
        return _write_for_own_server(graph.home / "browser", set_parameters, overwrite=overwrite)
    pages = unpacked_browser() / "browser" / "topicwalk"
    pages.mkdir(exist_ok=True)
    guide = render("guide.html", queries=list(library().values()))
    write_output(pages / "guide.html", guide, "html", overwrite=True)
    for form in ("html", "js"):
        write_output(pages / f"start.{form}", page(f"start.{form}"), form, overwrite=True)

    server = ManagedServer(graph.home)
    address = server.address()
    fragment = quote(json.dumps(_session(address, set_parameters)))
    launcher = server.folder / "browser.html"
    start = f"{address.http}/browser/topicwalk/start.html#{fragment}"
    login = render("launch.html", address=start)
    write_output(launcher, login, "html", overwrite=True, private=True)
    if not (launch and webbrowser.open(launcher.as_uri())):
        say("Open the page below in a web browser. It logs you in.")
    say(
        f"By hand: {address.http}/browser/, user {address.username}, "
        f"password in {server.password_file}"
    )
    return launcher


def _session(address: Address, set_parameters: str) -> dict[str, Any]:
    """What Browser would have stored, had the user logged in and set it up."""
    connection = {
        "id": _CONNECTION,
        "host": address.bolt,
        "username": address.username,
        "password": address.password,
        "authenticationMethod": "NATIVE",
    }
    return {
        "login": f"{address.username}:{address.password}",
        "stored": {
            "connections": {
                "allConnectionIds": [_CONNECTION],
                "connectionsById": {_CONNECTION: connection},
            },
            "grass": _style(),
            # Connecting all result nodes would bury a topic's tree under other relationships.
            "settings": {"initCmd": set_parameters, "autoComplete": False},
        },
    }


def _style() -> dict[str, dict[str, str]]:
    return {
        f"node.{marker}{label}": {
            "caption": f"{{{caption}}}",
            "color": fill,
            "border-color": outline,
            "text-color-internal": ink,
            "diameter": f"{diameter}px",
            "font-size": "12px",
        }
        for label, (caption, fill, outline, ink, diameter) in _LOOKS.items()
        for marker in ("", "Tw")
    }


def _write_for_own_server(folder: Path, set_parameters: str, *, overwrite: bool) -> Path:
    """We cannot add pages to that server, but its Browser takes files by drag and drop."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    contents = {
        folder / f"{query.name}.cypher": f"// {query.purpose}\n{query.cypher}\n"
        for query in library().values()
    }
    contents[folder / "parameters.cypher"] = f"{set_parameters}\n"
    rules = (
        f"{selector} {{\n" + "".join(f'  {key}: "{look}";\n' for key, look in looks.items()) + "}\n"
        for selector, looks in _style().items()
    )
    contents[folder / "style.grass"] = "".join(rules)
    for path in contents:
        check_output(path, overwrite=overwrite)
    for path, content in contents.items():
        write_output(path, content, path.suffix.removeprefix("."), overwrite=overwrite)
    say(
        "This server is your own. Open its Neo4j Browser and drop on it, from the folder below, "
        "style.grass, parameters.cypher and any of the queries."
    )
    return folder
