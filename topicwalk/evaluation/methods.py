"""The models of the paper's comparison, behind one interface."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Protocol

import numpy as np
from scipy import sparse

from topicwalk.inference.short_texts import embedder
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa import emissions, fold_in
from topicwalk.models.lgsa.fitting import (
    Options,
    Plan,
    count_vocabulary,
    make_plan,
    read_corpus,
    sample_model,
)
from topicwalk.models.lgsa.inputs import Corpus, Settings, Shares, paper_settings
from topicwalk.models.lgsa.model import by_size
from topicwalk.models.lgsa.results import annotate
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.start import Clusters
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.linking.evidence import Evidence, prose_batches
from topicwalk.models.linking.habits import Habits
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import count_table, membership, offsets_of
from topicwalk.numeric.teams import Alone, Team
from topicwalk.numeric.threads import in_parallel
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.documents import Document

# The two baselines without a library run on our kernels, and so get our links and our start.
CONFIGURATIONS = {
    "default": Options(),
    "default-flat": Options(max_depth=0),
    "paper": Options(settings=paper_settings()),
    "paper-flat": Options(settings=paper_settings(), max_depth=0),
    # Newman et al. 2006, CI-LDA: a document's topics emit its words and its entities.
    "entity-topic": Options(settings=Settings(Shares(0.0, 1.0, 0.0), page_strength=0), max_depth=0),
    # Chemudugunta et al. 2008: free topics, beside concepts whose words the base fixes.
    "concept-tm": Options(
        settings=Settings(Shares(0.0, 0.85, 0.15), page_strength=1e6), max_depth=0
    ),
}
TOPIC_MODELS = (*CONFIGURATIONS, "lda")
K_MEANS, START = "k-means", "start"
LDA_SWEEPS = 1000


class Texts:
    """Documents, read once for all the methods that need them.

    They are read with the habits of the `training` texts, or else with their own.
    """

    def __init__(
        self, subgraph: Subgraph, documents: Sequence[Document], training: "Texts | None" = None
    ) -> None:
        self.subgraph, self.documents, self._training = subgraph, documents, training
        self._evidence: dict[bool, list[Evidence]] = {}

    def subset(self, positions: list[int], training: "Texts | None" = None) -> "Texts":
        return Texts(self.subgraph, [self.documents[at] for at in positions], training)

    def evidence(self, *, paper: bool = False) -> list[Evidence]:
        if paper not in self._evidence:
            work = partial((self._training or self).habits.read, self.subgraph, paper=paper)
            self._evidence[paper] = in_parallel(work, prose_batches(self.subgraph, self.documents))
        return self._evidence[paper]

    def shards(self, *, paper: bool = False) -> Team[Shard]:
        """The documents as a fit has them once it has read them."""
        numbered = (replace(document, id=str(at)) for at, document in enumerate(self.documents))
        shards = Alone(Shard(self.subgraph, numbered, self.subgraph.graph.home))
        self.habits, _ = read_corpus(shards, np.arange(len(self.documents)), paper=paper)
        return shards

    @cached_property
    def habits(self) -> Habits:
        self.shards()
        return self.habits

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Every method that learns from these texts has these words."""
        return count_vocabulary(self.shards())


class TopicModel(Protocol):
    def topic_weights(self, texts: Texts) -> Array:
        """Documents by topics."""

    def topic_words(self) -> Array:
        """Topics by words."""

    def word_chances(self, seen: Texts, unseen: Corpus) -> Array:
        """The chance of each word in the rest of the documents."""

    def rankings(self, texts: Texts) -> list[list[str]]:
        """Each document's key entities."""


def fit_method(
    method: str, texts: Texts, topics: int | None, seed: int, sweeps: int | None
) -> TopicModel:
    if method == "lda":
        return Lda(texts, topics or 30, seed, sweeps or LDA_SWEEPS)
    return Lgsa(texts, replace(CONFIGURATIONS[method], topics=topics, seed=seed, sweeps=sweeps))


def _plan(texts: Texts, options: Options) -> tuple[Team[Shard], Plan]:
    shards = texts.shards(paper=not options.settings.informed)
    vocabulary = count_vocabulary(shards)
    taxonomy = choose_taxonomy(texts.subgraph.graph, vocabulary.titles, options.max_depth)
    embed = embedder(texts.subgraph, vocabulary)
    return shards, make_plan(texts.subgraph, shards, vocabulary, taxonomy, options, embed)


def start_alone(texts: Texts, counts: Any, clusters: int, seed: int) -> tuple[Array, Array]:
    """The clusters that the default starts from. Gives documents' clusters and clusters' words."""
    _, plan = _plan(texts, Options(clusters, seed))
    terms = plan.vocabulary.terms(plan.vocabulary.encode(texts.evidence()))
    start = plan.start
    members = start.nearest(terms) if isinstance(start, Clusters) else np.asarray(start)
    return members, (membership(members, clusters) @ counts).toarray()


class Lgsa:
    def __init__(self, texts: Texts, options: Options) -> None:
        self.subgraph, self.paper = texts.subgraph, not options.settings.informed
        shards, plan = _plan(texts, options)
        self.model = by_size(sample_model(shards, texts.habits, plan, options))

    def topic_weights(self, texts: Texts) -> Array:
        batches = map(self.model.batch, texts.evidence(paper=self.paper))
        return np.vstack([fold_in.topic_weights(self.model.posterior, batch) for batch in batches])

    def topic_words(self) -> Array:
        return self.model.topic_words

    def word_chances(self, seen: Texts, unseen: Corpus) -> Array:
        model, posterior = self.model, self.model.posterior
        walked = emissions.words_of_walks(
            posterior, model.pages(self.subgraph, model.vocabulary.titles)
        )
        chances, first = [], 0
        for evidence in seen.evidence(paper=self.paper):
            batch, pages = model.batch(evidence), model.pages(self.subgraph, evidence.titles)
            offsets = unseen.word_offsets[first : first + len(batch.corpus.word_offsets)]
            rest = unseen._replace(
                word_offsets=offsets - offsets[0], words=unseen.words[offsets[0] : offsets[-1]]
            )
            chances.append(emissions.word_chances(posterior, batch, pages, rest, walked))
            first += len(offsets) - 1
        return np.concatenate(chances)

    def rankings(self, texts: Texts) -> list[list[str]]:
        return [
            result.key_entities
            for evidence in texts.evidence(paper=self.paper)
            for result in annotate(self.subgraph, self.model, evidence)
        ]


class Lda:
    """tomotopy's, with its defaults. On several threads, a seed would not fix its result."""

    def __init__(self, texts: Texts, topics: int, seed: int, sweeps: int) -> None:
        import tomotopy

        self.texts, self.vocabulary = texts, texts.vocabulary
        self.model = tomotopy.LDAModel(k=topics, seed=seed)
        corpus = self.vocabulary.encode(texts.evidence())
        for words in np.split(corpus.words, corpus.word_offsets[1:-1]):
            self.model.add_doc(list(map(str, words.tolist())))
        self.model.train(sweeps, workers=1)

    def topic_weights(self, texts: Texts) -> Array:
        corpus = self.vocabulary.encode(texts.evidence())
        return self._infer(corpus.word_offsets, corpus.words)

    def topic_words(self) -> Array:
        chances = np.zeros((self.model.k, len(self.vocabulary.word_keys)), np.float32)
        columns = list(map(int, self.model.used_vocabs))
        chances[:, columns] = [self.model.get_topic_word_dist(k) for k in range(self.model.k)]
        return chances

    def word_chances(self, seen: Texts, unseen: Corpus) -> Array:
        theta, psi = self.topic_weights(seen), self.topic_words().T.copy()
        own_words = np.split(unseen.words, unseen.word_offsets[1:-1])
        return np.concatenate(
            [psi[words] @ mixture for words, mixture in zip(own_words, theta, strict=True)]
        )

    def rankings(self, texts: Texts) -> list[list[str]]:
        """By the similarity of a document's topics to those of an entity's page."""
        pages = self.vocabulary.pages(texts.subgraph.entities(self.vocabulary.titles).words)
        uses = np.ceil(pages.values * 200).astype(int)
        offsets = offsets_of(uses)[pages.offsets]
        entities = self._infer(offsets, np.repeat(pages.columns, uses))
        return rank_by_similarity(texts, self.vocabulary, self.topic_weights(texts), entities)

    def _infer(self, offsets: Array, words: Array) -> Array:
        filled = np.flatnonzero(np.diff(offsets))
        lists = np.split(words, offsets[1:-1])
        documents = [self.model.make_doc(list(map(str, lists[row].tolist()))) for row in filled]
        theta = np.tile(self.model.alpha / self.model.alpha.sum(), (len(lists), 1))
        theta[filled] = self.model.infer(documents, workers=1)[0]
        return theta


def k_means(counts: Any, clusters: int, seed: int) -> tuple[Array, Array]:
    """Cluster TF-IDF vectors with scikit-learn. Gives documents' clusters and clusters' words."""
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfTransformer

    table = sparse.csr_matrix(counts, dtype=np.float64)
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    model = KMeans(clusters, n_init=10, random_state=seed)
    members = model.fit_predict(TfidfTransformer(sublinear_tf=True).fit_transform(table))
    return members, model.cluster_centers_


def rank_by_similarity(
    texts: Texts, vocabulary: Vocabulary, documents: Any, entities: Any
) -> list[list[str]]:
    """Order the entities that each document mentions by the cosine of the two's vectors."""
    from sklearn.preprocessing import normalize

    documents, entities = (sparse.csr_array(normalize(rows)) for rows in (documents, entities))
    corpus = vocabulary.encode(texts.evidence())
    mentioned = np.split(vocabulary.pair_entities[corpus.candidates], corpus.mention_offsets[1:-1])
    rankings = []
    for row, candidates in enumerate(map(np.unique, mentioned)):
        cosines = entities[candidates] @ documents[[row]].toarray()[0]
        rankings.append([vocabulary.titles[entity] for entity in candidates[np.argsort(-cosines)]])
    return rankings


def explicit_semantic_analysis(texts: Texts) -> list[list[str]]:
    """Gabrilovich and Markovitch 2009: TF-IDF vectors of the text and of each entity's page."""
    from sklearn.feature_extraction.text import TfidfTransformer

    vocabulary = texts.vocabulary
    corpus, size = vocabulary.encode(texts.evidence()), len(vocabulary.word_keys)
    pages = vocabulary.pages(texts.subgraph.entities(vocabulary.titles).words).matrix(size)
    weigh = TfidfTransformer().fit(pages).transform
    documents = count_table(corpus.word_offsets, corpus.words, size)
    return rank_by_similarity(texts, vocabulary, weigh(documents), weigh(pages))


def link_and_count(texts: Texts) -> list[list[str]]:
    """Named entities by their mentions, the earlier first among equals."""
    rankings = []
    for evidence in texts.evidence():
        proper = texts.subgraph.entities(evidence.titles).proper
        for mentioned in np.split(evidence.mentions.entities, evidence.mentions.offsets[1:-1]):
            counts = Counter(mentioned[proper[mentioned] >= 0.5].tolist())
            rankings.append([evidence.titles[entity] for entity, _ in counts.most_common()])
    return rankings
