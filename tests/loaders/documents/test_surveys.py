import csv
from datetime import date

import pytest

from topicwalk.loaders.documents import Columns, read_documents

NAMES = ["RecordedDate", "ResponseId", "Q1"]
QUESTIONS = ["Recorded Date", "Response ID", "What would you change?"]
IMPORT_IDS = ['{"ImportId":"recordedDate"}', '{"ImportId":"_recordId"}', '{"ImportId":"QID1_TEXT"}']
ANSWERS = [
    ["2020-03-01 10:05:00", "R_0", "Longer opening hours"],
    ["2020-03-02 10:05:00", "R_1", "A faster wifi"],
]


def read(folder, rows, **columns):
    with (folder / "survey.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return list(read_documents(folder / "survey.csv", Columns(**columns)))


@pytest.mark.parametrize("further", [[QUESTIONS, IMPORT_IDS], [QUESTIONS], [IMPORT_IDS], []])
def test_qualtrics_has_only_answers(tmp_path, further):
    rows = [NAMES, *further, *ANSWERS]
    documents = read(tmp_path, rows)
    assert [(own.id, own.text, own.date) for own in documents] == [
        ("R_0", "Longer opening hours", date(2020, 3, 1)),
        ("R_1", "A faster wifi", date(2020, 3, 2)),
    ]


@pytest.mark.parametrize("further", [[["", "", "Open-Ended Response"]], []])
def test_surveymonkey_has_only_answers(tmp_path, further):
    rows = [["Respondent ID", "Collector ID", "Why?"], *further, ["11", "7", "Wifi"]]
    assert [own.text for own in read(tmp_path, rows, text="Why?")] == ["Wifi"]


def test_a_first_row_that_resembles_the_header_is_kept(tmp_path):
    assert len(read(tmp_path, [["id", "title", "text"], ["", "Title", "Text"]])) == 1
