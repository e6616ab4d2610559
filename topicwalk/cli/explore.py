"""Commands that read results."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from topicwalk.cli import query
from topicwalk.cli.options import CorpusOption, Format, FormatOption
from topicwalk.printable import printable

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()

_FIRST_PAGE = 20

TopicOption = Annotated[int | None, typer.Option("--topic", help="A topic's number.")]
EntityOption = Annotated[str | None, typer.Option("--entity", help="An entity's name.")]
LimitOption = Annotated[
    int | None,
    typer.Option("--limit", min=1, help="How many.", show_default="20 on screen, all in exports"),
]
SvgOption = Annotated[
    Path | None, typer.Option("--svg", help="Draw this into a .svg, .png or .pdf file too.")
]
OverwriteOption = Annotated[
    bool, typer.Option("--overwrite", help="Replace a file of your own, or one that you edited.")
]


@app.command()
def topics(
    number: Annotated[int | None, typer.Argument(help="One topic, to show in full.")] = None,
    corpus: CorpusOption = None,
    rename: Annotated[str | None, typer.Option(help="Give this topic a label.")] = None,
    svg: SvgOption = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Show topics as trees of categories and entities, or one topic in full."""
    from topicwalk.api import explore as api
    from topicwalk.cli import views

    _check_drawing(svg, overwrite)
    if number is None:
        if rename is not None:
            raise typer.BadParameter("--rename needs a topic's number.")
        if svg:
            api.overview_chart(corpus).save(svg, overwrite=overwrite)
        return print_topics(api.topics(corpus=corpus), form)
    if rename is not None:
        api.rename_topic(number, rename, corpus=corpus)
    if svg:
        api.topic_tree(number, corpus=corpus).save(svg, overwrite=overwrite)
    return _print(api.topics(number, corpus=corpus), form, views.show_topic)


@app.command()
def themes(
    corpus: CorpusOption = None,
    svg: SvgOption = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Show the few broad groups above the topics."""
    from topicwalk.api import explore as api
    from topicwalk.cli import views

    _check_drawing(svg, overwrite)
    if svg:
        api.overview_chart(corpus).save(svg, overwrite=overwrite)
    _print(api.themes(corpus), form, views.show_themes)


@app.command()
def documents(
    corpus: CorpusOption = None,
    topic: TopicOption = None,
    entity: EntityOption = None,
    since: Annotated[str | None, typer.Option(help="The first year, month or day.")] = None,
    until: Annotated[str | None, typer.Option(help="The last year, month or day.")] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Metadata. May repeat.")
    ] = None,
    similar: Annotated[
        str | None, typer.Option(metavar="ID", help="Rank by likeness to this document.")
    ] = None,
    limit: LimitOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """List documents with their topics and key entities. Filters combine."""
    from topicwalk.api import explore as api

    found = api.documents(
        corpus,
        topic=topic,
        entity=entity,
        since=since,
        until=until,
        where=query.assignments(where, "--where"),
        similar=similar,
        limit=_wanted(limit, form),
    )
    _print_documents(found, limit, form)


@app.command()
def entity(
    name: Annotated[str, typer.Argument(help="A title or another name. It may be misspelt.")],
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Show an entity's topics, companions and documents."""
    from topicwalk.api import explore as api
    from topicwalk.cli import views

    _print(api.entity(name, corpus=corpus), form, views.show_entity)


@app.command()
def search(
    text: Annotated[str | None, typer.Argument(help="A subject, such as climate change.")] = None,
    entity: EntityOption = None,
    concept: Annotated[str | None, typer.Option(help="A kind of thing, such as airline.")] = None,
    category: Annotated[str | None, typer.Option(help="A category of Wikipedia.")] = None,
    corpus: CorpusOption = None,
    limit: LimitOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Find documents by what they are about, whatever words they use."""
    from topicwalk.api import explore as api

    wanted = _wanted(limit, form)
    found = api.search(
        text, entity=entity, concept=concept, category=category, corpus=corpus, limit=wanted
    )
    _print_documents(found, limit, form)


@app.command()
def trends(
    by: Annotated[
        str | None,
        typer.Option(
            help="day, week, month, quarter, year or a metadata column.",
            show_default="a period that suits the dates",
        ),
    ] = None,
    during: Annotated[
        str | None,
        typer.Option(metavar="PERIOD", help="Rank by the rise in this period, such as 2020-03."),
    ] = None,
    topic: TopicOption = None,
    entity: EntityOption = None,
    corpus: CorpusOption = None,
    svg: SvgOption = None,
    overwrite: OverwriteOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Show how topics, or an entity, vary over time or by a column."""
    from topicwalk.api import explore as api
    from topicwalk.cli import views

    if svg and during is not None:
        raise typer.BadParameter("--svg draws a whole series, so leave out --during.")
    _check_drawing(svg, overwrite)
    found = api.trends(by, during=during, topic=topic, entity=entity, corpus=corpus)
    if svg:
        from topicwalk.explore.charts import draw_trends

        draw_trends(found).save(svg, overwrite=overwrite)
    _print(found, form, views.show_trends if during is None else views.show_changes)


@app.command()
def compare(
    a: Annotated[str, typer.Argument(help="A period such as 2020-03, or COLUMN=VALUE.")],
    b: Annotated[str, typer.Argument(help="Another. A period may be a range: 2020-01..2020-03.")],
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Set two periods or groups side by side, by topics and entities."""
    from topicwalk.api import explore as api
    from topicwalk.cli import views

    _print(api.compare(a, b, corpus=corpus), form, views.show_comparison)


@app.command()
def report(
    corpus: CorpusOption = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The file.", show_default="CORPUS-report.html"),
    ] = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write one HTML file with topics, trends and documents. It works offline."""
    from topicwalk.api import explore as api

    print_path(api.report(corpus, output=output, overwrite=overwrite))


@app.command()
def browser(
    corpus: CorpusOption = None,
    launch: Annotated[bool, typer.Option("--open/--no-open", help="Start a web browser.")] = True,
    overwrite: OverwriteOption = False,
) -> None:
    """Open Neo4j Browser on the graph, logged in and with a guide."""
    from topicwalk.api import explore as api

    typer.echo(api.browser(corpus, launch=launch, overwrite=overwrite).as_uri())


app.add_typer(query.app)


def print_topics(topics: pd.DataFrame, form: Format) -> None:
    from topicwalk.cli import views

    _print(topics, form, views.show_topics)


def print_path(path: Path) -> None:
    typer.echo(printable(str(path)) if sys.stdout.isatty() else str(path))


def _check_drawing(path: Path | None, overwrite: bool) -> None:
    if path:
        from topicwalk.explore.drawing import check_drawing

        check_drawing(path, overwrite=overwrite)


def _print(rows: pd.DataFrame, form: Format, show: Callable[[pd.DataFrame], None]) -> None:
    from topicwalk.cli.output import print_rows

    if form == Format.TABLE:
        show(rows)
    else:
        print_rows(rows, form)


def _wanted(limit: int | None, form: Format) -> int | None:
    """One more than a page shows whether there are more."""
    return limit or (_FIRST_PAGE + 1 if form == Format.TABLE else None)


def _print_documents(found: pd.DataFrame, limit: int | None, form: Format) -> None:
    from topicwalk.cli import views
    from topicwalk.console import say

    paged = not limit and form == Format.TABLE and len(found) > _FIRST_PAGE
    _print(found[:_FIRST_PAGE] if paged else found, form, views.show_documents)
    if paged:
        say(f"These are the first {_FIRST_PAGE}. For more, give --limit or --format.")
    elif found.empty:
        say("No document matches.")
