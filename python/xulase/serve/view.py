"""What the page shows of a document: the report's article, for the reader's choices."""

from itertools import accumulate, chain, islice, pairwise
from typing import Annotated, Literal

from msgspec import Meta

from .. import api, report, uyghur
from .._engine.config import DEFAULT_OUTLINE_SENTENCES
from .._engine.model import Model
from ..document import Document
from ..layout import Layout
from ..report import markup
from ..report.article import Article
from ..report.words import SCRIPTS
from ..sections import divide
from .fields import MAX_QUERY_CHARS, Options, Script

_MOST_SENTENCES = 50
_MOST_IN_A_CHAPTER = 10
# Stands at each offset while a text is converted. It is no letter, so the words beside it convert as they would.
_OFFSET = "\ufffc"


class Choices(Options, kw_only=True):
    document: Document
    name: Annotated[str, Meta(max_length=1000)] | None = None
    sentences: Annotated[int, Meta(ge=1, le=_MOST_SENTENCES)] | None = None
    query: Annotated[str, Meta(max_length=MAX_QUERY_CHARS)] | None = None
    by_chapter: bool = False
    script: Script | None = None
    page_language: Literal["ug", "ug-Latn", "ug-Cyrl", "en"] = "en"


def shown(choices: Choices, model: Model | None) -> dict[str, object]:
    article, has_chapters = _article(choices, model)
    by_chapter = choices.by_chapter and has_chapters
    return {
        "html": report.fragment(article, article.title),
        "text": _plain_text(article),
        "sentences": DEFAULT_OUTLINE_SENTENCES if by_chapter else len(article.chosen),
        "most_sentences": _MOST_IN_A_CHAPTER if by_chapter else max(1, min(article.count, _MOST_SENTENCES)),
        "has_chapters": has_chapters,
        "is_uyghur": article.summary.language == "ug",
    }


def saved(choices: Choices, model: Model | None) -> dict[str, str]:
    return {"html": report.whole(_article(choices, model)[0])}


def _article(choices: Choices, model: Model | None) -> tuple[Article, bool]:
    """Also whether the text has chapters."""
    document, language = choices.document, api.detect_language(choices.document)
    if choices.script and language == "ug":
        document = _in_script(document, choices.script)
    has_chapters = len(list(islice(divide(document, depth=1), 2))) > 1
    summarizer = api.shared_summarizer("auto", language, model)
    summary = summarizer.summarize(document, choices.sentences, query=choices.query)
    chapters = []
    if choices.by_chapter and has_chapters:
        chapters = summarizer.outline(document, choices.sentences, query=choices.query)
    title = None if document.title else choices.name
    return Article(summary, title=title, language=choices.page_language, chapters=chapters), has_chapters


def _plain_text(article: Article) -> str:
    """For the clipboard."""
    parts = [article.title] if article.title else []
    for group in article.groups:
        heading = [group.chapter.title] if group.chapter and group.chapter.title else []
        parts.append("\n".join([*heading, *(" ".join(pick.text.split()) for pick in group.picks)]))
    return markup.printable("\n\n".join(filter(None, parts)))


def _in_script(document: Document, script: str) -> Document:
    """The same document in another Uyghur script, with its layout moved to the new offsets."""
    text, layout = document.text, document.layout
    if SCRIPTS[markup.language_tag("ug", markup.sample([text]))] == script:
        return document
    title = document.title and uyghur.convert(document.title, script)
    if layout is None:
        return Document(uyghur.convert(text, script), title)

    spans = [(block.start, block.end) for block in layout.blocks] + [(part.start, part.end) for part in layout.sections]
    offsets = sorted({0, len(text), *chain.from_iterable(spans), *(place.start for place in layout.places)})
    pieces = [text[start:end].replace(_OFFSET, "") for start, end in pairwise(offsets)]
    pieces = uyghur.convert(_OFFSET.join(pieces), script).split(_OFFSET)
    moved = dict(zip(offsets, accumulate(map(len, pieces), initial=0), strict=True))
    layout = Layout(
        tuple(block._replace(start=moved[block.start], end=moved[block.end]) for block in layout.blocks),
        tuple(
            section._replace(
                title=uyghur.convert(section.title, script), start=moved[section.start], end=moved[section.end]
            )
            for section in layout.sections
        ),
        tuple(place._replace(start=moved[place.start]) for place in layout.places),
    )
    return Document("".join(pieces), title, layout=layout)
