"""Glyphs to lines of text in reading order."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .glyphs import Glyph, Page

# In font sizes: the narrowest gap that is a space, and how far a raised or lowered glyph may be from its line.
_SPACE = 0.16
_SAME_LINE = 0.6
# One letter a glyph: Left-to-right, Right-to-left, Digit, Mark, a Separator in a number, or Neutral.
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D", "NSM": "M", "CS": "S"}
_LEFT_TO_RIGHT_RUN = re.compile(r"D*L(?:[^R]*L)?(?:[NS]?D+(?:SD+)*)?|D+(?:SD+)*|.")
_RIGHT_TO_LEFT_RUN = re.compile(r"R(?:[^L]*R)?")
_MIRRORED = dict(zip("()[]{}«»‹›", ")(][}{»«›‹", strict=True))
_OPENING = "([{«‹"


class Line(NamedTuple):
    text: str
    start: float  # along the direction of reading, so that an indent is always a larger start
    end: float
    baseline: float
    size: float
    from_edge: float  # to the nearer of top and bottom, as a share of the page


class Brackets:
    """Some programs record a mirrored bracket as it was typed, others as it looks. The pages so far show which."""

    def __init__(self) -> None:
        self._gain_from_mirroring = 0

    def need_mirroring(self, runs: list[list[str]]) -> bool:
        brackets = [run for line in runs for run in line if run in _MIRRORED]
        self._gain_from_mirroring += _unmatched(brackets) - _unmatched([_MIRRORED[bracket] for bracket in brackets])
        return self._gain_from_mirroring > 0


def page_lines(page: Page, brackets: Brackets) -> list[Line]:
    rows = [(row, units) for row in _rows(page.glyphs) if (units := _units(row))]
    directions = ["".join(map(_direction, units)) for _, units in rows]
    page_is_rtl = sum(kinds.count("R") - kinds.count("L") for kinds in directions) > 0
    runs = [_reading_order(units, kinds, page_is_rtl) for (_, units), kinds in zip(rows, directions, strict=True)]
    mirror = brackets.need_mirroring(runs)
    lines = []
    for (row, _), line in zip(rows, runs, strict=True):
        text = "".join(_MIRRORED.get(run, run) for run in line) if mirror else "".join(line)
        inked = [glyph for glyph in row if glyph.text != " "]
        start, end = (-inked[-1].right, -inked[0].left) if page_is_rtl else (inked[0].left, inked[-1].right)
        typical = sorted(inked, key=lambda glyph: glyph.size)[len(inked) // 2]
        from_edge = 0.5 - abs(abs(typical.baseline) / (page.height or 1) - 0.5)
        lines.append(Line(" ".join(text.split()), start, end, typical.baseline, typical.size, from_edge))
    return [line for line in lines if line.text]


def _unmatched(brackets: list[str]) -> int:
    depth = stray = 0
    for bracket in brackets:
        if bracket in _OPENING:
            depth += 1
        elif depth:
            depth -= 1
        else:
            stray += 1
    return depth + stray


def _rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Glyphs drawn one after another at one height, from left to right. Drawing order keeps columns apart."""
    row: list[Glyph] = []
    baseline = size = 0.0
    for glyph in glyphs:
        if row and abs(glyph.baseline - baseline) > _SAME_LINE * max(size, glyph.size):
            yield sorted(row, key=_middle)
            row = []
        if not row or glyph.size > size:
            baseline, size = glyph.baseline, glyph.size
        row.append(glyph)
    yield sorted(row, key=_middle)


def _middle(glyph: Glyph) -> float:
    return glyph.left + glyph.right


def _units(row: list[Glyph]) -> list[str]:
    """What a row shows from left to right: each letter with its marks, and spaces at the gaps."""
    units: list[str] = []
    previous = None
    early_marks = ""
    for glyph in row:
        if _direction(glyph.text) == "M":
            if previous and glyph.left < previous.right + (0.1 if _direction(previous.text) == "L" else -0.1):
                units[-1] += glyph.text
            else:
                early_marks += glyph.text
            continue
        if previous:
            if glyph.text == previous.text and glyph.left - previous.left < 0.3 * (previous.right - previous.left):
                continue  # printed twice to look bold
            if glyph.left - previous.right > _SPACE * glyph.size:
                units.append(" ")
        units.append(glyph.text + early_marks)
        previous, early_marks = glyph, ""
    return units if any(unit[0] != " " for unit in units) else []


@lru_cache(maxsize=4096)
def _direction(unit: str) -> str:
    return _DIRECTIONS.get(unicodedata.bidirectional(unit[0]), "N")


def _reading_order(units: list[str], kinds: str, page_is_rtl: bool) -> list[str]:
    """Undoes the bidirectional layout. Latin words and numbers in a right-to-left line come back as whole runs."""
    if "R" not in kinds:
        return ["".join(units)] if "L" in kinds or not page_is_rtl else _from_the_right(units, kinds)
    stops_on_the_right = "".join(units).rstrip().endswith(".") and kinds.rstrip("SN").endswith("L")
    if (page_is_rtl and not stops_on_the_right) or "L" not in kinds:
        return _from_the_right(units, kinds)
    ordered = list(units)
    for run in _RIGHT_TO_LEFT_RUN.finditer(kinds):
        span = slice(*run.span())
        ordered[span] = ["".join(_from_the_right(units[span], run[0]))] + [""] * (len(run[0]) - 1)
    return ["".join(ordered)]


def _from_the_right(units: list[str], kinds: str) -> list[str]:
    return ["".join(units[run.start() : run.end()]) for run in _LEFT_TO_RIGHT_RUN.finditer(kinds)][::-1]
