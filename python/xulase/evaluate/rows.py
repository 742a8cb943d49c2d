"""Rows of texts and references, as comparing and training take them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .._engine.batch import blame
from ..document import Document, Text, checked_text, require_length, require_text
from ..errors import FormatError, InputTypeError, XulaseError

_TEXTS = ("text", "texts")
_SUMMARIES = ("summary", "summaries")
_KEYWORDS = ("keywords", "keyphrases")


class Row(NamedTuple):
    texts: list[Text]
    summaries: list[str]
    keywords: list[str]


def add_each(rows: Iterable[Mapping[str, Any]], add: Callable[[Mapping[str, Any]], object]) -> None:
    """An error names the row that caused it."""
    if isinstance(rows, str | bytes | Mapping) or not isinstance(rows, Iterable):
        raise InputTypeError(f"rows must be a list or another iterable of dicts, not {type(rows).__name__}")
    for number, row in enumerate(rows):
        try:
            add(row)
        except XulaseError as error:
            raise blame(error, number) from None


def read_row(row: object) -> Row:
    if not isinstance(row, Mapping):
        raise InputTypeError(f"a row must be a dict, not {type(row).__name__}")
    sources, summaries, keywords = (_field(row, names) for names in (_TEXTS, _SUMMARIES, _KEYWORDS))
    if not sources or not (summaries or keywords):
        needed = "summary, summaries or keywords" if sources else "text or texts"
        raise FormatError(f"the row has nothing in {needed}; its fields are {', '.join(map(repr, row)) or 'none'}")
    # The items might be the sentences of one text, or several texts.
    for (one, several), items in ((_TEXTS, sources), (_SUMMARIES, summaries)):
        if len(items) > 1 and isinstance(row.get(one), list | tuple):
            raise FormatError(f"{one} is a list; join it if it is one {one}, or else name the field {several}")
    require_length(sum(len(checked_text(source)) for source in sources), "the input")
    return Row(sources, list(map(checked_text, summaries)), list(map(checked_text, keywords)))


def _field(row: Mapping[str, Any], names: tuple[str, str]) -> list[Text]:
    """The texts under either name that are not blank."""
    found: dict[str, list[Text]] = {}
    for name in names:
        value = row.get(name)
        if isinstance(value, str) and names is _KEYWORDS:
            # A phrase may hold a comma where a stronger mark divides the list.
            value = re.split("[;؛；|\n]" if re.search("[;؛；|\n]", value.strip()) else "[,،，、]", value)
        if isinstance(value, Text | bytes | Mapping) or not isinstance(value, Iterable):
            value = [value]
        # A table marks a missing cell with None, or with NaN, which differs from itself.
        items = [item for item in value if item is not None and not (isinstance(item, float) and item != item)]
        if kept := [
            item for item in items if (item.text if isinstance(item, Document) else require_text(item, name)).strip()
        ]:
            found[name] = kept
    if len(found) > 1:
        raise FormatError(f"the row has both {' and '.join(names)}; keep one")
    return next(iter(found.values()), [])
