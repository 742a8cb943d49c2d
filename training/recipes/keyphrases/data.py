"""The documents that the keyphrase models learn from, their candidates, and the measure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import compress, groupby

import numpy as np
from numpy.typing import NDArray
from training.data import Data
from training.data.words import stems

import xulase
from xulase import _core

ENGINE = xulase.Summarizer().engine
NAMES = _core.PHRASE_FEATURES
HEADLINES = 500
PARALLEL = "parallel_news"
ENGLISH_ONLY = ("name", "acronym", "previous_verb", "previous_modifier", "next_verb", "next_modifier")

Stems = tuple[str, ...]


@dataclass(frozen=True)
class Article:
    set: str
    language: str
    source: xulase.Document
    wanted: frozenset[Stems]
    top: int
    fold: int
    site: str = ""


@dataclass(frozen=True)
class Example:
    """The features of an article's candidates, and which of them are wanted."""

    article: Article
    model: str
    """The one that the core gives this article."""
    rows: NDArray[np.float32]
    labels: NDArray[np.bool_]


def f1(article: Article, phrases: Iterable[str]) -> float:
    found = {stems(phrase, article.language) for phrase in phrases}
    return 200 * len(found & article.wanted) / (article.top + len(article.wanted))


def column(rows: NDArray[np.float32], name: str) -> NDArray[np.float32]:
    return rows[:, NAMES.index(name)]


def example(article: Article, general: bool = False) -> Example:
    """With `general`, as if its language had no tables of its own."""
    model, phrases, rows = _candidates(ENGINE, article.source, article.language, general)
    return Example(article, model, rows, np.array([phrase in article.wanted for phrase in phrases], bool))


def as_uyghur(english: Example) -> Example:
    """Without what Uyghur lacks: capitals, linking words, and levels for stop words or between noun and adjective."""
    kept = column(english.rows, "loose") == 0
    rows = english.rows[kept]
    for name in ENGLISH_ONLY:
        column(rows, name)[:] = 0
    for name in ("head_modifier", "lead_modifier"):
        column(rows, name)[:] = 3 * (column(rows, name) >= 2)
    return replace(english, rows=rows, labels=english.labels[kept])


def rejoined(article: Article) -> Article:
    """Many posts' tags are their title split at the spaces. This joins the tags that stand together in the title."""
    heading = stems(article.source.text.partition("\n")[0], article.language)
    runs = [tuple(run) for is_tag, run in groupby(heading, lambda stem: (stem,) in article.wanted) if is_tag]
    pieces = {(stem,) for run in runs if len(run) > 1 for stem in run}
    _, phrases, rows = _candidates(ENGINE, article.source, article.language, False)
    joined = {
        phrase
        for phrase, count in zip(phrases, column(rows, "count"), strict=True)
        if len(phrase) > 1 and count > 0 and any(_holds(run, phrase) for run in runs)
    }
    pieces = {piece for piece in pieces if any(_holds(phrase, piece) for phrase in joined)}
    return replace(article, wanted=article.wanted - pieces | joined)


def _holds(whole: Stems, part: Stems) -> bool:
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))


def _candidates(
    engine: _core.Engine, source: xulase.Document, language: str, general: bool
) -> tuple[str, list[Stems], NDArray[np.float32]]:
    model, spans, rows = _core.phrase_rows(engine, (source,), general)
    phrases = [stems(source.text[start:end], language) for _, start, end in spans]
    return model, phrases, np.frombuffer(rows, np.float32).reshape(-1, len(NAMES))


def labelled(data: Data, folds: int) -> Iterator[Article]:
    """The sets whose keyphrases people wrote."""
    for path in data.names("keyphrases/"):
        name = path.removeprefix("keyphrases/")
        for number, row in enumerate(data.rows(path)):
            wanted = frozenset(stems(phrase, row["language"]) for phrase in row["keywords"])
            top = 5 if name.endswith("tags") else 10
            yield Article(
                name,
                row["language"],
                xulase.Document(row["text"]),
                wanted,
                top,
                number % folds,
                row["source"].partition(":")[0],
            )


def headlined(data: Data, folds: int) -> Iterator[Article]:
    """Articles without their headlines. The headline's noun phrases that the text repeats stand in for keyphrases."""
    for name in ("ug_news", "ug_mixed"):
        rows = [row for row in data.rows(f"corpus/{name}") if row["title"] and len(row["text"]) > 1000]
        for number, row in enumerate(rows[:: max(1, len(rows) // HEADLINES)]):
            yield _headlined(f"{name}_headlines", "ug", row["title"], row["text"], number % folds)
    stories: dict[str, int] = {}
    for row in data.rows("language/parallel_news"):
        # The translations of one story share a fold.
        fold = stories.setdefault(row["id"], len(stories)) % folds
        yield _headlined(PARALLEL, row["language"], row["title"], " ".join(row["sentences"]), fold)


def long_texts(data: Data, folds: int) -> Iterator[Article]:
    """Long Uyghur texts, labelled by the paper's formula. All other long texts are English."""
    texts = [row["text"] for row in data.rows("corpus/ug_mixed") if len(row["text"].split()) > 1500]
    for number, text in enumerate(texts):
        wanted = frozenset(stems(phrase.text, "ug") for phrase in xulase.keyphrases(text, 10, method="semantic"))
        yield Article("ug_long", "ug", xulase.Document(text), wanted, 10, number % folds)


def _headlined(name: str, language: str, headline: str, text: str, fold: int) -> Article:
    text = text.removeprefix(headline)
    engine = xulase.Summarizer(language=language).engine
    _, phrases, rows = _candidates(engine, xulase.Document(headline), language, False)
    shared = set(
        compress(
            phrases, (column(rows, "closing") > 0) & (column(rows, "head_verb") < 2) & (column(rows, "seams") == 0)
        )
    )
    _, phrases, rows = _candidates(engine, xulase.Document(text), language, False)
    shared &= set(compress(phrases, (column(rows, "count") > 0) | (column(rows, "name") == 1)))
    wanted = frozenset(a for a in shared if not any(len(b) > len(a) and b[-len(a) :] == a for b in shared))
    return Article(name, language, xulase.Document(text), wanted, 5, fold)
