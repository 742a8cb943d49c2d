"""Checks on the values of options, with messages that name the valid ones."""

from collections.abc import Callable, Collection
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, TypeVar

from .. import _core
from ..errors import OptionError, OptionTypeError

T = TypeVar("T")

# The core counts in 32 bits, and no text has that many words: larger counts all mean "no limit".
UNLIMITED = 2**31 - 1

PAGE_LANGUAGES = ("ug", "ug-Latn", "ug-Cyrl", "en")
LANGUAGE_CODES = tuple(code for code, _ in _core.languages())
_LANGUAGE_IDS = {name.lower(): number for number, names in enumerate(_core.languages()) for name in names}
_ALIASES = {"uighur": "ug", "uygur": "ug", "uig": "ug", "ئۇيغۇرچە": "ug", "farsi": "fa", "nb": "no", "nn": "no"}


def count(name: str, value: object, least: int = 1, most: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise OptionTypeError(f"{name} must be a whole number, not {_shown(value)}")
    number = int(value)
    if number < least or (most is not None and number > most):
        bounds = f"at least {least}" if most is None else f"from {least} to {most}"
        raise OptionError(f"{name} must be {bounds}, not {_shown(number)}")
    return min(number, UNLIMITED)


def number(name: str, value: object, most: float, *, above_zero: bool = False) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float | Real):
        raise OptionTypeError(f"{name} must be a number, not {_shown(value)}")
    if not 0 <= value <= most or (above_zero and value == 0):  # type: ignore[operator]
        raise OptionError(
            f"{name} must be {'above 0 and at most' if above_zero else 'from 0 to'} {most:g}, not {_shown(value)}"
        )
    return float(value)


def choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"unknown {name} {_shown(value)}; choose from {', '.join(choices)}")
    return value


def language_code(value: object) -> str:
    """The code for a code, a tag such as `ug-Arab` or an English name, in any case; or `auto`."""
    if not isinstance(value, str):
        raise OptionTypeError(f"language must be a str, not {_shown(value)}")
    name = value.strip().lower()
    for key in (name, name.replace("_", "-").partition("-")[0]):
        if (found := _LANGUAGE_IDS.get(key, _LANGUAGE_IDS.get(_ALIASES.get(key, "")))) is not None:
            return LANGUAGE_CODES[found]
    if name == "auto":
        return name
    known = ", ".join(f"{code} ({name})" for code, name in sorted(_core.languages()) if code != "und")
    raise OptionError(f"unknown language {_shown(value)}; choose from auto, {known}, or und for any other")


def remembered(check: Callable[..., T]) -> Callable[..., T]:
    """Checking options costs more than summarizing a short text, so each set of them is checked once."""
    cached = lru_cache(64, typed=True)(check)

    def look_up(*values: Any) -> T:
        try:
            return cached(*values)
        except TypeError:  # a value that cannot be hashed, which the check itself names
            return check(*values)

    return look_up


def _shown(value: object) -> str:
    try:
        return repr(value)
    except ValueError:  # Python refuses to write out thousands of digits
        return "so large a number"
