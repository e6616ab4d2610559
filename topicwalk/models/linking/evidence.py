"""What the topic model needs of documents, and what is reported of them whatever the topics."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.linking.candidates import Candidates, open_candidates, settled_candidates
from topicwalk.models.linking.casing import CAPITALISED
from topicwalk.models.linking.copies import sketch
from topicwalk.models.linking.linker import NewNames, read
from topicwalk.models.linking.new_names import likeliest_kinds
from topicwalk.models.linking.preparing import Prose, Text, as_prose
from topicwalk.models.linking.scoring import score, softmax
from topicwalk.models.linking.short_forms import find_bare, find_spelled_out
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.documents import Document
from topicwalk.text.tokens import CAPITAL, HAS_DIGIT, IN_HANDLE, STARTS_LINE, spellings

_CHARACTERS_A_BATCH = 3_000_000


class Mentions(NamedTuple):
    offsets: Array  # by document
    starts: Array  # in code points of the text; negative in the title
    ends: Array
    entities: Array
    confidences: Array


@dataclass(frozen=True)
class Evidence:
    """A batch of documents. Words and entities are numbered within the batch."""

    ids: list[str]
    word_offsets: Array
    words: Array
    word_keys: Array
    spellings: list[str]
    stopped: Array  # by word: its uses as another language's stop word
    titles: list[str]
    kinds: Array  # of the entities that the base lacks, and -1 for the others
    bare_words: dict[int, str]  # by entity, for those that documents name by one word only
    mentions: Mentions
    candidates: Candidates
    salience: sparse.csr_array  # documents by entities; a row sums to 1
    new_names: NewNames
    short_forms: pd.DataFrame  # document, form and entity of "Javid" after "Sajid Javid"
    is_unlisted: Array  # by document: in a language whose stop words are not known
    sketches: Array  # by document, for finding copies

    def without(self, dropped: Array) -> "Evidence":
        """The same batch, in which these documents have no words and no mentions."""
        if not dropped.any():
            return self
        words = ~dropped[rows_of(self.word_offsets)]
        mentions = ~dropped[rows_of(self.mentions.offsets)]
        sizes = np.diff(self.candidates.offsets)
        candidates = (column[np.repeat(mentions, sizes)] for column in self.candidates[1:])
        return replace(
            self,
            word_offsets=offsets_of(words)[self.word_offsets],
            words=self.words[words],
            mentions=Mentions(
                offsets_of(mentions)[self.mentions.offsets],
                *(column[mentions] for column in self.mentions[1:]),
            ),
            candidates=Candidates(offsets_of(sizes[mentions]), *candidates),
            short_forms=self.short_forms[~dropped[self.short_forms["document"]]],
        )


class ProseBatch(NamedTuple):
    ids: list[str]
    prose: Prose

    @classmethod
    def of(cls, knowledge: Knowledge, documents: list[Document]) -> "ProseBatch":
        return cls([document.id for document in documents], as_prose(documents, knowledge.lexicon))


def prose_batches(knowledge: Knowledge, documents: Iterable[Document]) -> Iterator[ProseBatch]:
    """Cut documents into batches, as plain prose."""
    return (ProseBatch.of(knowledge, batch) for batch in in_batches(documents))


def in_batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + 200
        if size >= _CHARACTERS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def evidence_of(
    knowledge: Knowledge, batch: ProseBatch, passages: Array, *, paper: bool
) -> Evidence:
    """Read a batch, and keep what the models need. Each name is as its document alone has it."""
    reading = read(knowledge, batch.prose, passages)
    prepared, links, subjects = reading.prepared, reading.links, reading.subjects
    tokens, titles = prepared.text.tokens, reading.entities.titles
    content = np.flatnonzero(prepared.text.content & (tokens.flags & IN_HANDLE == 0))
    words = prepared.text.words[content].astype(np.int32)
    examples = np.zeros(len(prepared.name_words.keys), np.int64)
    examples[words] = content
    starts, ends = batch.prose.in_given_text(
        links.offsets, tokens.starts[links.first], _ends(prepared.text, links.last)
    )
    weights = softmax(
        score(subjects.features, "salience"), rows_of(subjects.offsets), or_none=False
    )
    kinds = np.full(len(titles), -1, np.int8)
    kinds[reading.new_names.rows] = likeliest_kinds(reading.new_names.chances)
    # A bare word gets an entity apart, for which the corpus's habits may have another title.
    bare, entities = find_bare(reading), subjects.entities.astype(np.int32)
    entities[bare.subjects] = len(titles) + bare.uses
    linked = entities[subjects.of_links]
    candidates = open_candidates(reading) if paper else settled_candidates(linked)
    # Only these are kept: most senses have lost, and later steps work through every title.
    used = [links.entities, entities, candidates.entities, reading.new_names.rows]
    is_used = np.bincount(np.concatenate(used), minlength=len(titles) + len(bare.words)) > 0
    rows = offsets_of(is_used).astype(np.int32)
    origins = np.append(np.arange(len(titles)), bare.entities)[is_used]
    short_forms = find_spelled_out(reading)
    return Evidence(
        ids=batch.ids,
        word_offsets=np.searchsorted(content, tokens.offsets),
        words=words,
        word_keys=prepared.name_words.keys,
        spellings=[w.lower() for w in spellings(batch.prose.strings, tokens, examples, examples)],
        stopped=np.bincount(
            prepared.text.words[prepared.languages.is_stop_word], minlength=len(examples)
        ),
        titles=[titles[entity] for entity in origins.tolist()],
        kinds=kinds[origins],
        bare_words=dict(enumerate(bare.words, len(origins) - len(bare.words))),
        mentions=Mentions(links.offsets, starts, ends, rows[linked], links.confidences),
        candidates=candidates._replace(entities=rows[candidates.entities]),
        salience=sparse.csr_array(
            (weights, rows[entities], subjects.offsets), shape=(len(batch.ids), len(origins))
        ),
        new_names=reading.new_names._replace(rows=rows[reading.new_names.rows]),
        short_forms=short_forms.assign(entity=rows[short_forms["entity"]]),
        is_unlisted=prepared.languages.is_unlisted,
        sketches=sketch(tokens, prepared.bodies),
    )


def _ends(text: Text, last: Array) -> Array:
    """Where mentions end. A period is theirs if the sentence goes on, as after "Calif."."""
    following, _ = text.following(last)
    flags, ends = text.tokens.flags[following], text.tokens.ends[last]
    goes_on = (flags & (CAPITAL | HAS_DIGIT | STARTS_LINE) == 0) & (
        text.tokens.starts[following] > ends + 1
    )
    is_short = (ends - text.tokens.starts[last] <= 5) & (text.cases[last] == CAPITALISED)
    found: Array = ends + ((text.marks[last] == ord(".")) & goes_on & is_short)
    return found
