"""Fits boosted trees with LightGBM, and gives them in the form that `_core.Ranker` takes."""

from collections.abc import Iterable
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from .. import _core

PARAMETERS = {
    "max_depth": _core.TREE_DEPTH,
    "num_leaves": 2**_core.TREE_DEPTH,
    "use_missing": False,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 0,
    "verbose": -1,
}

Floats = NDArray[np.floating[Any]]


def as_compared(rows: Floats) -> NDArray[np.float32]:
    """Features at the precision that the core's trees see."""
    return np.frombuffer(_core.as_compared(rows.astype(np.float32).tobytes()), np.float32).reshape(rows.shape)


def directions(features: Iterable[str], rising: str, falling: str) -> list[int]:
    """LightGBM's `monotone_constraints`: more of a `rising` feature never lowers a score, nor of a `falling` raises it.

    Such trees carry over better to new kinds of text.
    """
    return [(name in rising.split()) - (name in falling.split()) for name in features]


def fit(rows: Floats, targets: Floats, trees: int, **parameters: Any) -> lightgbm.Booster:
    """`parameters` are LightGBM's, and must name the `objective`."""
    data = lightgbm.Dataset(as_compared(rows), targets, params=PARAMETERS | parameters)
    return lightgbm.train(PARAMETERS | parameters, data, trees)


def trees_of(booster: lightgbm.Booster, scale: float = 1) -> list["_core._Tree"]:
    def plain(node: dict[str, Any]) -> "_core._Tree":
        if "threshold" not in node:
            return scale * float(node["leaf_value"])
        return node["split_feature"], node["threshold"], plain(node["left_child"]), plain(node["right_child"])

    return [plain(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]


def scores(ranker: _core.Ranker, rows: Floats) -> NDArray[np.float32]:
    """What the core's trees give each row."""
    return np.frombuffer(ranker.scores(rows.astype(np.float32).tobytes()), np.float32)
