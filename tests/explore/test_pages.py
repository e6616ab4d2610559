"""The report and Neo4j Browser, in headless Chromium."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import pytest
import requests

import topicwalk
from topicwalk.api import explore
from topicwalk.explore.library import library
from topicwalk.server.managed import ManagedServer


@pytest.fixture(scope="module")
def report(news, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("report"))
        patch.setattr("topicwalk.explore.report._DOCUMENTS_A_PART", 20)
        path = explore.report()
        assert list(Path.cwd().iterdir()) == [path]
        assert path.name == "explored-report.html"
    return path.as_uri()


@pytest.fixture
def page(chromium, home):
    """A tab that fails its test on a script error, or on a request that leaves the machine."""
    own = ("file:", "blob:", "data:", ManagedServer(home).address().http)
    faults = []
    tab = chromium.new_page(viewport={"width": 1280, "height": 900})
    tab.on("pageerror", lambda error: faults.append(str(error)))
    tab.route(
        lambda url: not url.startswith(own),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    yield tab
    tab.close()
    assert faults == []


def search(page, text):
    page.get_by_role("searchbox").fill(text)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name=f"Search: {text}").wait_for()
    page.get_by_role("status").filter(has_text="document").wait_for()
    return page.locator("#results a").all_inner_texts()


def test_the_keyboard_leads_from_the_overview_to_a_document(page, report):
    topic = explore.topics(1).iloc[0]
    page.goto(report)
    assert page.locator("#page-topics li").count() == 6
    for _ in range(5):  # three tabs, the search box, the first topic
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    drawing = page.locator("#page-topic-1 .drawing svg")
    drawing.wait_for()
    assert topic.entities[0]["entity"] in drawing.text_content()
    assert drawing.locator("[font-style=italic]").count() > 0
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name=topic.documents[0]["title"]).wait_for()
    page.get_by_role("link", name="Trends").click()
    page.locator("#page-trends").wait_for()
    assert page.locator("#page-trends svg").count() == 7


def test_markup_stays_text_and_mentions_link_to_wikipedia(page, report, sources):
    page.goto(report)
    assert search(page, "<script>") == [sources["script"]["title"]]
    page.locator("#results a").click()
    assert page.locator(".text").text_content() == sources["script"]["text"]
    mention = page.locator("mark a").first
    assert mention.text_content() == "Lionel Messi"
    assert mention.get_attribute("href").endswith("/wiki/Lionel_Messi")
    page.locator("#page-document .chips a").first.click()
    page.locator(".drawing:visible").wait_for()
    assert page.evaluate("[window.hacked, document.images.length]") == [None, 0]


def test_search_takes_punctuation_literally_and_lists_every_document(page, report, sources):
    page.goto(report)
    for text in ("C++", "causes/solutions", "=1+1"):
        assert search(page, text) == ["=1+1"]
    assert search(page, ".*") == []
    page.get_by_role("link", name="Documents").click()
    page.get_by_role("button", name="Show more").click()
    assert page.locator("#results li").count() == len(sources)
    assert "No evidence" in page.locator("#results li", has_text="empty").inner_text()


@pytest.mark.parametrize(
    "place", ["topics", "topic=1", "trends", "documents&about=Mars", "document=script"]
)
def test_a_phone_never_scrolls_sideways(page, report, place):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{report}#{place}")
    page.locator("section:visible :is(li, mark)").first.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_neo4j_browser_logs_in_draws_a_topic_and_runs_the_guide(page, news):
    page.goto(explore.browser(launch=False).as_uri())
    page.locator("pre[data-query=topic-tree] i").click(timeout=90_000)
    page.locator("g.node").first.wait_for()
    captions = "".join(page.locator("g.node").all_text_contents()).replace(" ", "")
    assert explore.topics(1).entities[0][0]["entity"].split()[0][:6] in captions
    fills = page.locator("g.node circle.b-outline").evaluate_all(
        "circles => circles.map(circle => circle.getAttribute('fill'))"
    )
    assert len(set(fills)) == 4  # the topic, categories, entities and documents
    frames = page.locator("[data-testid=frame]")
    for name, named in list(library().items())[1:]:
        page.get_by_test_id("nextSlide").click()
        page.locator(f"pre[data-query={name}] i").click()
        newest = frames.first.filter(has_text=named.cypher.split("\n")[0])
        newest.get_by_test_id("cypherFrameSidebarTable").wait_for()
        newest.get_by_title("Close").click()


def test_only_the_owner_can_read_the_password_or_set_up_browser(page, news, home, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    launcher, address = explore.browser(), ManagedServer(home).address()
    assert opened == [launcher.as_uri()]
    assert os.name == "nt" or launcher.stat().st_mode & 0o077 == 0
    for name in ("guide.html", "start.html", "start.js"):
        served = requests.get(f"{address.http}/browser/topicwalk/{name}", timeout=30)
        assert served.ok
        assert address.password not in served.text
        assert "explored" not in served.text
    wrong = quote(json.dumps({"login": "neo4j:wrong", "stored": {"settings": {"initCmd": "x"}}}))
    page.goto(f"{address.http}/browser/topicwalk/start.html#{wrong}")
    page.get_by_text("Cannot log in").wait_for()
    assert page.evaluate("localStorage.length") == 0


def test_a_server_of_ones_own_gets_files_to_drop(news, home, tmp_path):
    address = ManagedServer(home).address()
    with topicwalk.connect(address.bolt, password=address.password, home=tmp_path):
        folder = explore.browser(launch=False)
    assert {f"{name}.cypher" for name in library()} < {path.name for path in folder.iterdir()}
    assert 'caption: "{label}"' in (folder / "style.grass").read_text()
