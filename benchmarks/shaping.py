"""Edits and updates on guardian2020: what they keep, what they find, and what they cost.

    python benchmarks/shaping.py edits|tenth|months DATA

Times are those of whole commands.
"""

from pathlib import Path

import pandas as pd
import typer
from harness import TOPICWALK, Home, load_base, run, scratch_home
from sklearn.metrics import normalized_mutual_info_score

import topicwalk

app = typer.Typer(add_completion=False)

CORPUS = "shaped"
# Subjects that have 30 articles or more, and as a rule no topic of their own at K=50.
SUBJECTS = """Cricket; Horse racing; Theatre; Mental health; Books; India; Supermarkets; Fashion;
Russia; Religion; Hong Kong; Formula One; Farming; Charities; Iran; Museums"""


@app.command()
def edits(data: Path, home: Home = None) -> None:
    with scratch_home(home):
        news = start(data, lambda rows: rows)
        fit = command("fit", "--topics", 50)
        steps = {("merge", 10, 20): [10, 20], ("split", 3): [3], ("drop", 5): [5]}
        for arguments, edited in steps.items():
            before, seconds = main_topics(), command("edit", *arguments)
            print(
                *arguments, f"{seconds:.1f} s, {seconds / fit:.2f} of a fit;", kept(before, edited)
            )
        scores = []
        for subject in map(str.strip, SUBJECTS.split(";")):
            before, seconds = (
                main_topics(),
                command("edit", "add", f"My {subject}", "--about", subject),
            )
            after, tagged = main_topics(), news["tags"].map(lambda tags, s=subject: s in tags)
            found = after == after.max()
            scores.append(2 * (found & tagged).sum() / (found.sum() + tagged.sum()))
            sizes = f"{found.sum()} for {tagged.sum()}"
            print(f"add {subject}: F1 {scores[-1]:.2f}, {sizes}, {seconds:.1f} s;", kept(before))
            command("edit", "undo")
        print(f"Mean F1 {sum(scores) / len(scores):.2f}. A fit takes {fit:.0f} s.")


@app.command()
def tenth(data: Path, home: Home = None) -> None:
    """The last eleventh by date arrives."""
    with scratch_home(home):
        news = start(data, lambda rows: rows[: len(rows) * 10 // 11])
        fit, before = command("fit"), main_topics()
        topicwalk.load_documents(news.reset_index(), CORPUS)
        seconds = command("fit", "--update")
        print(f"{seconds:.1f} s, {seconds / fit:.2f} of a fit;", kept(before))


@app.command()
def months(data: Path, home: Home = None) -> None:
    with scratch_home(home):
        news = start(data, lambda rows: rows[rows["date"] < "2020-02"])
        command("fit")
        later = news[news["date"] >= "2020-02"]
        for month, rows in later.groupby(later["date"].str[:7]):
            before = main_topics()
            topicwalk.load_documents(rows.reset_index(), CORPUS)
            seconds = command("fit", "--update")
            print(f"{month}: {len(rows)} more, {seconds:.0f} s;", kept(before))
        topics = len(topicwalk.topics(corpus=CORPUS))
        print(f"Month by month: NMI {nmi(news):.3f} with {topics} topics")
        command("fit", "--topics", topics)
        print(f"Afresh: NMI {nmi(news):.3f}")


def start(data: Path, choose) -> pd.DataFrame:
    load_base(data)
    news = pd.read_json(data / "news" / "guardian2020.jsonl.gz", lines=True, convert_dates=False)
    news = news.sort_values(["date", "id"]).set_index("id")[
        ["title", "text", "date", "label", "tags"]
    ]
    if CORPUS in set(topicwalk.status().corpus):
        topicwalk.remove(CORPUS)
    topicwalk.load_documents(choose(news).reset_index(), CORPUS)
    return news


def command(*arguments: object) -> float:
    return run(*TOPICWALK, *arguments, "--corpus", CORPUS)[0]


def main_topics() -> pd.Series:
    match = "MATCH (d:TwDocument {corpus: $name}) WHERE d.topics <> []"
    rows = topicwalk.query(f"{match} RETURN d.id AS id, d.topics[0] AS topic", {"name": CORPUS})
    return rows.set_index("id")["topic"]


def kept(before: pd.Series, edited=()) -> str:
    before = before[~before.isin(edited)]
    same = before == main_topics().reindex(before.index)
    return f"{same.mean():.1%} keep their topic ({same.groupby(before).mean().min():.0%} at worst)"


def nmi(news: pd.DataFrame) -> float:
    found = main_topics()
    return normalized_mutual_info_score(news["label"][found.index], found)


if __name__ == "__main__":
    app()
