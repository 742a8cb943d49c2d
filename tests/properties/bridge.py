"""Hands the reference the words that the core found, so that the two can be compared on any language."""

from reference.text import FUNCTION, Sentence, Word

CUE, PREDICATE = 1, 1 << 5


def analysed(summarizer, documents):
    """The sentences of all the documents, as the reference takes them."""
    spans = [pair for document in documents for pair in enumerate(summarizer.split_sentences(document))]
    words = [[] for _ in spans]
    for term, sentence, start, end, word_class, traits, after_mark in summarizer.engine.tokens(documents):
        word = Word(term, word_class, after_mark, bool(traits & PREDICATE), bool(traits & CUE), (start, end))
        words[sentence].append(word)
    return [Sentence(span.text, tuple(own), place) for (place, span), own in zip(spans, words, strict=True)]


def content_terms(summarizer, text):
    return {term for term, _, _, _, word_class, *_ in summarizer.engine.tokens([text or ""]) if word_class != FUNCTION}
