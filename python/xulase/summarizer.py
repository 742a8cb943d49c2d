"""A configuration with every operation on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from ._engine.batch import blame, run_many
from ._engine.config import DEFAULT_KEYPHRASES, Config
from ._engine.corpus import Corpus
from ._engine.options import remembered
from ._engine.request import Request, budget
from .document import Document, Text, checked_text, iterate, require_length
from .errors import XulaseError
from .results.parts import Keyphrase, Span
from .summary import Summary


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
        title: str | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
    ) -> Summary:
        """See `xulase.summarize`."""
        request = _request(self, sentences, words, chars, ratio, query).with_corpus(corpus)
        sources = (text if title is None else _titled(text, title),)
        return Summary(request, sources, (checked_text(sources[0]),), request.job.run(sources))

    __call__ = summarize

    def summarize_together(
        self,
        texts: Iterable[Text],
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        title: str | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
    ) -> Summary:
        """See `xulase.summarize_together`."""
        request = _request(self, sentences, words, chars, ratio, query).with_corpus(corpus)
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
        return Summary(request, tuple(sources), tuple(strings), request.job.run(tuple(sources)))

    def summarize_many(
        self,
        texts: Iterable[Text],
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        query: str | None = None,
        corpus: Corpus | None = None,
        threads: int | None = None,
        errors: Literal["raise", "yield"] = "raise",
    ) -> Iterator[Summary | Any]:
        """See `xulase.summarize_many`."""
        request = _request(self, sentences, words, chars, ratio, query).with_corpus(corpus)
        return run_many(
            request.job,
            texts,
            lambda source, text, picked: Summary(request, (source,), (text,), picked),
            threads,
            errors,
        )

    def keyphrases(self, text: Text, top: int = DEFAULT_KEYPHRASES, *, corpus: Corpus | None = None) -> list[Keyphrase]:
        """See `xulase.keyphrases`."""
        return self._any_request.with_corpus(corpus).keyphrases((text,), top)

    def keyphrases_many(
        self,
        texts: Iterable[Text],
        top: int = DEFAULT_KEYPHRASES,
        *,
        corpus: Corpus | None = None,
        threads: int | None = None,
        errors: Literal["raise", "yield"] = "raise",
    ) -> Iterator[list[Keyphrase] | Any]:
        """See `xulase.keyphrases_many`."""
        job = self._any_request.with_corpus(corpus).keyphrase_job(top)
        return run_many(job, texts, lambda _, text, phrases: phrases.align((text,)), threads, errors)

    def split_sentences(self, text: Text) -> list[Span]:
        """See `xulase.split_sentences`."""
        string = checked_text(text)
        return [Span(string[start:end], start, end) for _, start, end in self.engine.sentences((text,))]

    @cached_property
    def _any_request(self) -> Request:
        return _request(self, None, None, None, None, None)


@remembered
def _request(
    config: Config, sentences: int | None, words: int | None, chars: int | None, ratio: float | None, query: str | None
) -> Request:
    return Request(config, budget(sentences, words, chars, ratio), query)


def _titled(source: Text, title: str) -> Document:
    return replace(source, title=title) if isinstance(source, Document) else Document(source, title)
