"""`query`: Cypher of your own, or from the library."""

from typing import Annotated, Any

import typer

from topicwalk.cli.options import Format, FormatOption

app = typer.Typer()


@app.command()
def query(
    cypher: Annotated[str, typer.Argument(help="Cypher.")],
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A parameter, as JSON or else text. May repeat."),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Let it change the graph.")] = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Run Cypher on the graph. It is read-only unless you allow more."""
    from topicwalk.api import database as api
    from topicwalk.cli.output import print_rows

    parameters = {name: _value(text) for name, text in assignments(param, "--param").items()}
    print_rows(api.query(cypher, parameters, write=write), form)


def assignments(given: list[str] | None, option: str) -> dict[str, str]:
    for text in given or ():
        if "=" not in text[1:]:
            raise typer.BadParameter(f"{text!r} is not NAME=VALUE.", param_hint=option)
    return dict(text.split("=", 1) for text in given or ())


def _value(text: str) -> Any:
    import orjson

    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return text
