"""Where a sentence stands in its document, as the command line shows it."""

from typing import Any

from ..results.extract import Sentence

FIELDS = ("section", "page", "time", "speaker")


def place(sentence: Sentence) -> dict[str, Any]:
    return {name: getattr(sentence, name) for name in FIELDS}


def label(place: dict[str, Any]) -> str:
    """Such as `2 Method, p. 3` or `0:04:10, Amina`. Empty if nothing is known."""
    section, page, time, speaker = map(place.get, FIELDS)
    parts = (section, page and f"p. {page}", None if time is None else _clock(int(time)), speaker)
    return ", ".join(part for part in parts if part)


def cited(sentence: Sentence, source: str = "", under: str | None = None) -> str:
    """The sentence, followed by its source and place in brackets, but for the heading that it is shown `under`."""
    shown = place(sentence) | ({"section": None} if sentence.section == under else {})
    where = ", ".join(filter(None, (source, label(shown))))
    return f"{sentence} [{where}]" if where else str(sentence)


def _clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
