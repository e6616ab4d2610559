"""The peer's side of `topics.py`: tomotopy's LDA as a script that its user would write.

python benchmarks/tomotopy_peer.py fit|infer NEWS MODEL THREADS
"""

import json
import re
import sys
import warnings
from pathlib import Path

import tomotopy
from xopen import xopen

STOP_WORDS = set((Path(__file__).parents[1] / "topicwalk/text/stop_words.txt").read_text().split())
WORD = re.compile(r"[^\W\d_]{2,}")


def main(job, news, model, threads):
    warnings.simplefilter("ignore")
    with xopen(news) as lines:
        texts = {row["id"]: f"{row['title']}\n{row['text']}" for row in map(json.loads, lines)}
    words = [
        [w for w in WORD.findall(text.lower()) if w not in STOP_WORDS] for text in texts.values()
    ]
    if job == "fit":
        lda = tomotopy.LDAModel(k=100, min_df=3, seed=0)
        for own in words:
            lda.add_doc(own, ignore_empty_words=False)
        lda.train(1000, workers=int(threads))
        lda.save(model, full=False)
        weights = [document.get_topic_dist() for document in lda.docs]
    else:
        lda = tomotopy.LDAModel.load(model)
        weights = lda.infer([lda.make_doc(own) for own in words], workers=int(threads))[0]
    for identifier, own in zip(texts, weights, strict=True):
        print(json.dumps({"id": identifier, "topic": int(own.argmax())}))


if __name__ == "__main__":
    main(*sys.argv[1:])
