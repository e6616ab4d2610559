"""How well names that the base lacks are found, beside dslim/bert-base-NER.

    pip install torch transformers
    python benchmarks/names.py DATA

It uses the Guardian articles that the weights were not fitted on. Their labels do not say who is a
person, so the NER model judges that from each labelled name alone.
"""

import time
from pathlib import Path

import pandas as pd
import typer
from harness import Home, load_base, scratch_home
from transformers import pipeline

import topicwalk
from topicwalk.api.connection import current_graph
from topicwalk.graph_schema.base import resolve_titles
from topicwalk.text.names import name_keys

COMPARED = 120  # articles; the NER model takes seconds for each
WORDS_A_WINDOW = 250


def main(data: Path, home: Home = None) -> None:
    tagger = pipeline("ner", model="dslim/bert-base-NER", aggregation_strategy="first")
    with scratch_home(home):
        if not home:
            load_base(data)
        articles = pd.read_json(data / "news" / "guardian2020.jsonl.gz", lines=True)
        texts = articles[["id", "title", "text"]]
        topicwalk.load_documents(texts[::2], corpus="names")
        topicwalk.fit(corpus="names", topics=30)
        start = time.perf_counter()
        results = topicwalk.infer(texts[1::2], corpus="names")
        seconds = (time.perf_counter() - start) / len(results)
        unseen = articles[1::2].assign(mentions=results["mentions"])
        labelled = unseen.explode("key_entities").dropna(subset="key_entities")
        labelled = labelled.rename(columns={"key_entities": "name"})
        people = labelled[labelled["name"].isin(missing_people(tagger, labelled["name"]))]
        people = people[[row.name in row.text for row in people.itertuples()]]
        print_ours(people, seconds)
        print_theirs(tagger, people, seconds)


def missing_people(tagger, labels):
    """The labelled names of two or more words that the base lacks and that are people's."""
    names = sorted(name for name in set(labels) if " " in name)
    known = in_base(names)
    names = [name for name in names if name not in known]
    tagged = tagger([f"Yesterday {name} spoke." for name in names])
    return [
        name
        for name, spans in zip(names, tagged, strict=True)
        if [span["entity_group"] for span in spans] == ["PER"]
    ]


def in_base(titles):
    keys = dict(zip(titles, name_keys(titles).tolist(), strict=True))
    return resolve_titles(current_graph(), keys, found=False)


def print_ours(people, seconds):
    known = in_base(sorted({m["entity"] for mentions in people["mentions"] for m in mentions}))
    found = namesakes = 0
    for row in people.itertuples():
        found += any(mention["entity"] == row.name for mention in row.mentions)
        forms = {row.name, row.name.split()[0], row.name.split()[-1]}
        # "Johnson" may rightly mean another Johnson whom the text also names.
        namesakes += any(
            m["text"] in forms and m["entity"] in known and m["entity"] not in row.text
            for m in row.mentions
        )
    print(f"{len(people)} times a text names a labelled person whom the base lacks.")
    print(f"topicwalk: found {found / len(people):.1%}, namesake {namesakes / len(people):.2%}")
    print(f"topicwalk: {1000 * seconds:.1f} ms an article, with topics and key entities")


def print_theirs(tagger, people, our_seconds):
    articles = people.drop_duplicates("id").sample(COMPARED, random_state=0)
    start = time.perf_counter()
    tagged = {row.id: tagged_names(tagger, row.text) for row in articles.itertuples()}
    seconds = (time.perf_counter() - start) / COMPARED
    people = people[people["id"].isin(tagged)]
    theirs = sum(row.name in tagged[row.id] for row in people.itertuples())
    ours = sum(row.name in {m["entity"] for m in row.mentions} for row in people.itertuples())
    print(f"In {COMPARED} articles, of {len(people)} such people: NER {theirs}, topicwalk {ours}")
    print(f"NER: {1000 * seconds:.0f} ms an article, {seconds / our_seconds:.0f} times as long")


def tagged_names(tagger, text):
    words = text.split()
    windows = [
        " ".join(words[at : at + WORDS_A_WINDOW]) for at in range(0, len(words), WORDS_A_WINDOW)
    ]
    return {
        window[span["start"] : span["end"]]
        for window, spans in zip(windows, tagger(windows), strict=True)
        for span in spans
    }


if __name__ == "__main__":
    typer.run(main)
