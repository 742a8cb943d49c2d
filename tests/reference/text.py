"""What the methods are given: sentences of analysed words, and thresholds."""

import math
from dataclasses import dataclass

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

    @property
    def terms(self):
        return [word.term for word in self.words]

    @property
    def content(self):
        return [word.term for word in self.words if word.word_class != FUNCTION]


def word_classes(sentences):
    """The class of each term is that of its first occurrence."""
    classes = {}
    for sentence in sentences:
        for word in sentence.words:
            classes.setdefault(word.term, word.word_class)
    return classes


def idf(total, holding):
    return math.log(1 + total / holding)


def term_idf(sentences):
    contents = [set(sentence.content) for sentence in sentences]
    return {term: idf(len(sentences), sum(term in held for held in contents)) for term in set().union(*contents)}
