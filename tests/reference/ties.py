"""Scores within a relative 1e-9 are equal, and a tie goes to what stands first."""

import math


def equal(a, b):
    return math.isclose(a, b, rel_tol=1e-9)


def reaches(value, bound):
    return value > bound or equal(value, bound)


def exceeds(value, bound):
    return value > bound and not equal(value, bound)


def best(items, score):
    """The first of `items` with the highest score."""
    highest = max(score(item) for item in items)
    return next(item for item in items if equal(score(item), highest))


def ranked(items, score):
    left, order = list(items), []
    while left:
        order.append(best(left, score))
        left.remove(order[-1])
    return order


def round_half_up(value):
    return math.floor(value + 0.5)
