"""What writers need to know of a command's results."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple

from ..inputs import Item

# A failed item has None for its result.
Results = Iterator[tuple[Item, Any]]


class View(NamedTuple):
    lines: Callable[[Any], Iterable[str]]  # a result for people
    details: Callable[[Any], dict[str, Any]]  # all of a document's result, for JSON
    columns: tuple[str, ...]  # what is added to a row
    values: Callable[[Any], tuple[Any, ...]]
    keeps_layout: bool = False  # the result is a text, to be written as it is


def free_names(names: Iterable[str], taken: Collection[str]) -> list[str]:
    """Our column names, stepping aside for the user's own."""
    free = []
    for name in names:
        while name in taken:
            name = "xulase_" + name
        free.append(name)
    return free
