"""Hands the reference of queries the fitted weights, and a query's words as the core reads them."""

from pathlib import Path

from reference import queries
from reference.text import FUNCTION
from xulase import _core

_RANKERS = _core.read_model((Path(__file__).parents[2] / "rust/core/models/summary/queries.model").read_bytes())
_USAGE = _RANKERS["queries/concepts"].words["usage"]
MODEL = _RANKERS["queries/concepts"].linear | _RANKERS["queries/sentences"].linear
MODEL["usage"] = lambda term: _USAGE.get(term >> 32, 0)


def match_features(summarizer, sentences, looks, query):
    """Numbers count in a query. The generated ones have no question word, hyphenated word or address."""
    words = {}
    for term, _, start, end, word_class, *_ in summarizer.engine.tokens([query]):
        if word_class != FUNCTION or query[start:end].isdigit():
            words.setdefault(term, end - start if summarizer.language == "en" else None)
    return queries.features(sentences, looks, words)


def core_relevance(engine, documents, query):
    """By sentence; empty without a query."""
    return engine.signals(documents, query)[3]
