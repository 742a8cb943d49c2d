"""A spaCy component: `nlp.add_pipe("xulase")`. spaCy finds it through an entry point."""

from typing import Any

from ._engine.config import DEFAULT_KEYPHRASES
from .errors import MissingExtraError
from .summarizer import Summarizer

try:
    from spacy.language import Language
    from spacy.tokens import Doc, Span
except ImportError as error:
    raise MissingExtraError("xulase.spacy needs spaCy; install it with: pip install spacy") from error

_DEFAULTS: dict[str, Any] = dict.fromkeys(("sentences", "words", "chars", "ratio"))
_DEFAULTS |= {"top": DEFAULT_KEYPHRASES, "method": "auto", "language": "auto"}


class XulaseComponent:
    """Fills `doc.spans["summary"]` with the chosen sentences, and `doc.spans["keyphrases"]` with every occurrence.

    A keyphrase's spans are labelled with its dictionary form. Spans widen to whole spaCy tokens.
    """

    def __init__(self, summarizer: Summarizer, budget: dict[str, Any], top: int) -> None:
        self._summarizer, self._budget, self._top = summarizer, budget, top

    def __call__(self, doc: Doc) -> Doc:
        text = doc.text
        summary = self._summarizer.summarize(text, **self._budget)
        phrases = self._summarizer.keyphrases(text, self._top)
        doc.spans["summary"] = _spans(doc, summary.offsets, "")
        doc.spans["keyphrases"] = [span for phrase in phrases for span in _spans(doc, phrase.spans, phrase.text)]
        doc._.summary, doc._.keyphrases = summary.text, [phrase.text for phrase in phrases]
        return doc


def _spans(doc: Doc, offsets: Any, label: str) -> list[Span]:
    spans = (doc.char_span(start, end, label, alignment_mode="expand") for start, end in offsets)
    return [span for span in spans if span is not None]


@Language.factory("xulase", default_config=_DEFAULTS)
def make_component(
    nlp: Language,
    name: str,
    sentences: int | None,
    words: int | None,
    chars: int | None,
    ratio: float | None,
    top: int,
    method: str,
    language: str,
) -> XulaseComponent:
    budget = {"sentences": sentences, "words": words, "chars": chars, "ratio": ratio}
    return XulaseComponent(Summarizer(method, language), budget, top)


for _name in ("summary", "keyphrases"):
    if not Doc.has_extension(_name):
        Doc.set_extension(_name, default=None)
