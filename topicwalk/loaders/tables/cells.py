"""The names of columns and the values of cells, as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

Row = tuple[str, dict[str, Any]]  # its place, such as "news.csv, line 7", and its values by column

MOST_COLUMNS = 20_000  # Excel has 16,384.
MOST_VALUES_A_ROW = 1_000_000  # with the items of its lists

GAPS = {"", "-", "na", "n/a", "nan", "nat", "none", "null", "#n/a", "#div/0!", "#value!", "#ref!"}
# Postal codes with a leading zero and account numbers of many digits are not quantities.
_NUMBER = re.compile(r"\s*-?(0|[1-9]\d{0,14})(\.\d+([eE][-+]?\d\d?)?|[eE][-+]\d\d?)?\s*", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"\s*-?[1-9]\d{0,2}[.,]\d{3}\s*")


class Cell(str):
    """A value of a CSV file. It has no type, so it may stand for a number."""

    __slots__ = ()

    def is_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self))


class SemicolonCell(Cell):
    """Where semicolons part the cells, 0,5 is a half, and 1.200 may be 1200 or 1.2."""

    __slots__ = ()

    def is_number(self) -> bool:
        return Cell(self.replace(",", ".")).is_number() and not _MAYBE_THOUSANDS.fullmatch(self)


def is_gap(value: Any) -> bool:
    """Whether it stands for no date or no number."""
    return value is None or (isinstance(value, str) and value.strip().lower() in GAPS)


def whole_as_int(value: Any) -> Any:
    """Spreadsheets and DataFrames with gaps hold the number 7 as 7.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def tidy(value: Any) -> str:
    """A name or a label, with single spaces and composed accents."""
    text = "" if value is None else str(whole_as_int(value))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def column_key(name: object) -> str:
    """Equal for names that differ in case, spacing or punctuation: "Pub. Date" and "pub_date"."""
    return re.sub(r"[\W_]+", "", str(name).casefold()) or str(name)


def count_known(names: Iterable[Any], known: set[str]) -> int:
    return len(known.intersection(map(column_key, names)))
