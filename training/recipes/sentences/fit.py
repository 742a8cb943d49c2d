"""Fits the built-in sentence ranker, with the code behind `xulase.train`."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import numpy as np
from training.data import Data, Row
from training.recipes.sentences.measure import quality
from training.recipes.sentences.sets import TASKS, TITLED, Task, as_users_have_it, load

import xulase
from xulase import _core
from xulase.evaluate import rows
from xulase.training import sentences
from xulase.training.words import WordUses

TREES = 140
# Added after the fit: what holds in any text counts for more in a genre that the fit has not seen.
PRIOR = {"short_opening": 0.5, "degree": 0.6, "early_density": 0.3, "topic_record": 0.02}
# In a set of this many texts and weight 1, each text has weight 1.
TYPICAL_TEXTS = 200
FOLDS = 5
ALL_TASKS = TASKS | TITLED


class Text(NamedTuple):
    set: str
    number: int
    row: Row
    example: sentences.Example | None


def read(data: Data) -> list[Text]:
    summarizer = xulase.Summarizer()

    def example(row: Row, task: Task) -> sentences.Example | None:
        found = sentences.example(rows.Row([as_users_have_it(row["text"])], row["summaries"], []), summarizer)
        return replace(found, words=WordUses.from_bytes(b"", b"", b"")) if found and task.picked else found

    sets = load(data).items()
    return [Text(name, at, row, example(row, ALL_TASKS[name])) for name, own in sets for at, row in enumerate(own)]


def fit(texts: list[Text]) -> bytes:
    names, examples = zip(*((text.set, text.example) for text in texts if text.example), strict=True)
    sizes = Counter(names)
    weights = np.array([TYPICAL_TEXTS * ALL_TASKS[name].weight / sizes[name] for name in names])
    fitted = sentences.extended(_core.Ranker(sentences.FEATURES, []), examples, weights, TREES)
    ranker = _core.Ranker(fitted.features, fitted.trees, {}, {_core.SENTENCE_PRIOR: PRIOR}, fitted.words)
    return _core.write_model({sentences.RANKER: ranker})


def tables(data: Data) -> dict[str, bytes]:
    return {"summary/sentences.model": fit(read(data))}


def held_out_quality(texts: list[Text], part: Callable[[Text], Hashable]) -> dict[str, float]:
    """By set, where each text is summarized by a fit to every part but its own."""
    scores: dict[str, list[float]] = {name: [] for name in TASKS}
    for left_out in dict.fromkeys(map(part, texts)):
        summarizer = xulase.Summarizer(model=xulase.Model(fit([text for text in texts if part(text) != left_out])))
        for text in texts:
            if part(text) == left_out and text.set in TASKS:
                scores[text.set].append(quality(summarizer, text.row, TASKS[text.set]))
    return {name: fmean(own) for name, own in scores.items()}


def evaluate(data: Data) -> None:
    texts = read(data)
    cross_validated = held_out_quality(texts, lambda text: text.number % FOLDS)
    genre_left_out = held_out_quality(texts, lambda text: ALL_TASKS[text.set].genre)
    print("| set | cross-validated | genre left out |")
    for name in TASKS:
        print(f"| {name} | {cross_validated[name]:.2f} | {genre_left_out[name]:.2f} |")
    print(f"| mean | {fmean(cross_validated.values()):.2f} | {fmean(genre_left_out.values()):.2f} |")
