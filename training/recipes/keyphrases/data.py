"""The texts that the keyphrase models learn from, and the measure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress

import numpy as np
from training.data import Data
from training.data.words import stems
from training.recipes.keyphrases.vague import VAGUE, starting_weights

import xulase
from xulase.training.keyphrases import candidates

FOLDS = 5
HEADLINES = 500
PARALLEL = "parallel_news"
# These have about five references a text, so five keyphrases are asked for.
FEW_REFERENCES = ("ug_tags", "en_kdd", "ru_news", "ru_papers", "zh_abstracts")
# A commoner word that a headline shares with its text says nothing about it: "way", "kind", "people".
TELLING_RARITY = 88


@dataclass(frozen=True)
class Article:
    set: str
    language: str
    source: xulase.Document
    keywords: tuple[str, ...]
    top: int
    fold: int
    site: str = ""

    @property
    def model(self) -> str:
        """The built-in one that its language gets."""
        return {"en": "english", "ug": "uyghur"}.get(self.language, "general")

    def f1(self, phrases: Iterable[str]) -> float:
        found, wanted = ({stems(phrase, self.language) for phrase in side} for side in (phrases, self.keywords))
        return 200 * len(found & wanted) / (self.top + len(wanted))

    def beheaded(self, as_title: bool = False) -> "Article":
        heading, _, text = self.source.text.partition("\n")
        return replace(self, source=xulase.Document(text, heading if as_title else None))


def with_keywords(data: Data) -> Iterator[Article]:
    """The sets whose keyphrases people wrote."""
    for path in data.names("keyphrases/"):
        name = path.removeprefix("keyphrases/")
        for number, row in enumerate(data.rows(path)):
            source, top = xulase.Document(row["text"]), 5 if name in FEW_REFERENCES else 10
            site = row["source"].partition(":")[0]
            yield Article(name, row["language"], source, tuple(row["keywords"]), top, number % FOLDS, site)


def with_headlines(data: Data) -> Iterator[Article]:
    """The noun phrases of a headline that its text repeats stand in for keyphrases. Every other text keeps it."""
    for name in ("ug_news", "ug_mixed"):
        rows = [row for row in data.rows(f"corpus/{name}") if row["title"] and len(row["text"]) > 1000]
        for number, row in enumerate(rows[:: max(1, len(rows) // HEADLINES)]):
            article = _headlined(f"{name}_headlines", "ug", row["title"], row["text"], number % FOLDS)
            titled = xulase.Document(article.source.text, row["title"])
            yield replace(article, source=titled) if number % 2 else article
    stories: dict[str, int] = {}
    for row in data.rows(f"language/{PARALLEL}"):
        # The translations of one story share a fold.
        fold = stories.setdefault(row["id"], len(stories)) % FOLDS
        yield _headlined(PARALLEL, row["language"], row["title"], " ".join(row["sentences"]), fold)


@cache
def _vague_keys() -> list[int]:
    return [key for model in VAGUE for key in starting_weights(model)]


def _headlined(name: str, language: str, headline: str, text: str, fold: int) -> Article:
    text, summarizer = text.removeprefix(headline), xulase.Summarizer(language=language)
    body, _, _ = candidates(text, summarizer)
    firm = set(body.keys[(body.column("count") > 0) | (body.column("name") == 1), 0].tolist())
    own, _, spans = candidates(headline, summarizer)
    is_noun_phrase = (own.column("head_modifier") < 3) & (own.column("seams") == 0)
    is_noun_phrase &= (own.column("closing") > 0) | (own.column("single") == 0)
    is_noun_phrase &= (own.column("after_number") == 0) & (own.column("digits") == 0)
    is_noun_phrase &= (own.column("single") == 0) | (own.column("rarity") >= TELLING_RARITY)
    is_noun_phrase &= ~np.isin(own.keys, _vague_keys()).any(axis=1)
    shared = [span for span, key in compress(zip(spans, own.keys[:, 0], strict=True), is_noun_phrase) if key in firm]
    whole = [a for a in shared if not any(a != b and b.start <= a.start and a.stop <= b.stop for b in shared)]
    return Article(name, language, xulase.Document(text), tuple(headline[span] for span in whole), 5, fold)
