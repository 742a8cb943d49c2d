"""Fits the sentence ranker of method="auto": python training/sentences.py DATA_FOLDER [--validate]

The folder holds summaries/*.jsonl.gz, which docs/quality.md credits. Build the extension before, since it computes the
features, and again afterwards. --validate writes nothing, and prints the quality on texts left out of the fit.
"""

import argparse
from collections.abc import Iterator
from itertools import compress
from pathlib import Path
from statistics import fmean

import lightgbm
import numpy as np
from numpy.typing import NDArray
from training.recipes import forest
from training.recipes.forest import Floats
from training.recipes.sentences.data import TASKS, load
from training.recipes.sentences.examples import FEATURES, Example

TABLE = Path(__file__).resolve().parents[3] / "rust/core/models/summary/forest.bin"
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
# The odds of a sentence are fitted to this power of its gain. The core has both numbers too.
SHARPNESS = 4
SERIOUS_FLAWS = 2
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
    sound = example.rows[:, FEATURES.index("flaws")] < SERIOUS_FLAWS
    return sound & (random.random(count) < interest * SAMPLED_SENTENCES / count)


def contests(example: Example, random: np.random.Generator) -> Iterator[Mask]:
    """The choices to learn from. In a short text one sentence outshines the rest, so the next pick is a second one."""
    yield sample(example, random)
    if example.task.sentences != 1 and 1 < len(example.rows) <= SHORT_SENTENCES:
        yield sample(example, random) & (np.arange(len(example.rows)) != example.gains.argmax())


def fit(sets: Sets, seed: int = 0) -> lightgbm.Booster:
    """Minimises the cross-entropy between the softmax of each text's scores and its sentences' shares of the gain."""
    random = np.random.default_rng(seed)
    rows, shares, weights = [], [], []
    for examples in sets.values():
        for example in examples:
            for kept in contests(example, random):
                odds = example.gains[kept] ** SHARPNESS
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

    return forest.fit(np.concatenate(rows), wanted, TREES, objective=objective, seed=seed, **PARAMETERS)


def held_out_quality(sets: Sets, parts: dict[str, list[int]], seed: int) -> list[float]:
    """The mean quality on each set, where each text is scored by a fit to all `parts` but its own."""
    boosters = {
        part: fit({name: list(compress(sets[name], np.not_equal(parts[name], part))) for name in sets}, seed)
        for part in {part for own in parts.values() for part in own}
    }
    return [
        fmean(
            example.measure(forest.predict(boosters[part], example.rows))
            for example, part in zip(sets[name], own, strict=True)
        )
        for name, own in parts.items()
    ]


def validate(sets: Sets) -> None:
    def folds(seed: int) -> dict[str, list[int]]:
        random = np.random.default_rng(seed)
        return {name: (random.permutation(len(examples)) % FOLDS).tolist() for name, examples in sets.items()}

    by_set = {name: [number] * len(sets[name]) for number, name in enumerate(sets)}
    print("| |", " | ".join(sets), "| mean |")
    for label, parts in (("cross-validated", folds), ("set left out", lambda _: by_set)):
        runs = np.array([held_out_quality(sets, parts(seed), seed) for seed in range(SEEDS)])
        cells = (f"{column.mean():.2f} ±{column.std(ddof=1):.2f}" for column in [*runs.T, runs.mean(axis=1)])
        print(f"| {label} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--validate", action="store_true")
    arguments = parser.parse_args()
    sets = {name: [Example.of(record, task) for record in load(arguments.data, name)] for name, task in TASKS.items()}
    if arguments.validate:
        validate(sets)
    else:
        rows = np.concatenate([example.rows for examples in sets.values() for example in examples])
        TABLE.write_bytes(forest.export(fit(sets), rows))


if __name__ == "__main__":
    main()
