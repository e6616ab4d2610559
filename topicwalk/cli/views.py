"""How topics, entities and trends look in a terminal."""

import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from topicwalk.explore.topics import BESIDE
from topicwalk.explore.trees import Node, percent, tree_of
from topicwalk.explore.trends import well_covered
from topicwalk.printable import printable

_INDENT = " " * 4
_WIDEST = 110
_LISTED, _CONTRASTED = 5, 8
_BARS = " ▁▂▃▄▅▆▇█"

Rows = Sequence[Mapping[str, Any]]


def show_topics(topics: pd.DataFrame) -> None:
    """A few lines for each topic: a category a line, with its entities beside it."""
    screen = _screen()
    for topic in topics.to_dict("records"):
        _show_heading(screen, topic)
        tree = tree_of(topic)
        lines = [
            (_branch(guide, node, screen.width // 2), [entity.title for entity in node.entities])
            for top in tree.categories
            for guide, node in _branches(top, with_entities=False)
        ]
        beside = {"also": [entity.title for entity in tree.entities]}
        beside |= {kind: [name["entity"] for name in topic[kind]] for kind in BESIDE}
        lines += [
            (Text.assemble(_INDENT, (f"{kind.capitalize()}:", "dim")), names)
            for kind, names in beside.items()
            if names
        ]
        for line, names in lines:
            screen.print(line + _listed(names, screen.width - line.cell_len, "  "))
        screen.print()


def show_topic(topics: pd.DataFrame) -> None:
    screen, [topic] = _screen(), topics.to_dict("records")
    _show_heading(screen, topic)
    sections = {"Subjects": tree_of(topic).children}
    sections |= {
        kind.capitalize(): [Node(name["entity"], name["share"], True) for name in topic[kind]]
        for kind in BESIDE
    }
    for heading, nodes in sections.items():
        if nodes:
            screen.print(f"\n{heading}", style="bold")
        for top in nodes:
            for guide, node in _branches(top, with_entities=True):
                screen.print(_branch(guide, node, screen.width - 6))
    _show_documents(screen, "Typical documents", topic["documents"][:_LISTED])
    _show_counts(screen, "Neighbouring topics", topic["neighbours"])


def show_themes(themes: pd.DataFrame) -> None:
    screen = _screen()
    for theme in themes.to_dict("records"):
        size = f"  {_counted(theme['main_documents'])}, {theme['share']:.1%}"
        screen.print(Text.assemble((printable(theme["label"]), "bold"), (size, "cyan")))
        for topic in theme["topics"]:
            number, share = f"{topic['topic']:>5}  ", f"  {topic['share']:.1%}"
            label = _fitted(topic["label"], screen.width - 16)
            screen.print(Text.assemble((number, "cyan"), label, (share, "dim")))
        screen.print()


def show_entity(entities: pd.DataFrame) -> None:
    screen, [entity] = _screen(), entities.to_dict("records")
    screen.print(printable(entity["entity"]), style="bold")
    counts = f"Mentioned in {_counted(entity['mentioned_in'])}, key in {entity['key_in']:,}."
    for line in (entity["url"], entity["summary"], counts):
        if isinstance(line, str) and line:
            lines = textwrap.wrap(printable(line), screen.width - 4, break_long_words=False)
            screen.print(textwrap.indent("\n".join(lines), _INDENT))
    _show_counts(screen, "Topics", entity["topics"][:_LISTED])
    _show_counts(screen, "Companions", entity["companions"][:10])
    _show_documents(screen, "Documents", entity["documents"][:_LISTED])


def show_documents(documents: pd.DataFrame) -> None:
    screen = _screen()
    for document in documents.to_dict("records"):
        _show_document(screen, document, "")
        for names, style in zip(_results(document), ("green", "cyan"), strict=False):
            if names:
                screen.print(_listed(names, screen.width, _INDENT), style=style)
        screen.print()


def show_trends(trends: pd.DataFrame) -> None:
    if "topic" not in trends or trends["topic"].nunique() == 1:
        _show_series(trends)
    elif trends.attrs["calendar"]:
        _show_over_time(trends)
    else:
        _show_by_column(trends)


def show_changes(changes: pd.DataFrame) -> None:
    screen = _screen()
    names = changes["entity"] if "entity" in changes else _numbered(changes)
    _show_contrast(
        screen,
        "",
        ("before", "now"),
        changes.assign(name=names, a=changes["before"], b=changes["share"]),
    )
    _explain_chance(screen, changes)


def show_comparison(rows: pd.DataFrame) -> None:
    """The topics and entities that differ most, each way."""
    screen, shown = _screen(), []
    rows = rows.assign(a=rows["share_a"], b=rows["share_b"])
    for kind, heading in (("topic", "Topics"), ("entity", "Entities")):
        own = rows[(rows["kind"] == kind) & (rows["change"] != 0)]
        own = own.groupby(own["change"] > 0).head(_CONTRASTED)
        own = own.sort_values("change", ascending=False, kind="stable")
        names = _numbered(own) if kind == "topic" else own["label"]
        _show_contrast(screen, heading, ("A", "B"), own.assign(name=names))
        screen.print()
        shown.append(own)
    _explain_chance(screen, pd.concat(shown))


def _numbered(rows: pd.DataFrame) -> list[str]:
    return [f"{n:>3} {label}" for n, label in zip(rows["topic"], rows["label"], strict=True)]


def _show_contrast(
    screen: Console, heading: str, sides: tuple[str, str], rows: pd.DataFrame
) -> None:
    """`rows` have a name, the shares a and b, their change, and whether it is beyond chance."""
    greatest = rows["change"].abs().max() or 1
    screen.print(
        Text.assemble((f"{heading:40}", "bold"), (f" {sides[0]:>6} {sides[1]:>6} points", "dim"))
    )
    for row in rows.to_dict("records"):
        figures = f" {row['a']:>6.1%} {row['b']:>6.1%} {100 * row['change']:>+6.1f} "
        bar = ("▇" if row["change"] > 0 else "░") * round(18 * abs(row["change"]) / greatest)
        mark = (bar, "green") if row["beyond_chance"] else ("~", "dim")
        screen.print(Text.assemble(_fitted(row["name"], 40, pad=True), figures, mark))


def _explain_chance(screen: Console, rows: pd.DataFrame) -> None:
    if not rows["beyond_chance"].all():
        screen.print("A ~ marks a difference that chance could explain.", style="dim")


def _show_series(trends: pd.DataFrame) -> None:
    if not trends.attrs["calendar"]:
        trends = trends.sort_values("share", ascending=False, kind="stable")
    screen, groups = _screen(), trends.iloc[:, 0].astype(str)
    name = trends["entity" if "entity" in trends else "label"].iloc[0]
    screen.print(printable(f"{name}: share of documents by {groups.name}"), style="bold")
    shares, room = trends["share"].fillna(0), min(groups.str.len().max(), 24)
    covered = well_covered(trends)
    lengths = (36 * shares / (shares[covered].max() or 1)).round().astype(int)
    screen.print(f"{'':{room}}  share documents", style="dim")
    for at, count in enumerate(trends["documents"]):
        bar = "▇" * lengths.iloc[at] if covered.iloc[at] else "·"
        figures = f" {shares.iloc[at]:>6.1%} {count:>9,} "
        name = _fitted(groups.iloc[at], room, pad=True)
        screen.print(Text.assemble(name, figures, (bar, "green")))
    _explain_dots(screen, covered)


def _show_over_time(trends: pd.DataFrame) -> None:
    """A line of bars for each topic, scaled to its own peak."""
    screen, periods = _screen(), trends.iloc[:, 0]
    covered = well_covered(trends)
    room = max(screen.width - periods.nunique() - 24, 20)
    screen.print(f"Share of documents by {periods.name}, {periods.min()} to {periods.max()}")
    for (number, label), rows in trends.groupby(["topic", "label"]):
        shares = rows["share"].where(covered)
        heights = np.ceil(shares / (shares.max() or 1) * (len(_BARS) - 1))
        name = _fitted(str(label), min(room, 36), pad=True)
        bars = "".join("·" if np.isnan(height) else _BARS[int(height)] for height in heights)
        peak = f" {percent(shares.max()):>5} in {rows.iloc[int(shares.argmax()), 0]!s}"
        screen.print(Text.assemble((f"{number:>3} ", "cyan"), name, " ", (bars, "green"), peak))
    _explain_dots(screen, covered)


def _explain_dots(screen: Console, covered: "pd.Series[bool]") -> None:
    if not covered.all():
        screen.print("A · stands for too few documents to compare.", style="dim")


def _show_by_column(trends: pd.DataFrame) -> None:
    """The leading topics of each value of a column, the commonest value first."""
    screen = _screen()
    largest_first = trends.sort_values("total", ascending=False, kind="stable")
    for value, rows in largest_first.groupby(trends.columns[0], sort=False):
        size = f"  {_counted(rows['total'].iloc[0])}"
        screen.print(Text.assemble((printable(str(value)), "bold"), (size, "dim")))
        for row in rows[rows["share"] > 0].nlargest(3, "share").to_dict("records"):
            line = f"{_INDENT}{percent(row['share']):>5} {row['topic']:>3} {row['label']}"
            screen.print(_fitted(line, screen.width))


def _results(document: Mapping[Any, Any]) -> list[list[str]]:
    """A document's entities and its topics, or why it lacks them."""
    if "why" in document:
        return [["; ".join(document["why"])]]
    if "entities" in document:
        return [document["entities"]]
    if not document["topics"]:
        return [["no evidence" if document["evidence"] == "none" else "no results yet"]]
    return [
        [key["entity"] for key in document["key_entities"]] or ["no entity mentioned"],
        [f"{t['topic']} {t['label']} {percent(t['weight'])}" for t in document["topics"]],
    ]


def _show_counts(screen: Console, heading: str, rows: Rows) -> None:
    if rows:
        screen.print(f"\n{heading}", style="bold")
    for row in rows:
        name = row.get("entity") or f"{row['topic']:>2}  {row['label']}"
        count = (f"  {_counted(row['documents'])}", "dim")
        screen.print(Text.assemble(_INDENT, _fitted(name, screen.width - 22), count))


def _show_documents(screen: Console, heading: str, documents: Rows) -> None:
    if documents:
        screen.print(f"\n{heading}", style="bold")
    for document in documents:
        _show_document(screen, document, _INDENT)


def _show_document(screen: Console, document: Mapping[Any, Any], indent: str) -> None:
    """Ids are never cut short, since other commands take them."""
    title, day = (
        None if pd.isna(document[key]) else str(document[key]) for key in ("title", "date")
    )
    if title:
        screen.print(_fitted(indent + title, screen.width), style="none" if indent else "bold")
    lead = indent + _INDENT * bool(title)
    screen.print(printable(f"{lead}{day + '  ' if day else ''}{document['id']}"), style="dim")


def _screen() -> Console:
    # A pipe has no width, and what reads it should get whole names.
    width = min(Console().width, _WIDEST) if sys.stdout.isatty() else _WIDEST
    return Console(markup=False, highlight=False, emoji=False, width=width, soft_wrap=True)


def _show_heading(screen: Console, topic: Mapping[Any, Any]) -> None:
    screen.print(
        Text.assemble(
            (f"{topic['topic']:>2}".ljust(len(_INDENT)), "bold cyan"),
            (printable(topic["label"]), "bold"),
            (f"  {topic['share']:.1%}", "cyan"),
            (printable(f"  in {topic['theme_label']}"), "dim"),
        )
    )
    screen.print(_listed(topic["words"], screen.width, _INDENT), style="italic")


def _branches(
    node: Node, *, with_entities: bool, guide: str = "", stem: str = ""
) -> Iterator[tuple[str, Node]]:
    yield guide, node
    children = node.children if with_entities else node.categories
    for child in children:
        last = child is children[-1]
        yield from _branches(
            child,
            with_entities=with_entities,
            guide=f"{stem}{'└' if last else '├'}─ ",
            stem=stem + ("   " if last else "│  "),
        )


def _branch(guide: str, node: Node, room: int) -> Text:
    title = _fitted(node.title, max(room - len(guide) - len(_INDENT), 20))
    title.stylize("none" if node.is_entity else "green")
    return Text.assemble(_INDENT, (guide, "dim"), title, (f" {percent(node.share)}", "dim"))


def _counted(documents: int) -> str:
    return f"{documents:,} document{'s' * int(documents != 1)}"


def _listed(names: Sequence[str], room: int, lead: str) -> Text:
    """As many whole names as fit, and at least a part of the first."""
    shown = list(names)
    while len(shown) > 1 and cell_len(lead + ", ".join(shown)) > room:
        shown.pop()
    return _fitted(lead + ", ".join(shown) if shown else "", room)


def _fitted(text: str, room: int, *, pad: bool = False) -> Text:
    fitted = Text(printable(text).replace("\n", " "))
    fitted.truncate(max(room, 1), overflow="ellipsis", pad=pad)
    return fitted
