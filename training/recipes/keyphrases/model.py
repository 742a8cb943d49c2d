"""Fits one keyphrase model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from training.recipes.keyphrases.data import NAMES, Example, column

from xulase import _core
from xulase.training import forest

QUICK = _core.FIRST_PASS_FEATURES
LENGTHS = _core.FIRST_PASS_LENGTHS
SAMPLED_CANDIDATES = 150
TREES = {
    "objective": "binary",
    "learning_rate": 0.15,
    "min_data_in_leaf": 60,
    "lambda_l2": 10,
    "max_bin": 63,
    "feature_fraction": 0.5,
}

Array = NDArray[Any]
Style = tuple[float, float, float]
"""The shares of keyphrases that are single words, that are repeated phrases or names, and that are other phrases."""


@dataclass(frozen=True)
class Recipe:
    weights: Mapping[str, float]
    """How much each set counts."""
    shortlist: int
    trees: int
    styles: Mapping[str, Style] = field(default_factory=dict)
    """For a set whose authors favour long or short keyphrases, the style to weigh it towards."""
    awkward: float = 1
    """How much a keyphrase counts if it always has a case suffix, or ends in an adjective or participle."""
    linked: float = 1
    """The same for one with a linking word."""
    unused: Sequence[str] = ()
    rising: Sequence[str] = ()
    """The features that may only raise a score."""
    falling: Sequence[str] = ()
    crowding: float = 0
    completing_count: int = 2
    parameters: Mapping[str, Any] = field(default_factory=dict)


def fit(examples: Sequence[Example], recipe: Recipe) -> _core.Ranker:
    examples = [it for it in examples if it.article.set in recipe.weights and it.labels.any()]
    weights = _weights(examples, recipe)
    used = np.array([name not in recipe.unused for name in NAMES], np.float32)
    linear = _first_pass(examples, weights, used)

    shortlists = []
    for example, weight in zip(examples, weights, strict=True):
        scores = _inputs(example.rows) @ linear
        # The trees also score the next shortlist when many keyphrases are asked for.
        best = np.argsort(-scores, kind="stable")[: 2 * recipe.shortlist]
        shortlists.append(
            (np.column_stack([example.rows[best, :-1], scores[best]]), example.labels[best], weight[best])
        )
    rows, labels, row_weights = map(np.concatenate, zip(*shortlists, strict=True))
    monotone = {"monotone_constraints": [(name in recipe.rising) - (name in recipe.falling) for name in NAMES]}
    booster = forest.fit(rows * used, labels, recipe.trees, row_weights, **TREES | monotone | dict(recipe.parameters))
    numbers = {"shortlist": recipe.shortlist, "crowding": recipe.crowding, "completing_count": recipe.completing_count}
    halves = zip(("quick", "quick_per_length"), linear.reshape(2, QUICK), strict=True)
    first_pass = {name: dict(zip(NAMES[:QUICK], half, strict=True)) for name, half in halves}
    return _core.Ranker(NAMES, forest.trees_of(booster), numbers, first_pass)


def _shapes(rows: Array) -> Array:
    """Each candidate's place in a `Style`."""
    is_firm = (column(rows, "count") > 0) | (column(rows, "name") == 1)
    return np.where(column(rows, "single") > 0, 0, np.where(is_firm, 1, 2))


def _weights(examples: Sequence[Example], recipe: Recipe) -> list[Array]:
    """By candidate. A set's style is changed by scaling the odds of each shape of candidate."""
    of_set, odds = {}, {}
    for name in {it.article.set for it in examples}:
        members = [it for it in examples if it.article.set == name]
        found = sum(np.bincount(_shapes(it.rows[it.labels]), minlength=3) for it in members) + 1
        style = found / found.sum()
        of_set[name] = 300 * recipe.weights[name] / len(members)
        odds[name] = np.clip(recipe.styles.get(name, style) / style, 0.03, 30)

    def weigh(example: Example) -> Array:
        rows, name = example.rows, example.article.set
        is_awkward = (column(rows, "case") == 1) | (column(rows, "head_modifier") == 3)
        scaled = odds[name][_shapes(rows)] * np.where(is_awkward, recipe.awkward, 1)
        scaled *= np.where(column(rows, "loose") > 0, recipe.linked, 1)
        return of_set[name] * scaled ** np.where(example.labels, 0.5, -0.5)

    return list(map(weigh, examples))


def _inputs(rows: Array) -> Array:
    quick = rows[:, :QUICK].astype(float)
    return np.hstack([quick, quick * column(rows, "length").clip(*LENGTHS)[:, None]])


def _first_pass(examples: Sequence[Example], weights: Sequence[Array], used: Array) -> Array:
    random = np.random.default_rng(0)
    sets: dict[str, int] = {}
    samples = []
    for example, weight in zip(examples, weights, strict=True):
        share = np.where(example.labels, 1, min(1, SAMPLED_CANDIDATES / len(example.rows)))
        kept = random.random(len(share)) < share
        group = np.full(kept.sum(), sets.setdefault(example.article.set, len(sets)))
        samples.append((example.rows[kept], example.labels[kept], (weight / share)[kept], group))
    rows, labels, row_weights, groups = map(np.concatenate, zip(*samples, strict=True))
    linear = _logistic(_inputs(rows) * np.tile(used[:QUICK], 2), labels, row_weights, groups)
    # A heading also lends its words the first position, which can leave the title's own weight below zero.
    title = linear[NAMES.index("title") :: QUICK]
    ends = np.column_stack([(1, 1), LENGTHS])
    title[:] = np.linalg.solve(ends, np.maximum(ends @ title, 0))
    return linear


def _logistic(inputs: Array, labels: Array, weights: Array, groups: Array) -> Array:
    """Ridge logistic regression by Newton's method. Each group has its own intercept, which is not returned."""
    scale = inputs.std(axis=0) + 1e-9
    design = np.hstack([(inputs - inputs.mean(axis=0)) / scale, np.eye(groups.max() + 1)[groups]])
    ridge, fitted = np.eye(design.shape[1]) * 1e-5 * weights.sum(), np.zeros(design.shape[1])
    for _ in range(9):
        chances = 1 / (1 + np.exp(-design @ fitted))
        curvature = (design.T * (weights * chances * (1 - chances))) @ design + ridge
        fitted += np.linalg.solve(curvature, design.T @ (weights * (labels - chances)) - ridge @ fitted)
    return fitted[: len(scale)] / scale
