"""Fits the built-in keyphrase models, with the code of `xulase.train`."""

from training.data import Data
from training.recipes.keyphrases.evaluation import report
from training.recipes.keyphrases.recipes import RECIPES, Material

from xulase import _core


def tables(data: Data) -> dict[str, bytes]:
    material = Material(data)
    return {
        f"keyphrase/{name}.model": _core.write_model({f"keyphrases/{name}": material.fit(name)}) for name in RECIPES
    }


def evaluate(data: Data) -> None:
    report(Material(data))
