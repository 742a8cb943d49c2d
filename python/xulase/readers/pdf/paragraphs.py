"""Lines to paragraphs, without page numbers, running heads and contents pages."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise, takewhile
from statistics import median

from .glyphs import UNKNOWN
from .lines import Line

_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?(?:\d{1,4}(?: ?(?:/|of) ?\d{1,4})?|[ivx]{1,6})\W*")
_DIGITS = re.compile(r"\d+")
_LEADERS = re.compile(r"(?:\. ?){8}|…{4}")
_BULLET = re.compile(f"[•●○■□▪◦‣✓➢{UNKNOWN}] ?")
_NUMBERED = re.compile(r"\(?\d{1,2}[.)] ")
_STOP = re.compile(r"""[.!?:؟۔。！？।]["'”’»)]*$""")
_WORD = re.compile(r"\w+(?:-\w+)*")
_EDGE_LINES = 2
# Shares of a page's height. Running heads stand in the margin; browsers print the date and address on the brink.
_MARGIN = 0.14
_BRINK = 0.035


def without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    """Drops page numbers, lines that recur at one height at a page's edge, and entries with dotted leaders."""
    edges = [_edge_lines(lines) for lines in pages]
    seen = Counter(key for at, lines in enumerate(edges) for key in {k for line in lines for k in _patterns(line, at)})
    often = 2 if len(pages) <= 4 else 3
    kept = []
    for at, (lines, edge) in enumerate(zip(pages, edges, strict=True)):
        recurring = (line for line in edge if max(seen[key] for key in _patterns(line, at)) >= often)
        furniture = {line for line in recurring if line.from_edge < _MARGIN}
        body_size = max((line.size for line in lines), default=0)
        furniture.update(line for line in edge if line.from_edge < _BRINK and line.size < 0.9 * body_size)
        furniture.update(line for line in edge[:1] + edge[-1:] if _PAGE_NUMBER.fullmatch(line.text))
        kept.append([line for line in lines if line not in furniture and not _LEADERS.search(line.text)])
    return kept


def _edge_lines(lines: list[Line]) -> list[Line]:
    """The top and bottom lines, unless they read as part of the body."""
    ordered = sorted(lines, key=lambda line: line.baseline)
    if len(ordered) <= 1:
        return ordered
    bottom, top = _set_apart(ordered), _set_apart(ordered[::-1])
    return bottom + top[::-1]


def _set_apart(inwards: list[Line]) -> list[Line]:
    outermost = inwards[0]
    apart = [outermost] if _PAGE_NUMBER.fullmatch(outermost.text) or not _STOP.search(outermost.text) else []
    for count, (outer, inner) in enumerate(pairwise(inwards[: _EDGE_LINES + 1]), 1):
        if abs(outer.baseline - inner.baseline) > 2 * outer.size:
            apart = inwards[:count]
    return apart


def _patterns(line: Line, page: int) -> list[tuple[str | int, int]]:
    """What a running head keeps from page to page: its words, or a number at one end that counts the pages."""
    height = round(line.baseline / 4)
    if _STOP.search(line.text):
        return [(line.text, height)]  # sentences that differ in a number are different sentences
    words = line.text.split()
    offsets = [int(word) - page for word in (words[0], words[-1]) if word.isdecimal() and len(word) < 5]
    return [(_DIGITS.sub("", line.text).strip(), height), *((offset, height) for offset in offsets)]


def headline(pages: list[list[Line]]) -> str:
    """The largest text of the first page, if it stands out from the body."""
    lines = [line for line in pages[0] if sum(map(str.isalpha, line.text)) > 2]
    if not lines:
        return ""
    largest = max(lines, key=lambda line: line.size)
    if largest.size < 1.2 * median(line.size for page in pages for line in page):
        return ""
    block = list(takewhile(lambda line: line.size > 0.97 * largest.size, lines[lines.index(largest) :]))
    return " ".join(line.text for line in block) if len(block) <= 3 else ""


def paragraphs(pages: list[list[Line]]) -> list[str]:
    lines = [line for page in pages for line in page]
    steps = [_step(above, below) for page in pages for above, below in pairwise(page)]
    # The lower quartile, because a text of short paragraphs has as many gaps between them as within them.
    steps = sorted(step for step in steps if 0.8 < step < 3)
    leading = steps[len(steps) // 4] if steps else 1.2
    words = set(_WORD.findall(" ".join(line.text for line in lines).lower()))
    words_within_lines = {word for line in lines for word in _WORD.findall(line.text.lower())[1:-1]}
    found: list[list[str]] = []
    for at, line in enumerate(lines):
        if at == 0 or _opens_paragraph(lines[max(at - 2, 0)], lines[at - 1], line, leading):
            bullet = _BULLET.match(line.text)
            found.append([line.text[bullet.end() :] if bullet else line.text])
        else:
            found[-1][-1] = _continued(found[-1][-1], line.text, words, words_within_lines)
            found[-1].append(line.text)
    return ["".join(pieces).replace("\xad", "") for pieces in found]


def _step(above: Line, below: Line) -> float:
    return (above.baseline - below.baseline) / (below.size or 1)


def _opens_paragraph(earlier: Line, previous: Line, line: Line, leading: float) -> bool:
    if _BULLET.match(line.text) or abs(line.size - previous.size) > 0.1 * previous.size:
        return True
    stopped = bool(_STOP.search(previous.text))
    width = previous.end - previous.start
    full_width = max(earlier.end - earlier.start, line.end - line.start)
    first_word = (line.end - line.start) * (len(line.text.split()[0]) + 1) / len(line.text)
    had_room = width + first_word + line.size < full_width
    if had_room and (stopped or (width < 0.6 * full_width and not line.text[0].islower())):
        return True
    step = _step(previous, line)
    if step <= 0:  # a new column or page
        return stopped
    if step > 1.3 * leading and (stopped or not line.text[0].islower()):
        return True
    return stopped and (line.start - previous.start > 0.8 * line.size or bool(_NUMBERED.match(line.text)))


def _continued(line: str, following: str, words: set[str], words_within_lines: set[str]) -> str:
    """`line` with the ending that joins it to the next: a space, its own hyphen, or nothing."""
    if line.endswith("\xad") or all(unicodedata.east_asian_width(c) in "WF" for c in line[-1:] + following[0]):
        return line
    if not line.endswith(("-", "‐")) or not line[-2:-1].isalnum():
        return line + " "
    if not (line[-2].isalpha() and following[0].islower()):
        return line  # a number, a name, or a script that does not break words
    head, tail = _WORD.findall(line.lower())[-1:], _WORD.findall(following.lower())[:1]
    is_compound = "-".join(head + tail) in words or words_within_lines.issuperset(head + tail)
    return line if is_compound and "".join(head + tail) not in words else line[:-1]
