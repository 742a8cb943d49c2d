"""Fits boosted trees with LightGBM and writes them as the table that rust/core/src/rank/forest.rs reads.

booster = fit(rows, targets, trees=60)
table = export(booster, rows)
"""

import struct
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from xulase import _core

DEPTH = 4
LEAVES = 2**DEPTH
PARAMETERS = {
    "objective": "regression",
    "max_depth": DEPTH,
    "num_leaves": LEAVES,
    "use_missing": False,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 0,
    "verbose": -1,
}

Floats = NDArray[np.floating[Any]]


def order_keys(rows: Floats) -> NDArray[np.float32]:
    """Features as the core compares them: the upper half of each float, as an integer of the same order."""
    upper = np.ascontiguousarray(rows, np.float32).view(np.int32) >> 16
    return (upper ^ (upper >> 15 & 0x7FFF)).astype(np.float32)


def fit(
    rows: Floats,
    targets: Floats,
    trees: int,
    weights: Floats | None = None,
    groups: list[int] | None = None,
    **parameters: Any,
) -> lightgbm.Booster:
    """`parameters` are LightGBM's. `groups` are the sizes of the queries of a ranking objective."""
    data = lightgbm.Dataset(order_keys(rows), targets, weight=weights, group=groups)
    return lightgbm.train(PARAMETERS | parameters, data, trees)


def predict(booster: lightgbm.Booster, rows: Floats) -> Floats:
    """Raw scores, before any link function."""
    return np.asarray(booster.predict(order_keys(rows), raw_score=True, num_threads=1))


def export(booster: lightgbm.Booster, rows: Floats) -> bytes:
    """The table, once the core has scored a sample of `rows` with it as LightGBM does, up to the leaves' rounding."""
    trees = [_complete(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    middles = [(leaves.max() + leaves.min()) / 2 for _, _, leaves in trees]
    # No sum of leaves may leave 16 bits, even if every leaf is rounded outwards.
    unit = sum(np.ptp(leaves) / 2 for _, _, leaves in trees) / (2**15 - 1 - len(trees)) or 1.0
    table = struct.pack("<2f", unit, sum(middles))
    for (features, thresholds, leaves), middle in zip(trees, middles, strict=True):
        values = np.concatenate([thresholds, np.rint((leaves - middle) / unit)])
        table += features.tobytes() + values.astype("<i2").repeat(2).tobytes()

    sample = rows[:: max(1, len(rows) // 2000)]
    error = np.abs(_core.forest_scores(table, sample.tolist()) - predict(booster, sample)).max()
    if error > unit * (len(trees) / 2 + 1):
        raise ValueError(f"the core's scores differ from LightGBM's by {error}")
    return table


def _complete(root: dict[str, Any]) -> tuple[NDArray[np.uint8], Floats, Floats]:
    """The features and thresholds by node, and the leaves. A leaf above the last level fills all those below it."""
    features, thresholds, leaves = np.zeros(LEAVES, np.uint8), np.zeros(LEAVES), np.zeros(LEAVES)

    def visit(node: dict[str, Any], place: int) -> None:
        if place >= LEAVES:
            leaves[place - LEAVES] = node["leaf_value"]
            return
        if "threshold" in node:
            features[place] = node["split_feature"]
            thresholds[place] = np.floor(np.clip(node["threshold"], -(2**15), 2**15 - 1))
        visit(node.get("left_child", node), 2 * place)
        visit(node.get("right_child", node), 2 * place + 1)

    visit(root, 1)
    return features, thresholds, leaves
