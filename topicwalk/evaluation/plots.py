"""Line plots of a comparison."""

import io
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from topicwalk.output_files import check_output, format_of, write_output

_FORMATS = ("png", "svg", "pdf")


def check_plot(path: str | Path | None, *, overwrite: bool = False) -> None:
    """Refuse a path at once: a comparison takes minutes, and its plot is drawn last."""
    if path:
        format_of(path, _FORMATS)
        check_output(path, overwrite=overwrite)


def plot_lines(
    panels: Mapping[str, pd.DataFrame],
    across: str,
    path: str | Path,
    *,
    logarithmic: bool = False,
    overwrite: bool = False,
) -> None:
    """One panel a table, with a line for each column. The file's extension gives its format."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(2 + 4.5 * len(panels), 3.8), layout="constrained")
    for at, (measure, table) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), at, xlabel=across, ylabel=measure)
        for name, marker in zip(table, "osD^v<>Pph", strict=False):
            axes.plot(table.index, table[name], marker=marker, label=name)
        axes.set_xscale("log" if logarithmic else "linear")
        axes.set_xticks(table.index, [f"{value:g}" for value in table.index])
        axes.minorticks_off()
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
        if len(table.columns) > 1:
            axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))
    form, picture = format_of(path, _FORMATS), io.BytesIO()
    figure.savefig(picture, format=form, dpi=110)
    write_output(path, picture.getvalue(), form, overwrite=overwrite)
