"""Draw a corpus's overview and its trends. Vega-Lite lays them out."""

from typing import Any

import orjson
import pandas as pd
import vl_convert

from topicwalk.errors import InputError
from topicwalk.explore.drawing import Drawing, one_line
from topicwalk.explore.topics import read_themes
from topicwalk.explore.trends import well_covered
from topicwalk.graph_schema.graph import Graph

_BLUE, _PALE, _GREY = "#2563b0", "#dde7f4", "#59636e"
_COLUMNS, _MOST_GROUPS = 4, 60
_STYLE = {
    "font": "Helvetica, Arial, sans-serif",
    "padding": 14,
    "view": {"stroke": None},
    "title": {"anchor": "start", "fontSize": 17, "subtitleColor": _GREY, "offset": 14},
    "axis": {
        "domain": False,
        "ticks": False,
        "title": None,
        "labelColor": _GREY,
        "labelPadding": 5,
    },
}


def draw_overview(graph: Graph, corpus: str) -> Drawing:
    """A bar for each topic, under its theme."""
    themes = read_themes(graph, corpus)
    largest = max(topic["share"] for theme in themes for topic in theme["topics"]) or 1
    panels = [_theme_panel(theme, largest) for theme in themes]
    total = sum(theme["main_documents"] for theme in themes)
    subtitle = f"Each topic's share of {total:,} documents, by theme"
    layout = {"concat": panels, "columns": 2, "spacing": {"row": 18, "column": 30}}
    return _draw(layout | {"title": {"text": one_line(corpus, 80), "subtitle": subtitle}})


def _theme_panel(theme: dict[str, Any], largest: float) -> dict[str, Any]:
    rows = [
        {"name": one_line(f"{topic['topic']} {topic['label']}", 48), "share": topic["share"]}
        for topic in theme["topics"]
    ]
    axis = {"labelLimit": 320, "labelFontSize": 12, "labelColor": "#1f2328", "minExtent": 290}
    return {
        "title": {
            "text": f"{one_line(theme['label'], 60)}, {theme['share']:.0%}",
            "fontSize": 13,
            "offset": 4,
        },
        "data": {"values": rows},
        "width": 170,
        "height": {"step": 18},
        "encoding": {
            "y": {"field": "name", "type": "nominal", "sort": None, "axis": axis},
            "x": {
                "field": "share",
                "type": "quantitative",
                "axis": None,
                "scale": {"domain": [0, largest]},
            },
        },
        "layer": [
            {"mark": {"type": "bar", "color": _BLUE, "height": 12}},
            {
                "mark": {"type": "text", "align": "left", "dx": 4, "color": _GREY},
                "encoding": {"text": {"field": "share", "format": ".1%"}},
            },
        ],
    }


def draw_trends(trends: pd.DataFrame) -> Drawing:
    """A small chart for each topic, or for the entity. All have one scale."""
    unit = str(trends.columns[0])
    if trends[unit].nunique() > _MOST_GROUPS and not trends.attrs["calendar"]:
        raise InputError(
            f"A chart has room for {_MOST_GROUPS} values of a column, and {unit!r} has more."
        )
    names = (
        trends["entity"]
        if "entity" in trends
        else trends["topic"].astype(str) + " " + trends["label"]
    )
    rows = pd.DataFrame(
        {
            "name": [one_line(name, 44) for name in names],
            "group": [one_line(str(group), 24) for group in trends[unit]],
            "share": trends["share"].fillna(0),
            "covered": well_covered(trends),
            "place": pd.factorize(names)[0],
        }
    )
    scale = {"domain": [0, rows["share"][rows["covered"]].max() or 1], "clamp": True, "nice": True}
    angle = 0 if trends.attrs["calendar"] else -45
    width, height = (640, 220) if rows["name"].nunique() == 1 else (250, 80)
    header = {"title": None, "labelAnchor": "start", "labelFontSize": 12, "labelFontWeight": "bold"}
    bars = {
        "mark": "bar",
        "width": width,
        "height": height,
        "encoding": {
            "x": {
                "field": "group",
                "type": "ordinal",
                "sort": None,
                "axis": {
                    "labelAngle": angle,
                    "labelOverlap": "greedy",
                    "labelSeparation": 10 * (not angle),
                },
            },
            "y": {
                "field": "share",
                "type": "quantitative",
                "scale": scale,
                "axis": {"format": "~%", "tickCount": 3},
            },
            "color": {"condition": {"test": "datum.covered", "value": _BLUE}, "value": _PALE},
        },
    }
    note = "" if rows["covered"].all() else "A pale bar has too few documents to compare."
    return _draw(
        {
            "title": {"text": f"Share of documents by {one_line(unit, 40)}", "subtitle": note},
            "data": {"values": rows.to_dict("records")},
            "facet": {
                "field": "name",
                "type": "nominal",
                "sort": {"field": "place"},
                "header": header,
            },
            "columns": _COLUMNS,
            "spec": bars,
            "resolve": {"axis": {"x": "independent"}},
        }
    )


def _draw(specification: dict[str, Any]) -> Drawing:
    whole = specification | {"config": _STYLE, "background": "white"}
    text = orjson.dumps(whole, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return Drawing(vl_convert.vegalite_to_svg(text, allowed_base_urls=[]))
