"""Fits the built-in keyphrase models."""

from training.data import Data
from training.recipes.keyphrases.evaluation import FOLDS, report
from training.recipes.keyphrases.recipes import Material

from xulase import _core


def tables(data: Data) -> dict[str, bytes]:
    material = Material(data, FOLDS)
    return {
        f"keyphrase/{name}.model": _core.write_model({"keyphrases": material.fit(name)}) for name in material.examples
    }


def evaluate(data: Data) -> None:
    report(Material(data, FOLDS), data)
