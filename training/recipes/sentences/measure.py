"""The measure of a summary. It owes nothing to the core, so a change there cannot move it."""

import re
from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import Any

from training.data import Row
from training.data.words import UNSPACED, stems
from training.recipes.sentences.sets import Task

import xulase

_SPACED_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
MOST_SENTENCES = 60


def quality(summarizer: xulase.Summarizer, row: Row, task: Task) -> float:
    """100 x the mean of ROUGE-1 and ROUGE-2: recall of the first `task.words` words, or without that limit F1."""
    # A limit in words is met by asking for ever more sentences, since no peer can count words.
    for count in range(1 + task.words // 125 * 3, MOST_SENTENCES) if task.words else [task.sentences]:
        sentences = summarizer.summarize(row["text"], count, query=row.get("query")).sentences
        words = _SPACED_WORD.findall(" ".join(sentence.text for sentence in sentences))
        if len(words) >= task.words:
            break
    summary = _grams(" ".join(words[: task.words or None]), row["language"])

    def rouge(found: Counter[Any], wanted: Counter[Any]) -> float:
        size = wanted.total() if task.words else (found.total() + wanted.total()) / 2
        return (found & wanted).total() / size if size else 0.0

    references = (_grams(reference, row["language"]) for reference in row["summaries"])
    return 100 * fmean(rouge(*pair) for reference in references for pair in zip(summary, reference, strict=True))


def _grams(text: str, language: str) -> tuple[Counter[Any], Counter[Any]]:
    words = stems(text, language)
    return Counter(words), Counter(pairwise(words))
