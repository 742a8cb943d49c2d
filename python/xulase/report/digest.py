"""A digest as one page: each story with its summary, keyphrases and sources."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Protocol

from ..document import Document
from ..errors import OptionError
from ..results.extract import Extract
from . import markup
from .rendering import macros
from .words import Words, words_for


class Story(Protocol):
    @property
    def sources(self) -> Sequence[int]: ...

    @property
    def summary(self) -> Extract: ...


@dataclass
class Shown:
    """`language` and `direction` are those of the story's own words."""

    language: str
    direction: str
    headline: str | None
    keyphrases: list[str]
    sentences: list[tuple[str, str]]
    sources: list[str]

    inline = staticmethod(markup.inline)


def pieces(
    stories: Iterable[Story],
    names: Sequence[str | None] | None,
    keyphrases: int,
    title: str | None,
    language: str | None,
) -> Iterator[str]:
    """The page speaks the language of the first story, which is the largest."""
    stories = iter(stories)
    first = list(islice(stories, 1))
    say = words_for(_language(first[0].summary)[0] if first else "en", language)
    frame, parts = macros("page.html"), macros("digest.html")
    yield frame.head(say, title or say("digest")) + parts.opening(say, title or say("digest"), bool(first))
    for number, story in enumerate(chain(first, stories), 1):
        yield parts.story(say, number, _shown(story, names, keyphrases, say))
    yield frame.foot(say)


def _language(summary: Extract) -> tuple[str, str]:
    return markup.language_tag(summary.language, summary.text), markup.direction(summary.text)


def _shown(story: Story, names: Sequence[str | None] | None, keyphrases: int, say: Words) -> Shown:
    if names is not None and max(story.sources) >= len(names):
        raise OptionError(f"names must have one name for each text, and has only {len(names)}")
    summary = story.summary
    sources = [
        (names[source] if names else None) or say("numbered_text", number=source + 1) for source in story.sources
    ]
    quoted = (summary.subject.sources[sentence.source] for sentence in summary.sentences)
    return Shown(
        *_language(summary),
        next((source.title for source in quoted if isinstance(source, Document) and source.title), None),
        [phrase.text for phrase in summary.keyphrases[:keyphrases]] if keyphrases else [],
        [(str(sentence), sources[sentence.source]) for sentence in summary.sentences],
        sources,
    )
