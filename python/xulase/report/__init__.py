"""Summaries as one HTML page that needs no other file and no network."""

import html
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from itertools import chain, islice
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..document import iterate, require_text
from ..errors import InputTypeError, OptionError
from ..results.extract import Extract
from .article import Article
from .markup import printable

__all__ = ["page", "stream"]

# A notebook keeps its outputs in its own file, so a longer text is shown there as plain sentences.
MAX_NOTEBOOK_CHARS = 1_000_000


def page(summaries: Iterable[Extract], names: Iterable[str | None] | None = None, *, title: str | None = None) -> str:
    """One page of several summaries, with a list of contents. `names` heads each, in place of its text's title."""
    listed = list(iterate(summaries, "summaries"))
    return "".join(stream(zip(listed, _names(names, len(listed), "summary"), strict=True), title=title))


def stream(named: Iterable[tuple[Extract, str | None]], *, title: str | None = None) -> Iterator[str]:
    """The same page in pieces, from pairs of a summary and its name. Memory does not grow with their texts."""
    articles = (
        Article(_summary(summary), number, _optional(name, "each name"))
        for number, (summary, name) in enumerate(named, 1)
    )
    return _pieces(articles, _optional(title, "title"))


def single(summary: Extract, names: Iterable[str | None] | None, title: str | None) -> str:
    """See `Summary.to_html`."""
    article = Article(summary, 1, _optional(title, "title"), _names(names, len(summary.subject.texts), "text"))
    return "".join(_pieces(iter([article]), None))


def framed(summary: Extract) -> str | None:
    """The page in a frame of its own, which shares no style, id or script with the notebook around it."""
    if sum(map(len, summary.subject.texts)) > MAX_NOTEBOOK_CHARS:
        return None
    inner = "".join(_pieces(iter([Article(summary, 1, None)]), None, in_frame=True))
    return (
        '<div style="height:640px;resize:vertical;overflow:hidden;padding-bottom:12px">'
        '<iframe title="Summary" sandbox="allow-scripts" style="width:100%;height:100%;border:0" '
        f'srcdoc="{html.escape(inner)}"></iframe></div>'
    )


def _pieces(articles: Iterator[Article], title: str | None, in_frame: bool = False) -> Iterator[str]:
    parts, opening = _parts(), list(islice(articles, 2))
    several = len(opening) != 1
    yield printable(parts.head(title or ("Summaries" if several else opening[0].title or "Summary"), in_frame))
    contents: list[tuple[str, str]] = []
    for article in chain(opening, articles):
        contents.append((article.id, article.title or f"Summary {len(contents) + 1}"))
        yield printable(parts.article(article, contents[-1][1] if several else article.title))
    yield printable(parts.foot(title or "Summaries", contents, several))


@cache
def _parts() -> Any:
    loader = PackageLoader(__name__)
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # A browser hashes the script with plain line feeds, however the file was checked out.
    style, script = (
        Markup(loader.get_source(environment, name)[0].replace("\r", "")) for name in ("page.css", "page.js")
    )
    environment.globals.update(
        style=style, script=script, script_hash=b64encode(sha256(script.encode()).digest()).decode()
    )
    return environment.get_template("page.html").module


def _summary(value: object) -> Extract:
    if not isinstance(value, Extract):
        raise InputTypeError(f"each summary must be a Summary, not {type(value).__name__}")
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
