from datetime import date

import pandas as pd
import pytest

from topicwalk.errors import InputError
from topicwalk.loaders.documents import Columns, read_documents


def read_dates(*values, order=None):
    frame = pd.DataFrame({"text": "", "date": values}, dtype=object)
    return [document.date for document in read_documents(frame, Columns(date_order=order))]


@pytest.mark.parametrize(
    "spelling",
    [
        "2020-03-25",
        "2020-03-25T23:30:00-08:00",
        "2020/3/25 9:00",
        "20200325",
        "25.03.2020",
        "3/25/2020 4:05 PM",
        "10:00 25/03/2020",
        "25 March 2020",
        "Mar 25th, 2020",
        "25-Mar-20",
        "Wed, 25 Mar 2020 10:00:00 GMT",
        "Wed Mar 25 10:11:12 +0000 2020",
        1585130400,
        1585130400000,
        1585130400000000,
        1585130400000000000,
        "2020032512",
        "202003251200",
        202003251200.0,
        "20200325120000",
        "20200325T120000Z",
        "43915",
        43915.75,
        "43915,75",
        date(2020, 3, 25),
    ],
)
def test_spellings_of_one_day(spelling):
    assert read_dates(spelling) == [date(2020, 3, 25)]


def test_a_month_or_year_is_its_first_day_and_a_gap_is_none():
    march, year = date(2020, 3, 1), date(2020, 1, 1)
    assert read_dates("2020-03", "March 2020", 2020, "N/A", None) == [
        march,
        march,
        year,
        None,
        None,
    ]


def test_a_later_row_or_an_option_settles_day_and_month():
    assert read_dates("01/02/2020", "25/03/2020")[0] == date(2020, 2, 1)
    assert read_dates("01/02/2020", "03/25/2020")[0] == date(2020, 1, 2)
    assert read_dates("1/2/20", order="day-first") == [date(2020, 2, 1)]


@pytest.mark.parametrize(
    "column",
    [["01/02/2020"], ["01/02/2020", "25/03/2020", "03/25/2020"], ["20/03/15"], ["Sat 1/2/2020"]],
)
def test_day_and_month_are_never_guessed(column):
    with pytest.raises(InputError, match=r"row 1.*--date-order"):
        read_dates(*column)


def test_a_column_of_unix_times_shows_what_its_other_digits_are():
    assert read_dates(202003251200, 1585130400000)[0] == date(1976, 5, 27)
    assert read_dates(2020032512, 1585130400)[0] == date(2034, 1, 5)
    assert read_dates(202003251200, 1585130400)[0] == date(2020, 3, 25)
    assert read_dates(946684800000) == [date(2000, 1, 1)]


def test_a_year_may_be_a_float():
    assert read_dates(2020.0) == [date(2020, 1, 1)]


NO_DATES = ["soon", "25 March", "Monday", "2020-02-30", "10:30"]
NO_DATES += ["202013251200", "250320201200", "2503201200", "200325", "9500", "86400101", "01234"]


@pytest.mark.parametrize("value", NO_DATES)
def test_what_is_no_date_is_refused(value):
    with pytest.raises(InputError, match=r"row 1.*not a date"):
        read_dates(value)
