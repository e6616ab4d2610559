"""How topics, entities and trends look in a terminal."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from topicwalk.cli.output import printable
from topicwalk.explore.trees import Node, tree_within

_INDENT = " " * 4
_WIDEST = 110
_LINES_OF_TREE = 5
_ENTITIES_IN_BRIEF = 12


def show_topics(topics: pd.DataFrame) -> None:
    """A few lines for each topic: a category a line, with its entities beside it."""
    screen = _screen()
    for topic in topics.to_dict("records"):
        _show_heading(screen, topic)
        entities = topic["entities"][:_ENTITIES_IN_BRIEF]
        tree = tree_within(topic["categories"], entities, _LINES_OF_TREE)
        for guide, node in _branches(tree, with_entities=False) if tree else ():
            line = _branch(guide, node, screen.width // 2 if node.entities else screen.width)
            names = [entity.title for entity in node.entities]
            screen.print(line + _listed(names, screen.width - line.cell_len, "  "))
        screen.print()


def _screen() -> Console:
    # A pipe has no width, and what reads it should get whole names.
    width = min(Console().width, _WIDEST) if sys.stdout.isatty() else _WIDEST
    return Console(markup=False, highlight=False, emoji=False, width=width, soft_wrap=True)


def _show_heading(screen: Console, topic: Mapping[Any, Any]) -> None:
    screen.print(
        Text.assemble(
            (f"{topic['topic']:>2}".ljust(len(_INDENT)), "bold cyan"),
            (printable(topic["label"]), "bold"),
            (f"  {topic['weight']:.1%}", "cyan"),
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
            guide=f"{stem}{'└' if last else '├'}{'┄' if child.skips else '─'} ",
            stem=stem + ("   " if last else "│  "),
        )


def _branch(guide: str, node: Node, room: int) -> Text:
    title = _fitted(node.title, max(room - len(guide) - len(_INDENT), 20))
    title.stylize("none" if node.is_entity else "green")
    return Text.assemble(_INDENT, (guide, "dim"), title, (f" {_percent(node.weight)}", "dim"))


def _percent(weight: float) -> str:
    return f"{weight:.0%}" if weight >= 0.095 else f"{weight:.1%}" if weight >= 0.0005 else "<0.1%"


def _listed(names: Sequence[str], room: int, lead: str) -> Text:
    """As many whole names as fit, and at least a part of the first."""
    shown = list(names)
    while len(shown) > 1 and cell_len(lead + ", ".join(shown)) > room:
        shown.pop()
    return _fitted(lead + ", ".join(shown) if shown else "", room)


def _fitted(text: str, room: int) -> Text:
    fitted = Text(printable(text).replace("\n", " "))
    fitted.truncate(max(room, 1), overflow="ellipsis")
    return fitted
