"""Rewrite docs/commands.md from the command line's own help: python tools/write_reference.py"""

from pathlib import Path

import typer

from topicwalk.cli import app
from topicwalk.cli.options import READING_PANEL

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
OPENING = """\
# Commands

Generated from `--help` by `tools/write_reference.py`. Rows go to standard output, and messages and
progress to standard error. `topicwalk --demo COMMAND` uses the demo's graph.

| Shared option | Meaning |
| --- | --- |
| `--corpus` | The corpus. Not needed if the graph has only one |
| `--format` | `table`, `jsonl` or `csv` |
| `--threads` | Threads to use, by default all cores. It changes no result |
| `--label-column` | The column of labels, as in [concepts.md](concepts.md#results) |
| Reading options | `--text-column`, `--title-column`, `--id-column`, `--date-column`, \
`--date-order`, `--encoding`, `--lines` and `--paragraphs`, as in [documents.md](documents.md) |
"""
ALL_READING = (
    "[--text-column] [--title-column] [--id-column] [--date-column] [--date-order] [--encoding] "
    "[--lines] [--paragraphs]"
)


def sections(command, path=()):
    if not hasattr(command, "commands"):
        yield section(command, " ".join(path))
    for name, child in getattr(command, "commands", {}).items():
        yield from sections(child, (*path, name))


def section(command, name):
    usage, rows = [name], []
    for parameter in command.params:
        flag = " / ".join([parameter.opts[0], *parameter.secondary_opts])
        is_argument = parameter.param_type_name == "argument"
        if is_argument:
            flag = flag.upper() + "..." * (parameter.nargs == -1)
        if is_argument or parameter.required or is_shared(parameter):
            usage.append(flag if parameter.required else f"[{flag}]")
        if not is_shared(parameter):
            rows.append(f"| `{flag}` | {parameter.help or ''} | {default_of(parameter)} |")
    line = " ".join(usage).replace(ALL_READING, "[reading options]")
    table = ["", "| | Meaning | Default |", "| --- | --- | --- |", *rows] if rows else []
    return "\n".join([f"## {name}", "", f"`topicwalk {line}`", "", command.help, *table, ""])


def is_shared(parameter):
    """Some commands have a --corpus of another meaning."""
    if parameter.opts == ["--corpus"]:
        return parameter.help.rstrip(".") in OPENING
    return parameter.rich_help_panel == READING_PANEL or f"| `{parameter.opts[0]}` |" in OPENING


def default_of(parameter):
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    if parameter.default is True:
        return f"`{parameter.opts[0]}`"
    return "" if parameter.default is None or parameter.default is False else parameter.default


def reference():
    return "\n".join([OPENING, *sections(typer.main.get_command(app))])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
