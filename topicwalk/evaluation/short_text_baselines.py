"""The features that G+D is compared with in the paper (section 4.1), and a sentence embedding."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from topicwalk.models.concepts.analysis import FEATURES
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.models.concepts.terms import find_terms
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows, offsets_of, rows_of
from topicwalk.numeric.threads import thread_count
from topicwalk.text.bags import pack, unpack
from topicwalk.text.tokens import tokenize
from topicwalk.text.words import is_content

MINILM = "Xenova/all-MiniLM-L6-v2"

_ESA_ARTICLES = 1000
_LDA_SWEEPS = 300
_BLOCK = 500  # texts


def word_bags(texts: Sequence[str]) -> Rows:
    tokens = tokenize(texts)
    content = is_content(tokens)
    rows, keys = rows_of(tokens.offsets)[content], short_keys(tokens.keys[content])
    return unpack(pack(rows, keys, len(texts), most=len(keys)))


def tf_idf(texts: Rows) -> csr_array:
    _, words, uses = np.unique(texts.columns, return_inverse=True, return_counts=True)
    weights = texts.values * np.log(len(texts.offsets) / uses)[words]
    return csr_array((weights.astype(np.float32), words, texts.offsets))


def esa(texts: Rows, pages: Rows) -> csr_array:
    """Explicit semantic analysis: the TF-IDF-weighted sum of each word's vector over articles."""
    keys, words, uses = np.unique(pages.columns, return_inverse=True, return_counts=True)
    rarity = np.log(len(pages.offsets) / uses)
    weights = (1 + np.log(pages.values)) * rarity[words]
    weights /= np.sqrt(np.bincount(rows_of(pages.offsets), weights**2))[rows_of(pages.offsets)]
    articles = csr_array((weights, words, pages.offsets)).T.tocsr()
    known = positions(keys, texts.columns)
    queries = csr_array(
        (tf_idf(texts).data * (known >= 0), known.clip(0), texts.offsets),
        (len(texts.offsets) - 1, len(keys)),
    )
    blocks = range(0, queries.shape[0], _BLOCK)
    return vstack([_heaviest(queries[at : at + _BLOCK] @ articles, _ESA_ARTICLES) for at in blocks])


def naive_bayes(model: ConceptModel, texts: Sequence[str]) -> csr_array:
    """P(concept) · Π P(term | concept) with Laplace smoothing, over the concepts of the terms."""
    tokens = tokenize(texts)
    terms = find_terms(model.dictionary, tokens, is_content(tokens))
    offsets, concepts, counts = model.counts
    shape = (len(offsets) - 1, model.concept_count)
    instances = csr_array((counts.astype(float), concepts, offsets), shape)[::2]
    sizes = instances.sum(axis=0)
    present = csr_array(
        (np.ones(len(terms.numbers)), terms.numbers, terms.offsets),
        (len(texts), instances.shape[0]),
    )
    scores = present @ instances.log1p()
    rows, size = rows_of(scores.indptr), sizes[scores.indices]
    scores.data += np.log(size) - np.diff(terms.offsets)[rows] * np.log(size + instances.shape[0])
    best = np.full(len(texts), -np.inf)
    np.maximum.at(best, rows, scores.data)
    scores.data = np.exp(scores.data - best[rows])
    return _heaviest(scores, FEATURES)


def lda(texts: Rows, topics: int, training: Rows | None, seed: int) -> csr_array:
    """Each text's topics under a model of `training`, or of the texts themselves."""
    import tomotopy

    model = tomotopy.LDAModel(k=topics, seed=seed)
    documents = _documents(texts)
    for words in filter(None, documents if training is None else _documents(training)):
        model.add_doc(words)
    model.train(_LDA_SWEEPS, workers=1)
    known = set(model.used_vocabs)
    usable = [at for at, words in enumerate(documents) if not known.isdisjoint(words)]
    mixtures = np.zeros((len(documents), topics), np.float32)
    if training is None:
        mixtures[usable] = [document.get_topic_dist() for document in model.docs]
    elif usable:
        unseen = [model.make_doc(documents[at]) for at in usable]
        mixtures[usable] = model.infer(unseen, workers=1)[0]
    return csr_array(mixtures)


def minilm(texts: Sequence[str], tokens: int = 128) -> csr_array:
    """all-MiniLM-L6-v2 on ONNX Runtime. Downloads the model on first use."""
    session, tokenizer = _minilm(thread_count(), tokens)
    order = np.argsort([len(text) for text in texts])  # Batches of one length need no padding.
    means = []
    for start in range(0, len(texts), 32):
        batch = tokenizer.encode_batch([texts[at] for at in order[start : start + 32]])
        ids = np.array([item.ids for item in batch], np.int64)
        mask = np.array([item.attention_mask for item in batch], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        states = session.run(None, inputs)[0]
        means.append((states * mask[:, :, None]).sum(axis=1) / mask.sum(axis=1)[:, None])
    return csr_array(np.concatenate(means)[np.argsort(order)])


@cache
def _minilm(threads: int, tokens: int) -> tuple[Any, Any]:
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Padding, Tokenizer, Truncation

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"), options)
    settings = Tokenizer.from_pretrained(MINILM)
    settings.padding = Padding()  # to the longest text of a batch, rather than to 128 tokens
    settings.truncation = Truncation(tokens)
    return session, settings.compile()


def _documents(bags: Rows) -> list[list[str]]:
    counts = bags.values.astype(int)
    words = np.repeat(bags.columns, counts).astype(str)
    return [part.tolist() for part in np.split(words, offsets_of(counts)[bags.offsets[1:-1]])]


def _heaviest(matrix: csr_array, count: int) -> csr_array:
    matrix = matrix.astype(np.float32)
    for start, end in pairwise(matrix.indptr):
        row = matrix.data[start:end]
        row[np.argsort(-row)[count:]] = 0
    matrix.eliminate_zeros()
    return matrix
