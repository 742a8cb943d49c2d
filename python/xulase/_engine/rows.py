"""Options that a batch takes either once or for each text."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any

from ..document import iterate, require_text
from ..errors import OptionError

# One value for all texts, or a value for each.
ForEach = str | Iterable[str | None] | None

_END = object()


def paired(texts: Iterator[Any], option: ForEach, name: str) -> Iterator[tuple[Any, Any]]:
    """Each of `texts` with its value of the option, or with None where a table's cell would count as missing."""
    if option is None or isinstance(option, str):
        return zip(texts, repeat(option))
    if isinstance(option, bytes | bytearray):
        require_text(option, name)
    return _pairs(texts, iterate(option, f"{name}, unless it is a str,"), name)


def _pairs(texts: Iterator[Any], values: Iterator[Any], name: str) -> Iterator[tuple[Any, Any]]:
    for number, text in enumerate(texts):
        if (value := next(values, _END)) is _END:
            raise OptionError(f"{name} has {number} values, but there are more texts; give one for each")
        yield text, None if _is_missing(value) else value
    if next(values, _END) is not _END:
        raise OptionError(f"{name} has more values than there are texts; give one for each")


def _is_missing(value: Any) -> bool:
    """pandas marks a missing string with NaN, or with its own `NA`."""
    return not value.strip() if isinstance(value, str) else str(value) in ("None", "nan", "<NA>")
