"""What the API can do with a text, and the shape of each reply."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

from msgspec.structs import asdict

from .. import uyghur
from .._engine.config import Config
from .._engine.model import Model
from ..api import shared_summarizer
from ..document import Document
from ..summarizer import Summarizer
from .fields import AnalysisOptions, ConvertOptions, KeyphraseOptions, Options, OutlineOptions, SummaryOptions


class _Cuts(TypedDict, total=False):
    shortened: str
    kept: list[tuple[int, int]]


class Sentence(_Cuts):
    text: str
    start: int
    end: int
    index: int
    score: float
    theme: int
    source: int
    section: str | None
    page: int | None
    time: float | None
    speaker: str | None


class Keyphrase(TypedDict):
    text: str
    score: float
    spans: list[tuple[int, int]]
    sources: list[int]


class Theme(TypedDict):
    sentences: list[int]
    score: float
    label: str


class Summary(TypedDict):
    text: str
    language: str
    method: str
    query_matched: bool | None
    sentences: list[Sentence]
    keyphrases: list[Keyphrase]
    themes: list[Theme]


class Keyphrases(TypedDict):
    keyphrases: list[Keyphrase]


class Converted(TypedDict):
    text: str
    title: str | None


class Block(TypedDict):
    kind: str
    start: int
    end: int
    level: int


class Section(TypedDict):
    title: str
    level: int
    start: int
    end: int


class OutlineEntry(TypedDict):
    section: Section
    summary: Summary


class Outline(TypedDict):
    outline: list[OutlineEntry]


class Contents(TypedDict):
    text: str
    title: str | None
    blocks: list[Block]
    sections: list[Section]


class Operation(NamedTuple):
    name: str
    about: str
    options: type[Options]
    run: Callable[[Document, Any, Model | None], dict[str, Any]]
    reply: object
    takes_text: bool = True


def _summarizer(options: AnalysisOptions, model: Model | None) -> tuple[Summarizer, dict[str, Any]]:
    """A summarizer with those of the options that are its settings, and the others."""
    rest = asdict(options)
    del rest["title"]
    method, language = rest.pop("method"), rest.pop("language")
    lists = {name: rest.pop(name) for name in rest.keys() & Config.__dataclass_fields__.keys()}
    has_lists = options.stop_words is not None or any(lists.values())
    summarizer = shared_summarizer(method, language, model if method == "auto" else None)
    return replace(summarizer, **lists) if has_lists else summarizer, rest


def _summarize(document: Document, options: SummaryOptions, model: Model | None) -> dict[str, Any]:
    summarizer, rest = _summarizer(options, model)
    return summarizer.summarize(document, **rest).to_dict()


def _keyphrases(document: Document, options: KeyphraseOptions, model: Model | None) -> dict[str, Any]:
    summarizer, rest = _summarizer(options, model)
    return {"keyphrases": [phrase.to_dict() for phrase in summarizer.keyphrases(document, **rest)]}


def _outline(document: Document, options: OutlineOptions, model: Model | None) -> dict[str, Any]:
    summarizer, rest = _summarizer(options, model)
    return {"outline": [entry.to_dict() for entry in summarizer.outline(document, **rest)]}


def _convert(document: Document, options: ConvertOptions, _model: Model | None) -> dict[str, Any]:
    title = document.title and uyghur.convert(document.title, options.to)
    return {"text": uyghur.convert(document.text, options.to), "title": title}


def _read(document: Document, _options: Options, _model: Model | None) -> dict[str, Any]:
    blocks, sections = ([part._asdict() for part in parts] for parts in (document.blocks, document.sections))
    return {"text": document.text, "title": document.title, "blocks": blocks, "sections": sections}


OPERATIONS = (
    Operation("summarize", "The sentences that best stand for a text", SummaryOptions, _summarize, Summary),
    Operation("keyphrases", "Keyphrases, best first", KeyphraseOptions, _keyphrases, Keyphrases),
    Operation("outline", "A summary of each chapter or section", OutlineOptions, _outline, Outline),
    Operation("convert", "Uyghur in another script", ConvertOptions, _convert, Converted),
    Operation("read", "The text that a file's offsets refer to", Options, _read, Contents, takes_text=False),
)
