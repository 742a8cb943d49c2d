"""What the methods are given: sentences of analysed words, and thresholds."""

import math
from dataclasses import dataclass
from functools import cached_property

NOUN, VERB, ADJECTIVE, FUNCTION = range(4)


@dataclass(frozen=True)
class Settings:
    min_count: int = 2
    min_confidence: float = 0.1
    max_phrase_words: int = 8
    min_entropy: float = 0.5
    max_keywords: int = 20
    max_overlap: float = 0.8
    near_duplicate: float = 0.8
    themes: int | None = None
    theme_rounds: int = 20
    block_sentences: int = 1000
    damping: float = 0.15
    tolerance: float = 1e-4
    lexrank_rounds: int = 200
    lexrank_share: float = 0.3
    verb_weight: float = 0.7
    title_weight: float = 0.3
    cue_weight: float = 0.1
    fragment_weight: float = 0.5
    corpus: list | None = None
    """The sentences of each document of a collection."""


@dataclass(frozen=True)
class Word:
    term: object
    word_class: int = NOUN
    after_mark: bool = False
    predicate: bool = False
    cue: bool = False
    span: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[Word, ...]
    place: int
    """Its index within its own text, where several are summarized together."""

    @cached_property
    def terms(self):
        return [word.term for word in self.words]

    @cached_property
    def content(self):
        return [word.term for word in self.words if word.word_class != FUNCTION]


def word_classes(sentences):
    """The class of each term is that of its first occurrence."""
    classes = {}
    for sentence in sentences:
        for word in sentence.words:
            classes.setdefault(word.term, word.word_class)
    return classes


def phrase_stream(sentences):
    """The sentence number and the word at each position, or None for a barrier."""
    places = []
    for number, sentence in enumerate(sentences):
        for at, word in enumerate(sentence.words):
            if at == 0 or word.after_mark:
                places.append(None)
            places.append(None if word.word_class == FUNCTION or word.predicate else (number, word))
    return places


def holds(sentences, string):
    """Whether a term is among the content words, or a longer string among the runs between barriers."""
    if len(string) == 1:
        return any(string[0] in sentence.content for sentence in sentences)
    stream = [place and place[1].term for place in phrase_stream(sentences)]
    return any(tuple(stream[start : start + len(string)]) == string for start in range(len(stream)))


def idf(string, sentences, corpus):
    """Over the sentences; or over the corpus's documents and the one at hand. A corpus forgets what just one has."""
    if corpus is None:
        return math.log(1 + len(sentences) / sum(holds([sentence], string) for sentence in sentences))
    holding = sum(holds(document, string) for document in corpus)
    return math.log(1 + (len(corpus) + 1) / (holding + 1 if holding > 1 else 1))


def term_idf(sentences, corpus):
    terms = {term for sentence in sentences for term in sentence.content}
    return {term: idf((term,), sentences, corpus) for term in terms}
