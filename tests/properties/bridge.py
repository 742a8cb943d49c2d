"""Hands the reference the words that the core found, so that the two can be compared on any language."""

from itertools import groupby

from reference.text import FUNCTION, Sentence, Word

CUE, PREDICATE = 1, 1 << 5


def analysed(summarizer, documents):
    """The ranked sentences of all the documents, as the reference takes them."""
    texts = [getattr(document, "text", document) for document in documents]
    by_source = groupby(summarizer.engine.ranked_sentences(documents), lambda row: row[1])
    spans = [(place, texts[at][row[2] : row[3]]) for at, rows in by_source for place, row in enumerate(rows)]
    words = [[] for _ in spans]
    for term, sentence, start, end, word_class, traits, after_mark in summarizer.engine.tokens(documents):
        word = Word(term, word_class, after_mark, bool(traits & PREDICATE), bool(traits & CUE), (start, end))
        words[sentence].append(word)
    return [Sentence(text, tuple(own), place) for (place, text), own in zip(spans, words, strict=True)]


def content_terms(summarizer, text):
    return {term for term, _, _, _, word_class, *_ in summarizer.engine.tokens([text or ""]) if word_class != FUNCTION}
