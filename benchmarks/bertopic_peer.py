"""BERTopic with its defaults on MiniLM in ONNX, reduced to K topics and with its outliers placed.

    python benchmarks/bertopic_peer.py FILE K [SEEDS]

It needs `pip install bertopic`. FILE is gzipped JSON lines with `title`, `text` and `label`.
"""

import sys
import time

import pandas as pd
from bertopic import BERTopic
from sklearn.metrics import normalized_mutual_info_score
from umap import UMAP

from topicwalk.evaluation.short_text_baselines import minilm

TOKENS = 256


def main(path, topics, seeds=1):
    rows = pd.read_json(path, lines=True)
    texts = (rows["title"] + "\n" + rows["text"]).tolist()
    start = time.perf_counter()
    vectors = minilm(texts, TOKENS).toarray()
    print(f"Embedding: {time.perf_counter() - start:.0f} s")
    for seed in range(int(seeds)):
        start = time.perf_counter()
        # Its own default but for the seed.
        umap = UMAP(15, 5, "cosine", min_dist=0.0, random_state=seed)
        model = BERTopic(umap_model=umap, nr_topics=int(topics) + 1)  # One is for the outliers.
        found, _ = model.fit_transform(texts, vectors)
        if -1 in found:
            found = model.reduce_outliers(texts, found, strategy="embeddings", embeddings=vectors)
        nmi = normalized_mutual_info_score(rows["label"], found)
        print(f"Seed {seed}: NMI {nmi:.3f}, {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
