"""Read dates as people write them, without guessing the order of day and month."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from topicwalk.errors import InputError
from topicwalk.loaders.files import say_once
from topicwalk.loaders.tables.cells import is_gap, whole_as_int

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?!\d)", re.ASCII)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ,].*)?)?)?")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"(\d+)(?:\.\d*|,\d+)?")
_COMPACT_WITH_TIME = re.compile(r"(\d{8})[T _-]\d\d:?\d\d.*")
_EPOCH = date(1970, 1, 1)
_SECONDS_A_DAY = 86_400
_LAST_YEAR = 2199  # Digits that give a later one mean something else.
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SPREADSHEET_DIGITS = 5  # from 1927 on
# By the number of digits: how a calendar writes them, and Unix time's ticks in a second.
_CALENDAR_FORMS = {8: "%Y%m%d", 10: "%Y%m%d%H", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}
_TICKS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 15: 10**6, 16: 10**6, 18: 10**9, 19: 10**9}
# Ten or twelve digits may also begin with a year or a day, as 202003251200 does.
_CALENDAR_START = re.compile(r"0\d*|(19|[23]\d)\d{8}|[123]\d{11}")


class DateReader:
    """Reads one column. Without an `order`, a date such as 25/03/2020 in `column()` settles it."""

    def __init__(self, order: str | None, column: Callable[[], Iterable[Any]]) -> None:
        if order not in (None, DAY_FIRST, MONTH_FIRST):
            raise InputError(f"The date order is {DAY_FIRST!r} or {MONTH_FIRST!r}, not {order!r}.")
        self._given_order = order
        self._column = column

    def read(self, value: Any, place: str) -> date | None:
        """The calendar day as written, whatever time and zone follow it."""
        if isinstance(value, date):
            return value.date() if isinstance(value, datetime) else value
        text = str(whole_as_int(value)).strip()
        try:
            if _ISO.match(text):
                return date.fromisoformat(text[:10])
            return None if is_gap(text) else self._read_spelling(text, place)
        except (ValueError, OverflowError) as error:
            raise InputError(
                f"{place}: {text[:60]!r} is not a date. Write it as 2020-03-25, "
                'or choose another column with --date-column ("" for none).'
            ) from error

    def _read_spelling(self, text: str, place: str) -> date:
        if len(text) == 4 and text.isdecimal():
            return _within_reach(date(int(text), 1, 1))
        if parts := _YEAR_FIRST.fullmatch(text):
            return date(*(int(part or 1) for part in parts.groups()))
        if number := _NUMBER.fullmatch(text) or _COMPACT_WITH_TIME.fullmatch(text):
            return _within_reach(self._read_digits(number[1]))
        if parts := _YEAR_LAST.search(text):
            first, second, year = parts.groups()
            if self._order is None and (int(first) != int(second) or len(year) == 2):
                raise InputError(
                    f"{place}: the column does not show whether {text[:60]!r} has the day or the "
                    f"month first. Choose with --date-order {DAY_FIRST} or {MONTH_FIRST}."
                )
            day, month = (first, second) if self._order == DAY_FIRST else (second, first)
            form = "%d %m %Y" if len(year) == 4 else "%d %m %y"
            return datetime.strptime(f"{day} {month} {year}", form).date()
        return _from_words(text)

    def _read_digits(self, digits: str) -> date:
        """A spreadsheet's day number, Unix time, or the calendar's 20200325 with any time."""
        if len(digits) == _SPREADSHEET_DIGITS and not digits.startswith("0"):
            say_once("Dates of five digits are read as a spreadsheet's: 43915 is 2020-03-25.")
            return _SPREADSHEET_EPOCH + timedelta(int(digits))
        ticks = _TICKS.get(len(digits))
        if ticks and (_is_plainly_unix_time(digits) or ticks in self._ticks_shown):
            return _EPOCH + timedelta(int(digits) // ticks // _SECONDS_A_DAY)
        form = _CALENDAR_FORMS.get(len(digits))
        if form is None or digits.startswith("0"):
            raise ValueError(digits)
        return datetime.strptime(digits, form).date()

    @cached_property
    def _ticks_shown(self) -> set[int]:
        """The units of Unix time that the column plainly uses."""
        numbers = (_NUMBER.fullmatch(str(value).strip()) for value in self._column())
        runs = (number[1] for number in numbers if number)
        return {_TICKS[len(digits)] for digits in runs if _is_plainly_unix_time(digits)}

    @cached_property
    def _order(self) -> str | None:
        if self._given_order:
            return self._given_order
        shown = set()
        for value in self._column():
            # 20/03/15 shows nothing: it may begin with its year.
            if (parts := _YEAR_LAST.search(str(value))) and len(parts[3]) == 4:
                first, second = int(parts[1]), int(parts[2])
                if max(first, second) > 12:
                    shown.add(DAY_FIRST if first > 12 else MONTH_FIRST)
        return shown.pop() if len(shown) == 1 else None


def _is_plainly_unix_time(digits: str) -> bool:
    return len(digits) in _TICKS and not _CALENDAR_START.fullmatch(digits)


def _within_reach(day: date) -> date:
    if day.year > _LAST_YEAR:
        raise ValueError(day)
    return day


def _from_words(text: str) -> date:
    from dateutil.parser import parse

    # The parser fills what is missing from the default, so two defaults expose a missing year.
    one, other = (
        parse(text[:100], default=datetime(year, 1, 1), ignoretz=True) for year in (2000, 2004)
    )
    if one != other or not re.search(r"[^\W\d]{3}", text):
        raise ValueError(text)
    return one.date()
