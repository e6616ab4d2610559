"""Recognise the further header rows that survey tools write beneath the names of the columns."""

from collections.abc import Sequence
from typing import Any

from topicwalk.loaders.tables.cells import column_key

MOST_FURTHER_HEADERS = 2

_QUALTRICS_COLUMNS = {"responseid", "recordeddate", "startdate"}
_SURVEYMONKEY_COLUMNS = ["respondentid", "collectorid"]


def count_further_headers(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> int:
    """How many of the first rows beneath a header describe its columns and hold no answers."""
    for count, cells in enumerate(rows, 1):
        if all(str(cell).startswith('{"ImportId":') for cell in cells if cell != ""):
            return count
    if not rows:
        return 0
    return int(_is_qualtrics_wording(header, rows[0]) or _is_surveymonkey_choices(header, rows[0]))


def _is_qualtrics_wording(header: Sequence[Any], cells: Sequence[Any]) -> bool:
    """The row of questions has "Response ID" under "ResponseId"."""
    pairs = zip(map(column_key, header), map(column_key, cells), strict=False)
    return any(name == value and name in _QUALTRICS_COLUMNS for name, value in pairs)


def _is_surveymonkey_choices(header: Sequence[Any], cells: Sequence[Any]) -> bool:
    """The row of choices has no respondent and no collector, which every answer has."""
    names = [column_key(name) for name in header[:2]]
    return names == _SURVEYMONKEY_COLUMNS and list(cells[:2]) == ["", ""]
