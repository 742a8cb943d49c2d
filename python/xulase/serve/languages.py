"""Which of the page's languages a request asks for."""

from starlette.datastructures import Headers

from .._engine.options import PAGE_LANGUAGES

_BY_TAG = {language.lower(): language for language in PAGE_LANGUAGES}


def known_language(tag: str) -> str | None:
    """`ug-Latn-CN` is `ug-Latn`, and `en-GB` is `en`."""
    parts = tag.strip().lower().split("-")
    return _BY_TAG.get("-".join(parts[:2])) or _BY_TAG.get(parts[0])


def asked_language(headers: Headers) -> str | None:
    """Browsers list languages from the most wanted."""
    tags = (choice.partition(";")[0] for choice in headers.get("accept-language", "").split(","))
    return next(filter(None, map(known_language, tags)), None)
