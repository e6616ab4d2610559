"""What topicwalk writes never replaces a user's file unasked."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

import topicwalk
from topicwalk.errors import InputError
from topicwalk.evaluation.plots import plot_lines
from topicwalk.explore.drawing import Drawing
from topicwalk.output_files import drafting
from topicwalk.server.managed import ManagedServer

SQUARE = Drawing('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
LINES = {"Precision at R": pd.DataFrame({"default": [0.5, 0.7]}, index=[1, 2])}
BEGINNINGS = {"png": b"\x89PNG", "pdf": b"%PDF", "svg": b"<"}
posix = pytest.mark.skipif(os.name == "nt", reason="It needs modes and links")


def plot(path, **options):
    plot_lines(LINES, "R", path, **options)


@pytest.mark.parametrize("form", BEGINNINGS)
@pytest.mark.parametrize("save", [SQUARE.save, plot])
def test_a_picture_replaces_only_an_unedited_picture_of_ours(tmp_path, save, form):
    path = tmp_path / f"picture.{form}"
    save(path)
    save(path)
    assert path.read_bytes().startswith(BEGINNINGS[form])
    for content in (b"mine", path.read_bytes() + b"\n", b" " + path.read_bytes()):
        path.write_bytes(content)
        with pytest.raises(InputError, match="--overwrite"):
            save(path)
        assert path.read_bytes() == content
    save(path, overwrite=True)
    assert list(tmp_path.iterdir()) == [path]


def test_signed_pictures_stay_valid(tmp_path):
    from PIL import Image

    SQUARE.save(tmp_path / "a.png")
    SQUARE.save(tmp_path / "a.svg")
    with Image.open(tmp_path / "a.png") as picture:
        picture.verify()
    ElementTree.parse(tmp_path / "a.svg")
    with pytest.raises(InputError, match=r"must end in \.svg, \.png or \.pdf"):
        SQUARE.save(tmp_path / "a.jpg")


@pytest.mark.parametrize("name", ["topic.svg", "perplexity.png", "strength.png"])
def test_pictures_of_release_0_2_0_are_ours(tmp_path, name):
    path = tmp_path / name
    path.write_bytes((Path(__file__).parents[2] / "docs" / "images" / name).read_bytes())
    SQUARE.save(path)


@posix
def test_a_link_and_a_mode_stay(tmp_path):
    path, link = tmp_path / "a.svg", tmp_path / "link.svg"
    link.symlink_to(path)
    SQUARE.save(link)
    path.chmod(0o600)
    SQUARE.save(link)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("mine")
    with pytest.raises(InputError, match="--overwrite"):
        SQUARE.save(link)


@posix
def test_threads_write_one_file_at_once(tmp_path):
    drawings = [Drawing(f"<svg>{str(number) * 100_000}</svg>") for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda drawing: drawing.save(tmp_path / "a.svg"), drawings))
    [path] = tmp_path.iterdir()
    assert Drawing(path.read_text().splitlines()[0]) in drawings


def test_a_file_that_appears_during_the_work_stays(tmp_path):
    path = tmp_path / "graph.dump"
    with pytest.raises(InputError, match="--overwrite"), drafting(path) as draft:
        draft.write_text("ours")
        path.write_text("mine")
    assert path.read_text() == "mine"


def test_a_report_replaces_only_a_report(news, command, tmp_path):
    path = tmp_path / "notes.jsonl"
    path.write_text('{"text": "mine"}')
    with pytest.raises(InputError, match="--overwrite"):
        command("report", "--output", str(path))
    assert path.read_text() == '{"text": "mine"}'
    command("report", "--output", str(path), "--overwrite")
    topicwalk.report(output=path)
    with pytest.raises(InputError, match="web page"):
        topicwalk.report(output=tmp_path / "report.pdf")


def test_a_report_of_release_0_2_0_is_ours(news, tmp_path):
    (tmp_path / "old.html").write_text(
        '<!doctype html>\n<html lang="en">\n<head>\n<link rel="icon" href="data:,">\n'
        "<title>news: topics</title>\n<style>:root { --ink: #1f2328; }</style>"
    )
    topicwalk.report(output=tmp_path / "old.html")


def test_a_refused_drawing_renames_no_topic(news, command, tmp_path):
    (tmp_path / "mine.svg").write_text("<svg/>")
    with pytest.raises(InputError, match="--overwrite"):
        command("topics", "1", "--rename", "New", "--svg", str(tmp_path / "mine.svg"))
    assert topicwalk.topics(1).label[0] != "New"


def test_an_edited_browser_file_stays(news, home, tmp_path):
    address = ManagedServer(home).address()
    with topicwalk.connect(address.bolt, password=address.password, home=tmp_path):
        folder = topicwalk.browser(launch=False)
        topicwalk.browser(launch=False)
        (folder / "style.grass").write_text("node { color: red; }")
        (folder / "topics.cypher").unlink()
        with pytest.raises(InputError, match=r"style\.grass.*--overwrite"):
            topicwalk.browser(launch=False)
        assert not (folder / "topics.cypher").exists()
        topicwalk.browser(launch=False, overwrite=True)


def test_a_plot_is_refused_before_the_comparison(tmp_path):
    (tmp_path / "mine.png").write_text("mine")
    with pytest.raises(InputError, match="--overwrite"):
        topicwalk.evaluate_perplexity("no such file", plot=tmp_path / "mine.png")
