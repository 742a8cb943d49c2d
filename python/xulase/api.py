"""The everyday functions: a `Summarizer` with default thresholds, remembered between calls."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from . import _core
from ._engine import options
from ._engine.budget import Tokenizer, budget
from ._engine.config import DEFAULT_KEYPHRASES, KEYPHRASE_METHODS
from ._engine.corpus import Corpus
from ._engine.model import Model
from ._engine.request import Request
from ._engine.rows import ForEach
from .document import Text, checked_text
from .results.parts import Keyphrase, Span
from .summarizer import Summarizer, keyphrase_job, keyphrases_of, summarize_one
from .summary import OutlineEntry, Summary


def summarize(
    text: Text,
    sentences: int | None = None,
    *,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    shorten: bool = False,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    title: str | None = None,
    query: str | None = None,
    corpus: Corpus | None = None,
) -> Summary:
    """Chooses the sentences that best stand for `text`.

    Every budget that is given holds. With none, a fifth of the sentences are chosen: at least 1 and at most 10.
    `tokens` are counted by `tokenizer`, a counting function or anything with `.encode`.
    With `shorten`, sentences lose their datelines and the like, and are cut to fit; without it, none is cut.
    `method` is auto, semantic, subtheme, lexrank or lead, and a `model` from `xulase.train` adapts auto.
    Sentences that match `query` come first, and `title` favours those that share its words. A `corpus` says which
    words and phrases are common in texts of this kind.
    """
    request = _request(method, language, model, query, sentences, words, chars, ratio, tokens, tokenizer, shorten)
    return summarize_one(request, text, title, corpus)


def summarize_together(
    texts: Iterable[Text],
    sentences: int | None = None,
    *,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    shorten: bool = False,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    title: str | None = None,
    query: str | None = None,
    corpus: Corpus | None = None,
) -> Summary:
    """One summary of several texts, without near-duplicates. Each sentence's `source` is its text's index."""
    return shared_summarizer(method, language, model).summarize_together(
        texts,
        sentences,
        words=words,
        chars=chars,
        ratio=ratio,
        tokens=tokens,
        tokenizer=tokenizer,
        shorten=shorten,
        title=title,
        query=query,
        corpus=corpus,
    )


def summarize_many(
    texts: Iterable[Text],
    sentences: int | None = None,
    *,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    shorten: bool = False,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    title: ForEach = None,
    query: ForEach = None,
    corpus: Corpus | None = None,
    threads: int | None = None,
    errors: Literal["raise", "yield"] = "raise",
) -> Iterator[Summary | Any]:
    """A `Summary` of each text: lazily, in order, on all cores unless `threads` says otherwise.

    `title` and `query` are each one string for all texts, or an iterable with a string or None for each text.
    An error's `document` is the index of the text that caused it. With `errors="yield"`, the error takes the place
    of that text's summary and the rest go on.
    """
    return shared_summarizer(method, language, model).summarize_many(
        texts,
        sentences,
        words=words,
        chars=chars,
        ratio=ratio,
        tokens=tokens,
        tokenizer=tokenizer,
        shorten=shorten,
        title=title,
        query=query,
        corpus=corpus,
        threads=threads,
        errors=errors,
    )


def outline(
    document: Text,
    sentences: int | None = None,
    depth: int = 1,
    *,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    query: str | None = None,
    corpus: Corpus | None = None,
) -> list[OutlineEntry]:
    """A summary, of 2 sentences by default, for each chapter or section down to `depth` levels.

    Sections without running text, such as a reference list, are left out. A text without headings is one section.
    """
    return shared_summarizer(method, language, model).outline(
        document, sentences, depth, words=words, chars=chars, ratio=ratio, query=query, corpus=corpus
    )


def keyphrases(
    text: Text,
    top: int = DEFAULT_KEYPHRASES,
    *,
    min_words: int = 1,
    max_words: int | None = None,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    corpus: Corpus | None = None,
) -> list[Keyphrase]:
    """Up to `top` keyphrases, best first. Each has `min_words` to `max_words` words. `method` is auto or semantic."""
    return keyphrases_of(_keyphrase_job(method, language, model, top, min_words, max_words), text, corpus)


def keyphrases_many(
    texts: Iterable[Text],
    top: int = DEFAULT_KEYPHRASES,
    *,
    min_words: int = 1,
    max_words: int | None = None,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    corpus: Corpus | None = None,
    threads: int | None = None,
    errors: Literal["raise", "yield"] = "raise",
) -> Iterator[list[Keyphrase] | Any]:
    """The keyphrases of each text, in the manner of `summarize_many`."""
    summarizer = _keyphrase_summarizer(method, language, model)
    return summarizer.keyphrases_many(
        texts, top, min_words=min_words, max_words=max_words, corpus=corpus, threads=threads, errors=errors
    )


def split_sentences(text: Text, language: str = "auto") -> list[Span]:
    """The sentences of `text`. Together they hold every character that is not white space."""
    return shared_summarizer("auto", language).split_sentences(text)


def detect_language(text: Text) -> str:
    """The ISO 639-1 code of the language of `text`, or `und` if it is none that xulase knows."""
    return _core.detect_language(checked_text(text))


@options.remembered
def shared_summarizer(method: str, language: str, model: Model | None = None) -> Summarizer:
    return Summarizer(method, language, model=model)


def _keyphrase_summarizer(method: str, language: str, model: Model | None) -> Summarizer:
    return shared_summarizer(options.choice("method", method, KEYPHRASE_METHODS), language, model)


@options.remembered
def _keyphrase_job(method: str, language: str, model: Model | None, *sizes: Any) -> _core.Job:
    return keyphrase_job(_keyphrase_summarizer(method, language, model), *sizes)


@options.remembered
def _request(method: str, language: str, model: Model | None, query: str | None, *limits: Any) -> Request:
    return Request(shared_summarizer(method, language, model), budget(*limits), query)
