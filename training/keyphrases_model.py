"""Fits one keyphrase model, and writes it as the table that rust/core/src/rank/phrases/mod.rs reads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import forest
import numpy as np
from keyphrases_data import NAMES, Example
from numpy.typing import NDArray

QUICK = NAMES.index("length")
LENGTHS = (5, 12)
NEGATIVES = 150

Floats = NDArray[Any]


@dataclass(frozen=True)
class Recipe:
    weights: Mapping[str, float]
    """How much each set counts."""
    shortlist: int
    trees: int
    unused: tuple[str, ...] = ()
    parameters: Mapping[str, Any] = field(default_factory=dict)


def _inputs(rows: Floats) -> Floats:
    quick = rows[:, :QUICK].astype(float)
    return np.hstack([quick, quick * rows[:, [QUICK]].clip(*LENGTHS)])


def _logistic(inputs: Floats, labels: Floats, weights: Floats, groups: Floats) -> Floats:
    """Ridge logistic regression by Newton's method. Each group has its own intercept, which is not returned."""
    scale = inputs.std(axis=0) + 1e-9
    design = np.hstack([(inputs - inputs.mean(axis=0)) / scale, np.eye(groups.max() + 1)[groups]])
    ridge, fitted = np.eye(design.shape[1]) * 1e-5 * weights.sum(), np.zeros(design.shape[1])
    for _ in range(9):
        chances = 1 / (1 + np.exp(-design @ fitted))
        curvature = (design.T * (weights * chances * (1 - chances))) @ design + ridge
        fitted += np.linalg.solve(curvature, design.T @ (weights * (labels - chances)) - ridge @ fitted)
    return fitted[: len(scale)] / scale


def first_pass(examples: Sequence[Example], weights: Sequence[float], used: Floats) -> Floats:
    random = np.random.default_rng(0)
    rows, labels, scaled, groups = [], [], [], []
    sets: dict[str, int] = {}
    for example, weight in zip(examples, weights, strict=True):
        share = min(1, NEGATIVES / len(example.rows))
        kept = example.labels | (random.random(len(example.rows)) < share)
        rows.append(example.rows[kept])
        labels.append(example.labels[kept])
        scaled.append(np.where(labels[-1], weight, weight / share))
        groups.append(np.full(kept.sum(), sets.setdefault(example.article.set, len(sets))))
    all_rows = np.concatenate(rows)
    inputs = _inputs(all_rows) * np.tile(used[:QUICK], 2)
    return _logistic(inputs, *map(np.concatenate, (labels, scaled, groups)))


def fit(examples: Sequence[Example], recipe: Recipe) -> bytes:
    examples = [it for it in examples if it.article.set in recipe.weights and it.labels.any()]
    sizes = Counter(it.article.set for it in examples)
    weights = [300 * recipe.weights[it.article.set] / sizes[it.article.set] for it in examples]
    used = np.array([name not in recipe.unused for name in NAMES], np.float32)
    linear = first_pass(examples, weights, used)

    rows, labels = [], []
    for example in examples:
        scores = _inputs(example.rows) @ linear
        best = np.argsort(-scores, kind="stable")[: 2 * recipe.shortlist]
        rows.append(np.column_stack([example.rows[best, :-1], scores[best]]) * used)
        labels.append(example.labels[best])
    counts = [len(it) for it in labels]
    parameters = {
        "objective": "binary",
        "learning_rate": 0.15,
        "min_data_in_leaf": 60,
        "lambda_l2": 10,
        "max_bin": 63,
        "feature_fraction": 0.5,
    }
    table = np.concatenate(rows)
    booster = forest.fit(
        table,
        np.concatenate(labels),
        recipe.trees,
        np.repeat(weights, counts),
        counts,
        **parameters | dict(recipe.parameters),
    )
    return np.array([recipe.shortlist, *linear], "<f4").tobytes() + forest.export(booster, table)
