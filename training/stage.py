"""Runs one stage's recipe."""

from importlib import import_module
from pathlib import Path

from .data import Data
from .manifest import Stage


def fit(stage: Stage, folder: Path, models: Path) -> list[str]:
    """Writes the stage's tables into `models`, and names those that changed."""
    tables = import_module(stage.recipe).tables(Data(folder, stage.data))
    if set(tables) != set(stage.tables):
        raise ValueError(f"{stage.recipe} gave {sorted(tables)}, but the manifest lists {sorted(stage.tables)}")
    changed = [name for name in tables if not (models / name).exists() or (models / name).read_bytes() != tables[name]]
    for name in changed:
        (models / name).write_bytes(tables[name])
    return changed


def evaluate(stage: Stage, folder: Path) -> None:
    recipe = import_module(stage.recipe)
    if hasattr(recipe, "evaluate"):
        recipe.evaluate(Data(folder, stage.data))
    else:
        print("This stage has no evaluation of its own.")
