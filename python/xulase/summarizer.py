"""A configuration with every operation on it."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from ._core import Job, Picks
from ._engine.batch import Task, blame, run_each, run_many
from ._engine.budget import Budget, Tokenizer, budget
from ._engine.config import DEFAULT_KEYPHRASES, DEFAULT_OUTLINE_SENTENCES, Config
from ._engine.corpus import Corpus, require_corpus
from ._engine.options import count, remembered
from ._engine.request import Request
from ._engine.rows import ForEach, paired
from .document import Document, Text, checked_text, iterate, require_length
from .errors import XulaseError, XulaseWarning
from .results.parts import Keyphrase, Span
from .sections import divide
from .summary import OutlineEntry, Summary


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Summarizer(Config):
    """Holds the method, the language, stop words and the papers' thresholds.

    It is immutable, comparable and picklable, and any number of threads may share one.
    """

    def summarize(
        self,
        text: Text,
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        tokens: int | None = None,
        tokenizer: Tokenizer | None = None,
        shorten: bool = False,
        title: str | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
    ) -> Summary:
        """See `xulase.summarize`."""
        request = _request(self, sentences, words, chars, ratio, tokens, tokenizer, shorten, query)
        return summarize_one(request, text, title, corpus)

    __call__ = summarize

    def summarize_together(
        self,
        texts: Iterable[Text],
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        tokens: int | None = None,
        tokenizer: Tokenizer | None = None,
        shorten: bool = False,
        title: str | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
    ) -> Summary:
        """See `xulase.summarize_together`."""
        request = _request(self, sentences, words, chars, ratio, tokens, tokenizer, shorten, query).with_corpus(corpus)
        sources: list[Text] = []
        strings: list[str] = []
        length = 0
        for source in iterate(texts, "texts"):
            try:
                strings.append(checked_text(source))
            except XulaseError as error:
                raise blame(error, len(sources)) from None
            length += len(strings[-1])
            require_length(length, "the input so far")
            # The core reads all the titles as one, so the given title is needed once and the texts' own not at all.
            sources.append(source if title is None else _titled(source, "" if sources else title))
        return _finish(request, tuple(sources), tuple(strings), request.pick(tuple(sources)))

    def summarize_many(
        self,
        texts: Iterable[Text],
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        tokens: int | None = None,
        tokenizer: Tokenizer | None = None,
        shorten: bool = False,
        title: ForEach = None,
        query: ForEach = None,
        corpus: Corpus | None = None,
        threads: int | None = None,
        errors: Literal["raise", "yield"] = "raise",
    ) -> Iterator[Summary | Any]:
        """See `xulase.summarize_many`."""
        shared_query = query if isinstance(query, str) else None
        request = _request(self, sentences, words, chars, ratio, tokens, tokenizer, shorten, shared_query)
        return summarize_each(request.with_corpus(corpus), texts, title, query, threads, errors)

    def outline(
        self,
        document: Text,
        sentences: int | None = None,
        depth: int = 1,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
    ) -> list[OutlineEntry]:
        """See `xulase.outline`."""
        text = checked_text(document)
        if sentences is None and words is None and chars is None and ratio is None:
            sentences = DEFAULT_OUTLINE_SENTENCES
        request = _request(self, sentences, words, chars, ratio, None, None, False, query).with_corpus(corpus)
        parts = divide(document if isinstance(document, Document) else Document(text), count("depth", depth))
        return [OutlineEntry(section, summarize_one(request, part, origin=origin)) for section, origin, part in parts]

    def keyphrases(
        self,
        text: Text,
        top: int = DEFAULT_KEYPHRASES,
        *,
        min_words: int = 1,
        max_words: int | None = None,
        corpus: Corpus | None = None,
    ) -> list[Keyphrase]:
        """See `xulase.keyphrases`."""
        return keyphrases_of(keyphrase_job(self, top, min_words, max_words), text, corpus)

    def keyphrases_many(
        self,
        texts: Iterable[Text],
        top: int = DEFAULT_KEYPHRASES,
        *,
        min_words: int = 1,
        max_words: int | None = None,
        corpus: Corpus | None = None,
        threads: int | None = None,
        errors: Literal["raise", "yield"] = "raise",
    ) -> Iterator[list[Keyphrase] | Any]:
        """See `xulase.keyphrases_many`."""
        job = keyphrase_job(self, top, min_words, max_words)
        if corpus is not None:
            job = job.with_corpus(require_corpus(corpus).core)
        return run_many(
            iterate(texts, "texts"),
            lambda source: (job, source, checked_text(source), None),
            lambda _, phrases: phrases,
            threads,
            errors,
        )

    def split_sentences(self, text: Text) -> list[Span]:
        """See `xulase.split_sentences`."""
        string = checked_text(text)
        return [Span(string[start:end], start, end) for _, start, end in self.engine.sentences((text,))]


@remembered
def keyphrase_job(config: Config, top: int, min_words: int, max_words: int | None) -> Job:
    return Request(config, Budget()).keyphrase_job(top, min_words, max_words)


@remembered
def _request(
    config: Config,
    sentences: int | None,
    words: int | None,
    chars: int | None,
    ratio: float | None,
    tokens: int | None,
    tokenizer: Tokenizer | None,
    shorten: bool,
    query: str | None,
) -> Request:
    return Request(config, budget(sentences, words, chars, ratio, tokens, tokenizer, shorten), query)


def _finish(
    request: Request, sources: tuple[Text, ...], texts: tuple[str, ...], picks: Picks, origin: int = 0
) -> Summary:
    if not picks and any(text and not text.isspace() for text in texts):
        warnings.warn("no sentence fits the budget; allow more, or shorten", XulaseWarning, stacklevel=3)
    return Summary(request, sources, texts, picks, origin)


def summarize_one(
    request: Request, source: Text, title: str | None = None, corpus: Corpus | None = None, origin: int = 0
) -> Summary:
    if corpus is not None:
        request = request.with_corpus(corpus)
    sources = (source if title is None else _titled(source, title),)
    return _finish(request, sources, (checked_text(sources[0]),), request.pick(sources), origin)


def summarize_each(
    request: Request, texts: Iterable[Text], title: ForEach, query: ForEach, threads: int | None, errors: str
) -> Iterator[Summary | Any]:
    rows = paired(paired(iterate(texts, "texts"), title, "title"), query, "query")

    def prepare(row: tuple[tuple[Text, str | None], str | None]) -> Task:
        (source, own_title), own_query = row
        own = request if own_query is request.query or own_query is query else replace(request, query=own_query)
        return own.job, source if own_title is None else _titled(source, own_title), checked_text(source), own

    def finish(task: Task, picks: Picks) -> Summary:
        _, source, text, own = task
        return _finish(own, (source,), (text,), picks)

    if request.budget.tokens is not None:
        # Worker threads never run Python, so a tokenizer keeps the batch on the caller's thread.
        return run_each(rows, lambda row: finish(task := prepare(row), task[3].pick(task[1:2])), errors)
    return run_many(rows, prepare, finish, threads, errors)


def _titled(source: Text, title: str) -> Document:
    return replace(source, title=title) if isinstance(source, Document) else Document(source, title)


def keyphrases_of(job: Job, source: Text, corpus: Corpus | None) -> list[Keyphrase]:
    if corpus is not None:
        job = job.with_corpus(require_corpus(corpus).core)
    checked_text(source)
    phrases: list[Keyphrase] = job.run((source,))
    return phrases
