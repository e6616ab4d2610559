"""`query`: Cypher of your own, or from the library."""

from typing import Annotated, Any

import typer

from topicwalk.cli.options import CorpusOption, Format, FormatOption

app = typer.Typer()


@app.command()
def query(
    cypher: Annotated[
        str | None, typer.Argument(help="Cypher, or a query's name. Without it, lists the names.")
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A parameter, as JSON or else text. May repeat."),
    ] = None,
    corpus: CorpusOption = None,
    write: Annotated[
        bool, typer.Option("--write", help="Let it change the graph or the server.")
    ] = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Run Cypher, or a query of the library by name. Read-only unless you allow more."""
    from topicwalk.api import database as api
    from topicwalk.cli.output import print_rows
    from topicwalk.console import say

    if cypher is None:
        named = api.queries()
        return print_rows(named.drop(columns="cypher") if form == Format.TABLE else named, form)
    parameters = {name: _value(text) for name, text in assignments(param, "--param").items()}
    if corpus is not None:
        parameters["corpus"] = corpus
    rows = api.query(cypher, parameters, write=write)
    if len(rows.columns):
        print_rows(rows, form)
        if rows.empty and parameters:
            say("No rows. Parameters must be exact: a whole title, in its own case.")
    return None


def assignments(given: list[str] | None, option: str) -> dict[str, str]:
    for text in given or ():
        if "=" not in text[1:]:
            raise typer.BadParameter(f"{text!r} is not NAME=VALUE.", param_hint=option)
    pairs = dict(text.split("=", 1) for text in given or ())
    if len(pairs) < len(given or ()):
        raise typer.BadParameter("Each name may be given only once.", param_hint=option)
    return pairs


def _value(text: str) -> Any:
    import orjson

    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return text
