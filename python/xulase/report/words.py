"""What the report and the served page say, in English and in Uyghur's three scripts, from catalogue.txt."""

import re
from functools import cache
from importlib.resources import files

from .. import uyghur
from .._engine import options
from .._engine.options import PAGE_LANGUAGES

# The script of each of the pages' languages that is Uyghur.
SCRIPTS = {"ug": "arabic", "ug-Latn": "latin", "ug-Cyrl": "cyrillic"}

_SENTENCE_START = re.compile(r"(?:^|(?<=[.?] ))\w")


class Words:
    """`say("page", number=3)` is "Page 3"."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.direction = "rtl" if language == "ug" else "ltr"
        self.phrases = {key: _written(english, arabic, language) for key, english, arabic in _entries()}

    def __call__(self, key: str, **values: int | str) -> str:
        if not values:
            return self.phrases[key]
        return self.phrases[key].format_map(
            {name: _Number(value) if isinstance(value, int) else value for name, value in values.items()}
        )


def words(language: str) -> Words:
    return _words(options.choice("language", language, PAGE_LANGUAGES))


def words_for(text_language: str, asked: str | None) -> Words:
    """Unless a language is asked for, a page speaks that of its text if it can."""
    return words(asked if asked is not None else text_language if text_language in PAGE_LANGUAGES else "en")


_words = cache(Words)


class _Number(int):
    def __format__(self, form: str) -> str:
        number = int(self)
        if form == "s":
            return "" if number == 1 else "s"
        if form == "th" and number % 100 not in (11, 12, 13):
            form = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, form)
        return f"{number:,}{form}"


def _written(english: str, arabic: str, language: str) -> str:
    if language in ("en", "ug"):
        return english if language == "en" else arabic
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), uyghur.convert(arabic, SCRIPTS[language]))


@cache
def _entries() -> list[list[str]]:
    text = files(__package__).joinpath("catalogue.txt").read_text("utf-8")
    return [entry.splitlines() for entry in text.split("\n\n") if not entry.startswith("#")]
