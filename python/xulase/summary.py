"""A summary: an extract that can also show itself as a page."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .layout import Section
from .results.extract import Extract


class Summary(Extract):
    """The chosen sentences of one text or several, in their order."""

    __slots__ = ()

    def to_html(
        self, names: Iterable[str | None] | None = None, *, title: str | None = None, language: str | None = None
    ) -> str:
        """A report as one self-contained page. `names` has a name for each text; by default, its own title.

        `language` is that of the page's own words: en, ug, ug-Latn or ug-Cyrl. By default, it follows the text.
        """
        from .report import single

        return single(self, names, title, language)

    def _repr_html_(self) -> str | None:
        from .report import framed

        return framed(self)


class OutlineEntry(NamedTuple):
    """One section of an outline. Its keyphrases are `summary.keyphrases`, and all offsets are the document's."""

    section: Section
    summary: Summary

    def to_dict(self) -> dict[str, Any]:
        return {"section": self.section._asdict(), "summary": self.summary.to_dict()}
