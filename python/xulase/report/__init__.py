"""Summaries as one HTML page that needs no other file and no network."""

import html
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from .._engine import options
from ..document import iterate, require_text
from ..errors import InputTypeError, OptionError
from ..layout import Section
from ..results.extract import Extract
from . import digest
from .article import SHOWN_KEYPHRASES, Article
from .markup import printable
from .rendering import macros
from .words import words_for

__all__ = ["digest_page", "outline_page", "page", "stream"]

# A notebook keeps its outputs in its own file, so a longer text is shown there as plain sentences.
MAX_NOTEBOOK_CHARS = 1_000_000


def page(
    summaries: Iterable[Extract],
    names: Iterable[str | None] | None = None,
    *,
    title: str | None = None,
    language: str | None = None,
) -> str:
    """One page of several summaries, with a list of contents. `names` heads each, in place of its text's title.

    `language` is that of the page's own words: en, ug, ug-Latn or ug-Cyrl. By default, it follows each text.
    """
    listed = list(iterate(summaries, "summaries"))
    named = zip(listed, _names(names, len(listed), "summary"), strict=True)
    return "".join(stream(named, title=title, language=language))


def stream(
    named: Iterable[tuple[Extract, str | None]], *, title: str | None = None, language: str | None = None
) -> Iterator[str]:
    """The same page in pieces, from pairs of a summary and its name. Memory does not grow with their texts."""
    articles = (
        Article(_summary(summary), number, _optional(name, "each name"), language=language)
        for number, (summary, name) in enumerate(_pairs(named, "named", "a summary and its name"), 1)
    )
    return _pieces(articles, _optional(title, "title"), language)


def outline_page(
    summary: Extract,
    outline: Iterable[tuple[Section, Extract]],
    *,
    keyphrases: int = SHOWN_KEYPHRASES,
    title: str | None = None,
    language: str | None = None,
) -> str:
    """The report of `summary`, with the chapters of the same document's outline in place of its sentences."""
    chapters = [(section, _summary(own)) for section, own in _pairs(outline, "outline", "a section and its summary")]
    texts = _summary(summary).subject.texts
    if len(texts) != 1 or not all(texts[0].startswith(own.subject.texts[0], own.subject.origin) for _, own in chapters):
        raise OptionError("the summary and the outline must be of one and the same document")
    count = options.count("keyphrases", keyphrases, least=0)
    return whole(Article(summary, 1, _optional(title, "title"), (), language, chapters, count))


def digest_page(
    stories: Iterable[digest.Story],
    names: Iterable[str | None] | None = None,
    *,
    keyphrases: int = SHOWN_KEYPHRASES,
    title: str | None = None,
    language: str | None = None,
) -> str:
    """The stories of `xulase.digest` as one page. `names` has a name for each of the texts that it was given."""
    listed = None if names is None else [_optional(name, "each name") for name in iterate(names, "names")]
    count = options.count("keyphrases", keyphrases, least=0)
    checked = map(_story, iterate(stories, "stories"))
    return "".join(map(printable, digest.pieces(checked, listed, count, _optional(title, "title"), language)))


def single(summary: Extract, names: Iterable[str | None] | None, title: str | None, language: str | None) -> str:
    """See `Summary.to_html`."""
    listed = _names(names, len(summary.subject.texts), "text")
    return whole(Article(summary, 1, _optional(title, "title"), listed, language))


def framed(summary: Extract) -> str | None:
    """The page in a frame of its own, which shares no style, id or script with the notebook around it."""
    if sum(map(len, summary.subject.texts)) > MAX_NOTEBOOK_CHARS:
        return None
    return (
        '<div style="height:640px;resize:vertical;overflow:hidden;padding-bottom:12px">'
        '<iframe title="Summary" sandbox="allow-scripts" style="width:100%;height:100%;border:0" '
        f'srcdoc="{html.escape(whole(Article(summary), in_frame=True))}"></iframe></div>'
    )


def whole(article: Article, in_frame: bool = False) -> str:
    return "".join(_pieces(iter([article]), None, None, in_frame))


def fragment(article: Article, title: str | None) -> str:
    """The article without the page around it."""
    return printable(macros("article.html").article(article, title))


def _pieces(
    articles: Iterator[Article], title: str | None, language: str | None, in_frame: bool = False
) -> Iterator[str]:
    frame, opening = macros("page.html"), list(islice(articles, 2))
    say = opening[0].say if opening else words_for("en", language)
    several = len(opening) != 1
    heading = title or (say("summaries") if several else opening[0].title or say("summary"))
    yield printable(frame.head(say, heading, in_frame))
    contents: list[tuple[str, str]] = []
    for article in chain(opening, articles):
        contents.append((article.id, article.title or say("numbered_summary", number=len(contents) + 1)))
        yield fragment(article, contents[-1][1] if several else article.title)
    yield printable((frame.contents(say, heading, contents) if several else "") + frame.foot(say))


def _pairs(values: Iterable[Any], name: str, parts: str) -> Iterator[Any]:
    for value in iterate(values, name):
        if not isinstance(value, tuple | list) or len(value) != 2:
            raise InputTypeError(f"each item of {name} must be a pair of {parts}, not {type(value).__name__}")
        yield value


def _summary(value: object) -> Extract:
    if not isinstance(value, Extract):
        raise InputTypeError(f"each summary must be a Summary, not {type(value).__name__}")
    return value


def _story(value: digest.Story) -> digest.Story:
    if not hasattr(value, "sources") or not hasattr(value, "summary"):
        raise InputTypeError(f"each story must be a Story, not {type(value).__name__}")
    return value


def _optional(value: object, name: str) -> str | None:
    return None if value is None else require_text(value, name).strip() or None


def _names(names: Iterable[str | None] | None, count: int, thing: str) -> list[str | None]:
    if names is None:
        return [None] * count
    listed = [_optional(name, "each name") for name in iterate(names, "names")]
    if len(listed) != count:
        raise OptionError(f"names must have one name for each {thing}: {count}, not {len(listed)}")
    return listed
