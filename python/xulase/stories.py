"""A digest: reports grouped by the story that they tell."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from . import _core
from ._engine.batch import blame
from ._engine.corpus import Corpus
from ._engine.model import Model
from .api import shared_summarizer
from .document import Text, checked_text, iterate
from .errors import InputTypeError, XulaseError
from .lazy import lazy
from .results.parts import Keyphrase
from .summarizer import Summarizer
from .summary import Summary

DEFAULT_STORY_SENTENCES = 2
# A story is summarized from its first reports, up to about this many characters. More of them only repeat these.
_SUMMARIZED_CHARS = 2_000_000


@dataclass(frozen=True)
class Story:
    """The reports that tell one story. Its summary and keyphrases are worked out when they are first asked for.

    `sources` are the reports' indices among the texts. A sentence's or keyphrase's own `source` counts within the
    story, so `texts[story.sources[sentence.source]]` is the text that a sentence comes from.
    """

    sources: tuple[int, ...]
    _texts: tuple[Text, ...] = field(repr=False)
    _summarizer: Summarizer = field(repr=False)
    _options: dict[str, Any] = field(repr=False, hash=False)

    @lazy
    def summary(self) -> Summary:
        return self._summarizer.summarize_together(self._texts, **self._options)

    @property
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        return self.summary.keyphrases

    def to_dict(self) -> dict[str, Any]:
        """Everything, in types that JSON has."""
        return {"sources": list(self.sources)} | self.summary.to_dict()


def digest(
    texts: Iterable[Text],
    sentences: int | None = None,
    *,
    words: int | None = None,
    chars: int | None = None,
    shorten: bool = False,
    method: str = "auto",
    model: Model | None = None,
    language: str = "auto",
    corpus: Corpus | None = None,
    summarizer: Summarizer | None = None,
) -> list[Story]:
    """Groups `texts` by story, largest first. Each text is in exactly one story, alone if no other tells it.

    The budget is for each story's summary: two sentences, unless another is given. A `summarizer` takes the place of
    `method` and `language`.
    """
    if summarizer is None:
        summarizer = shared_summarizer(method, language, model)
    elif not isinstance(summarizer, Summarizer):
        raise InputTypeError(f"summarizer must be a Summarizer, not {type(summarizer).__name__}")
    elif model is not None:
        summarizer = replace(summarizer, model=model)
    if sentences is None and words is None and chars is None:
        sentences = DEFAULT_STORY_SENTENCES
    options: dict[str, Any] = {
        "sentences": sentences,
        "words": words,
        "chars": chars,
        "shorten": shorten,
        "corpus": corpus,
    }
    # Summaries are lazy, so a bad option would otherwise be refused long after the call.
    engine = summarizer.summarize_together((), **options).subject.request.engine

    reports = _core.Reports()
    sources: list[Text] = []
    lengths: list[int] = []
    for source in iterate(texts, "texts"):
        try:
            lengths.append(len(checked_text(source)))
            reports.add(engine, source)
        except XulaseError as error:
            raise blame(error, len(sources)) from None
        sources.append(source)

    def story(members: list[int]) -> Story:
        summarized, room = [sources[members[0]]], _SUMMARIZED_CHARS - lengths[members[0]]
        for member in members[1:]:
            room -= lengths[member]
            if room < 0:
                break
            summarized.append(sources[member])
        return Story(tuple(members), tuple(summarized), summarizer, options)

    return [story(members) for members in reports.take_stories()]
