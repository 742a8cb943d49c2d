"""Messages and progress on standard error, and text that is safe to show."""

import os
import re
import sys
import time
from collections.abc import Callable
from typing import Any

# Colour codes, control characters other than tab and line feed, and overrides that would reorder the rest of a line.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e](?:(?<=\x1b)\\[[0-9;]*m)?")
_DIRECTIONAL = re.compile("[\u202a-\u202c\u2066-\u2069]")
# What closes each embedding and isolate.
_CLOSERS = dict.fromkeys("\u202a\u202b", "\u202c") | dict.fromkeys("\u2066\u2067\u2068", "\u2069")
_SECONDS_BEFORE_BAR = 1.0


def harmless(text: str) -> str:
    text = _UNSAFE.sub("", text.replace("\f", "\n"))
    return "\n".join(map(_balanced, text.split("\n"))) if _DIRECTIONAL.search(text) else text


def _balanced(line: str) -> str:
    """A change of direction that is left open would reorder whatever is shown after it."""
    awaited: list[str | None] = []
    for mark in _DIRECTIONAL.findall(line):
        if awaited[-1:] == [mark]:
            awaited.pop()
        else:
            awaited.append(_CLOSERS.get(mark))
    return _DIRECTIONAL.sub("", line) if awaited else line


def one_line(text: str) -> str:
    return harmless(" ".join(text.split()))


def from_argument(text: str) -> str:
    """An argument or file name as UTF-8 text. Under an ASCII locale, Python leaves its bytes undecoded."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return os.fsencode(text).decode(errors="backslashreplace")
    return text


def say(message: str) -> None:
    if sys.stderr is not None:
        print("xulase:", one_line(message), file=sys.stderr)


class Console:
    """Counts failures, and shows a bar once work on a terminal has taken a while."""

    def __init__(self, quiet: bool, total_bytes: int | None, position: Callable[[], int]) -> None:
        self.failures = 0
        self.shows_progress = not quiet and sys.stderr is not None and sys.stderr.isatty()
        self._quiet = quiet
        self._total_bytes = total_bytes
        self._position = position
        self._next_update = time.monotonic() + _SECONDS_BEFORE_BAR
        self._count = 0
        self._bar: Any = None

    def fail(self, message: str) -> None:
        self.failures += 1
        self.hide_progress()
        say(message)

    def note(self, message: str) -> None:
        if not self._quiet:
            self.hide_progress()
            say(message)

    def advance(self) -> None:
        self._count += 1
        if time.monotonic() < self._next_update:
            return
        self._next_update = time.monotonic() + 0.1
        done = self._count if self._total_bytes is None else self._position()
        if self._bar is None:
            from tqdm import tqdm

            unit = " texts" if self._total_bytes is None else "B"
            self._bar = tqdm(total=self._total_bytes, initial=done, unit=unit, unit_scale=True, leave=False)
        self._bar.update(done - self._bar.n)

    def hide_progress(self) -> None:
        if self._bar is not None:
            self._bar.clear()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
