"""The page, the API's own documentation, and the files that they load."""

from functools import cache
from importlib.resources import files
from typing import Any

from .. import uyghur
from .._engine.options import PAGE_LANGUAGES
from ..report import rendering
from ..report.words import SCRIPTS, words
from .fields import MAX_QUERY_CHARS
from .settings import Settings

ASSETS = {
    "page.css": "text/css",
    "page.js": "text/javascript",
    "app.css": "text/css",
    "app.js": "text/javascript",
    "icon.svg": "image/svg+xml",
    "example.en.txt": "text/plain",
    "example.ug.txt": "text/plain",
}


@cache
def asset(name: str) -> str:
    """Those named `page` are the report's."""
    if name.startswith("page."):
        return rendering.asset(name)
    return (files(__package__) / "static" / name).read_text("utf-8")


@cache
def home(language: str, settings: Settings) -> str:
    """The page carries every language, so that it can change between them without losing the reader's text."""
    spoken: dict[str, dict[str, Any]] = {
        say.language: {
            "direction": say.direction,
            "script": SCRIPTS.get(say.language),
            "phrases": say.phrases | {"formats": say("formats", megabytes=settings.max_megabytes)},
        }
        for say in map(words, PAGE_LANGUAGES)
    }
    return _render(
        "home.html",
        say=words(language),
        phrases=spoken[language]["phrases"],
        languages=[(tag, "English" if tag == "en" else words(tag)("uyghur")) for tag in PAGE_LANGUAGES],
        scripts=uyghur.SCRIPTS,
        settings={"languages": spoken, "max_bytes": settings.max_bytes, "max_question": MAX_QUERY_CHARS},
    )


def api_docs(schema: dict[str, Any]) -> str:
    return _render("api.html", say=words("en"), schema=schema)


def _render(template: str, **values: object) -> str:
    return rendering.environment(__package__).get_template(template).render(values)
