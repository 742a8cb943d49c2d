"""Turns a request into a job for the core."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .. import _core
from ..document import Text, checked_text, require_length, require_text
from ..lazy import lazy
from . import options
from .budget import Budget, token_counter
from .config import DEFAULT_KEYPHRASES, KEYPHRASE_METHODS, Config
from .corpus import Corpus, require_corpus

_MOST_CHARS_A_TOKEN = 32


@dataclass(frozen=True)
class Request:
    """Everything that decides a summary except the text."""

    config: Config
    budget: Budget
    query: str | None = None
    corpus: Corpus | None = None
    # So many are found in the same reading, for `Subject.top_keyphrases`.
    keyphrases: int | None = None

    def __post_init__(self) -> None:
        if self.corpus is not None:
            require_corpus(self.corpus)
        if self.query is not None:
            require_length(len(require_text(self.query, "query")), "the query")

    def __reduce__(self) -> tuple[Any, ...]:
        return Request, (self.config, self.budget, self.query, self.corpus, self.keyphrases)

    def with_corpus(self, corpus: Corpus | None) -> "Request":
        """Apart from the other options, since a remembered request must not keep a corpus alive."""
        return self if corpus is None else replace(self, corpus=corpus)

    def for_pickling(self) -> "Request":
        """Without what a finished summary no longer needs: a corpus is large, and a tokenizer may be a lambda."""
        return Request(self.config, self.budget._replace(tokens=None, tokenizer=None), self.query)

    @lazy
    def engine(self) -> _core.Engine:
        return self.config.engine if self.corpus is None else self.config.engine.with_corpus(self.corpus.core)

    @lazy
    def job(self) -> _core.Job:
        along = None if self.keyphrases is None else self.keyphrase_job(self.keyphrases)
        return self.engine.summary_job(self.config.method, self.budget.for_the_core, None, self.query, along)

    def pick(self, sources: tuple[Text, ...]) -> _core.Picks:
        picks: _core.Picks = self.job.run(sources) if self.budget.tokens is None else self._pick_in_tokens(sources)
        return picks

    def _pick_in_tokens(self, sources: tuple[Text, ...]) -> Any:
        """Tokens do not quite add up, so the joined text is counted, and the room cut until it fits."""
        texts = tuple(map(checked_text, sources))
        count, limit = token_counter(self.budget.tokenizer), self.budget.tokens or 0
        if self.budget.shorten:
            return self._shorten_to_tokens(sources, texts, count, limit)
        special = count("")
        between = max(count("a\nb") - count("a") - count("b") + special, 0)
        spans = self.engine.ranked_sentences(sources)
        costs = [max(count(texts[source][start:end]) - special + between, 1) for _, source, start, end, _ in spans]
        costs_by_index = {span[0]: cost for span, cost in zip(spans, costs, strict=True)}
        room = limit - special + between
        while True:
            job = self.engine.summary_job(
                self.config.method, self.budget.for_the_core, (max(room, 0), costs), self.query
            )
            picks = job.run(sources)
            excess = count(picks.text(texts)) - limit
            if excess <= 0 or not picks:
                return picks
            planned = sum(costs_by_index[pick.index] for pick in picks.all)
            room = max(planned - excess, planned // 2)

    def _shorten_to_tokens(
        self, sources: tuple[Text, ...], texts: tuple[str, ...], count: Callable[[str], int], limit: int
    ) -> Any:
        """The core cuts to characters, so this seeks by halving how many of them the tokens allow."""
        most = min(2 * sum(map(len, texts)), limit * _MOST_CHARS_A_TOKEN, self.budget.chars or options.UNLIMITED)
        least, best = 0, None
        while least <= most:
            chars = (least + most + 1) // 2
            limits = self.budget._replace(chars=chars).for_the_core
            picks = self.engine.summary_job(self.config.method, limits, None, self.query).run(sources)
            if not picks or count(picks.text(texts)) <= limit:
                best, least = picks, chars + 1
            else:
                most = chars - 1
        return best

    @lazy
    def summary_keyphrases(self) -> _core.Job:
        """The job for the keyphrases that go with a summary."""
        return self.keyphrase_job(DEFAULT_KEYPHRASES)

    def keyphrase_job(self, top: int, min_words: int = 1, max_words: int | None = None) -> _core.Job:
        """The paper's own keyphrases go with its method, and our best with every other."""
        method = self.config.method if self.config.method in KEYPHRASE_METHODS else "auto"
        fewest = options.count("min_words", min_words, 1, self.config.max_phrase_words)
        most = sys.maxsize if max_words is None else options.count("max_words", max_words, fewest)
        return self.engine.keyphrase_job(method, options.count("top", top), (fewest, most))
