"""The texts and references that the sentence ranker learns from, and the measure of a summary."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

from training.data.words import stems

Grams = tuple[Counter[str], Counter[tuple[str, str]]]


@dataclass(frozen=True)
class Task:
    """How summaries of one set are measured: F1 at a number of `sentences`, or else recall at a number of `words`."""

    sentences: int = 0
    words: int = 0
    weight: float = 1.0
    """The set's part in the fit, whatever its size."""


# The two picked sets have under a hundred short texts each, which a full weight would let the trees memorise.
TASKS = {
    "ug_articles": Task(sentences=1, weight=0.8),
    "ug_news": Task(sentences=1, weight=2.0),
    "ar_picked": Task(words=80, weight=0.4),
    "en_acl": Task(sentences=4),
    "en_news": Task(sentences=2, weight=1.5),
    "en_pubmed": Task(sentences=7),
    "tr_picked": Task(words=50, weight=0.4),
}


def grams(text: str, language: str) -> Grams:
    words = stems(text, language)
    return Counter(words), Counter(pairwise(words))


def measure(sentences: Iterable[str], references: list[Grams], language: str, words: int = 0) -> float:
    """100 x the mean of ROUGE-1 and ROUGE-2: recall of the first `words` words, or without a limit F1."""
    summary = grams(" ".join(" ".join(sentences).split()[: words or None]), language)

    def rouge(found: Counter[Any], wanted: Counter[Any]) -> float:
        size = wanted.total() if words else (found.total() + wanted.total()) / 2
        return (found & wanted).total() / size if size else 0.0

    return 100 * fmean(rouge(*pair) for reference in references for pair in zip(summary, reference, strict=True))
