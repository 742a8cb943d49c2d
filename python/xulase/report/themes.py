"""The sub-themes as the report shows them: a letter and a colour each, and their pictures."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..results.subject import Subject
from . import tree


class Branch(NamedTuple):
    """A sub-theme. Colours repeat, letters do not."""

    letter: str
    colour: int
    label: str
    sentences: Sequence[int]
    chosen: list[int]


class Branches:
    width = tree.WIDTH

    def __init__(self, subject: Subject, chosen: Collection[int], rtl: bool) -> None:
        themes, edges = subject.themes, subject.tree.edges
        self.theme_of = theme_of = subject.theme_of
        self.all = [
            Branch(_letters(rank), colour, label, members, [index for index in members if index in chosen])
            for rank, ((members, _, label), colour) in enumerate(
                zip(themes, tree.colours(edges, theme_of), strict=True)
            )
        ]
        parts = tree.parts(edges)
        self.tree = tree.of_sentences(edges, theme_of, chosen, rtl) if len(parts) == 1 else None
        self.rows = [] if self.tree else [tree.of_themes(part, edges, theme_of, rtl) for part in parts]

    def of(self, sentence: int) -> Branch:
        return self.all[self.theme_of[sentence]]


def _letters(rank: int) -> str:
    """A to Z, then AA."""
    return (_letters(rank // 26 - 1) if rank >= 26 else "") + chr(ord("A") + rank % 26)
