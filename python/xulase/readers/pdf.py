"""PDF. The extension finds the blocks (see rust/pdf); this makes a document of them."""

import warnings
from itertools import groupby

from .. import _core
from ..document import Document
from ..errors import XulaseWarning
from ..layout import Place
from .builder import DocumentBuilder

_MOST_RANGES = 20


def parse(data: bytes, encoding: str | None) -> Document:
    title, blocks, scanned_pages = _core.read_pdf(data)
    builder = DocumentBuilder()
    for kind, text, level, ((_, page), *later_pages) in blocks:
        if kind == "section":
            builder.open_section(text, level)
        else:
            builder.add(kind, text, level, page, places=[Place(*change) for change in later_pages])
    if scanned_pages:
        which = "page {} is a picture" if len(scanned_pages) == 1 else "pages {} are pictures"
        left_out = f"the PDF's {which.format(_ranges(scanned_pages))} with no text to read"
        warnings.warn(f"{left_out}; OCRmyPDF adds the text of scans (ocrmypdf --skip-text)", XulaseWarning, 2)
    return builder.finish(title)


def _ranges(pages: list[int]) -> str:
    """Such as "2, 5-7"."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    named = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MOST_RANGES])
    unnamed = sum(map(len, runs[_MOST_RANGES:]))
    return f"{named} and {unnamed} more" if unnamed else named
