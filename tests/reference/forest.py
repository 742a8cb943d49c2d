"""Boosted trees, as docs/ranking.md states them. A tree is a leaf's value, or (feature, threshold, low, high)."""

import math

SIGNIFICANT_BITS = 8


def as_compared(value):
    mantissa, exponent = math.frexp(value)
    return math.ldexp(math.trunc(mantissa * 2**SIGNIFICANT_BITS), exponent - SIGNIFICANT_BITS)


def leaf(tree, row):
    while isinstance(tree, tuple):
        feature, threshold, low, high = tree
        tree = high if as_compared(row[feature]) > threshold else low
    return tree


def score(trees, row):
    return sum(leaf(tree, row) for tree in trees)
