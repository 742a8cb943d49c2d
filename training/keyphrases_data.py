"""The documents that the keyphrase models learn from, their candidates, and the measure."""

import gzip
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import Stemmer
from numpy.typing import NDArray

import xulase
from xulase import _core

ENGINE = xulase.Summarizer()._engine
NAMES = _core.phrase_rows(ENGINE, ("",), False)[0]
STEMMERS = {
    "en": "porter",
    "fr": "french",
    "tr": "turkish",
    "ar": "arabic",
    "de": "german",
    "es": "spanish",
    "ru": "russian",
}
PREFIXED = ("ug", "kk", "ky", "uz", "az")
RAISED_VOWELS = str.maketrans("ېاە", "ىىى")
HEADLINES = 500

Stems = tuple[str, ...]


@dataclass(frozen=True)
class Article:
    set: str
    language: str
    source: xulase.Document
    wanted: frozenset[Stems]
    top: int
    fold: int


@dataclass(frozen=True)
class Example:
    """The features of an article's candidates, and which of them are wanted."""

    article: Article
    rows: NDArray[np.float32]
    labels: NDArray[np.bool_]


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language in PREFIXED:
        return cache(lambda word: word.translate(RAISED_VOWELS)[:5])
    return Stemmer.Stemmer(STEMMERS[language]).stemWord if language in STEMMERS else str


def stems(phrase: str, language: str) -> Stems:
    """What phrases are matched on. It owes nothing to the stemmers under test."""
    return tuple(map(_stemmer(language), re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", phrase).lower())))


def f1(article: Article, phrases: Iterable[str]) -> float:
    found = {stems(phrase, article.language) for phrase in phrases}
    return 200 * len(found & article.wanted) / (article.top + len(article.wanted))


def candidates(
    source: xulase.Document, general: bool, engine: _core.Engine = ENGINE
) -> tuple[list[str], NDArray[np.float32]]:
    _, spans, rows = _core.phrase_rows(engine, (source,), general)
    return [source.text[start:end] for _, start, end in spans], np.frombuffer(rows, "<f4").reshape(-1, len(NAMES))


def example(article: Article, general: bool) -> Example:
    phrases, rows = candidates(article.source, general)
    return Example(article, rows, np.array([stems(it, article.language) in article.wanted for it in phrases], bool))


def _rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf8") as lines:
        return list(map(json.loads, lines))


def labelled(folder: Path, folds: int) -> Iterator[Article]:
    """The sets whose keyphrases people wrote."""
    for path in sorted((folder / "keyphrases").glob("*.jsonl.gz")):
        name = path.name.removesuffix(".jsonl.gz")
        for number, row in enumerate(_rows(path)):
            wanted = frozenset(stems(phrase, row["language"]) for phrase in row["keywords"])
            top = 5 if name.endswith("tags") else 10
            yield Article(name, row["language"], xulase.Document(row["text"]), wanted, top, number % folds)


def headlined(folder: Path, folds: int) -> Iterator[Article]:
    """Articles without their headlines. The noun phrases of the headline stand in for keyphrases."""
    for name in ("ug_news", "ug_mixed"):
        rows = [row for row in _rows(folder / f"corpus/{name}.jsonl.gz") if row["title"] and len(row["text"]) > 1000]
        for number, row in enumerate(rows[:: max(1, len(rows) // HEADLINES)]):
            yield _headlined(f"{name}_headlines", "ug", row["title"], row["text"], number % folds)
    stories: dict[str, int] = {}
    for row in _rows(folder / "language/parallel_news.jsonl.gz"):
        # The translations of one story share a fold.
        fold = stories.setdefault(row["id"], len(stories)) % folds
        yield _headlined(f"{row['language']}_parallel", row["language"], row["title"], " ".join(row["sentences"]), fold)


def _headlined(name: str, language: str, headline: str, text: str, fold: int) -> Article:
    def spelled(text: str) -> tuple[list[Stems], NDArray[np.float32]]:
        phrases, rows = candidates(xulase.Document(text), False, xulase.Summarizer(language=language)._engine)
        return [stems(phrase, language) for phrase in phrases], rows

    phrases, rows = spelled(headline)
    column = dict(zip(NAMES, rows.T, strict=True))
    fits = (column["closing"] > 0) & (column["head_verb"] < 2) & (column["seams"] == 0)
    shared = {phrase for phrase, fit in zip(phrases, fits, strict=True) if fit} & set(
        spelled(text.removeprefix(headline))[0]
    )
    wanted = frozenset(a for a in shared if not any(len(b) > len(a) and b[-len(a) :] == a for b in shared))
    return Article(name, language, xulase.Document(text.removeprefix(headline)), wanted, 5, fold)
