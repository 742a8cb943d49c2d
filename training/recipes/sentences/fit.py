"""Fits the sentence ranker of method="auto". The extension computes the features."""

from collections.abc import Iterator
from itertools import compress
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from training.data import Data
from training.recipes import forest
from training.recipes.forest import Floats
from training.recipes.sentences.data import TASKS
from training.recipes.sentences.examples import FEATURES, Example

from xulase import _core

TREES = 80
# More of these can never lower a score, which carries over better to kinds of text that the fit has not seen.
RISING = "topic topic_density topic_record early early_density lead_density spread degree forward cue"
FALLING = "single_share flaws"
PARAMETERS = {
    "learning_rate": 0.14,
    "feature_fraction": 0.4,
    "lambda_l2": 30,
    "max_bin": 63,
    "min_data_in_leaf": 60,
    "min_sum_hessian_in_leaf": 150,
    "monotone_constraints": [(name in RISING.split()) - (name in FALLING.split()) for name in FEATURES],
}
# About how many sentences of a long text are kept.
SAMPLED_SENTENCES = 100
SHORT_SENTENCES = 60
FOLDS = 5
# Validation is repeated with this many seeds, since one run moves the small sets by half a point.
SEEDS = 4

Mask = NDArray[np.bool_]
Sets = dict[str, list[Example]]


def sample(example: Example, random: np.random.Generator) -> Mask:
    """Which sentences to learn from: sound ones, and mostly the early and topical, among which the choice is made."""
    count, topic = len(example.rows), example.rows[:, FEATURES.index("topic")]
    interest = 0.3 + 4 / (1 + np.arange(count)) + 0.7 * (topic / max(topic.mean(), 1e-6)) ** 2
    sound = example.rows[:, FEATURES.index("flaws")] < _core.SERIOUS_FLAWS
    return sound & (random.random(count) < interest * SAMPLED_SENTENCES / count)


def contests(example: Example, random: np.random.Generator) -> Iterator[Mask]:
    """The choices to learn from. In a short text one sentence outshines the rest, so the next pick is a second one."""
    yield sample(example, random)
    if example.task.sentences != 1 and 1 < len(example.rows) <= SHORT_SENTENCES:
        yield sample(example, random) & (np.arange(len(example.rows)) != example.gains.argmax())


def fit(sets: Sets, seed: int = 0) -> _core.Ranker:
    """Minimises the cross-entropy between the softmax of each text's scores and its sentences' shares of the gain."""
    random = np.random.default_rng(seed)
    rows, shares, weights = [], [], []
    for examples in sets.values():
        for example in examples:
            for kept in contests(example, random):
                odds = example.gains[kept] ** _core.SHARPNESS
                if len(odds) > 1 and odds.any():
                    rows.append(example.rows[kept])
                    shares.append(odds / odds.sum())
                    weights.append(example.task.weight / len(examples))
    texts = np.repeat(np.arange(len(rows)), [len(own) for own in rows])
    wanted, weight = np.concatenate(shares), (25 * np.array(weights) / fmean(weights))[texts]

    def objective(scores: Floats, _: object) -> tuple[Floats, Floats]:
        odds = np.exp(scores)
        found = odds / np.bincount(texts, odds)[texts]
        return weight * (found - wanted), weight * found * (1 - found)

    booster = forest.fit(np.concatenate(rows), wanted, TREES, objective=objective, seed=seed, **PARAMETERS)
    return _core.Ranker(FEATURES, forest.trees_of(booster))


def held_out_quality(sets: Sets, parts: dict[str, list[int]], seed: int) -> list[float]:
    """The mean quality on each set, where each text is scored by a fit to all `parts` but its own."""
    rankers = {
        part: fit({name: list(compress(sets[name], np.not_equal(parts[name], part))) for name in sets}, seed)
        for part in {part for own in parts.values() for part in own}
    }
    return [
        fmean(
            example.measure(forest.scores(rankers[part], example.rows))
            for example, part in zip(sets[name], own, strict=True)
        )
        for name, own in parts.items()
    ]


def load(data: Data) -> Sets:
    return {name: [Example.of(row, task) for row in data.rows(f"summaries/{name}")] for name, task in TASKS.items()}


def tables(data: Data) -> dict[str, bytes]:
    return {"summary/sentences.model": _core.write_model({"sentences": fit(load(data))})}


def evaluate(data: Data) -> None:
    sets = load(data)

    def folds(seed: int) -> dict[str, list[int]]:
        random = np.random.default_rng(seed)
        return {name: (random.permutation(len(examples)) % FOLDS).tolist() for name, examples in sets.items()}

    by_set = {name: [number] * len(sets[name]) for number, name in enumerate(sets)}
    print("| |", " | ".join(sets), "| mean |")
    for label, parts in (("cross-validated", folds), ("set left out", lambda _: by_set)):
        runs = np.array([held_out_quality(sets, parts(seed), seed) for seed in range(SEEDS)])
        cells = (f"{column.mean():.2f} ±{column.std(ddof=1):.2f}" for column in [*runs.T, runs.mean(axis=1)])
        print(f"| {label} |", " | ".join(cells), "|", flush=True)
