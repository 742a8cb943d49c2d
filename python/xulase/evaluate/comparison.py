"""A table of methods over the user's own texts and references."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from .._engine import options
from .._engine.batch import blame
from .._engine.budget import budget
from .._engine.config import DEFAULT_KEYPHRASES, KEYPHRASE_METHODS, METHODS
from .._engine.request import Request
from ..api import shared_summarizer
from ..document import Document, Text, checked_text, require_length, require_text
from ..errors import FormatError, InputTypeError, OptionError, XulaseError
from ..summary import Summary
from .measures import Score, Terms, mean_score, rouge_of_terms, sentence_terms, set_score, terms

_TEXTS = ("text", "texts")
_SUMMARIES = ("summary", "summaries")
_KEYWORDS = ("keywords", "keyphrases")
# The heading, the measure and the figure of each column.
_COLUMNS = (
    ("ROUGE-1", "rouge1", "f1"),
    ("ROUGE-2", "rouge2", "f1"),
    ("ROUGE-L", "rouge_l", "f1"),
    ("sentence P", "sentences", "precision"),
    ("sentence R", "sentences", "recall"),
    ("keyphrase F1", "keyphrases", "f1"),
)


class Comparison:
    """The mean scores of each method over the rows added so far. It keeps no row. `str()` gives a table."""

    def __init__(
        self,
        methods: str | Iterable[str] = METHODS,
        sentences: int | None = None,
        *,
        words: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        top: int = DEFAULT_KEYPHRASES,
        language: str = "auto",
    ) -> None:
        size = budget(sentences, words, chars, ratio)
        named = [methods] if isinstance(methods, str) or not isinstance(methods, Iterable) else methods
        self._requests = {
            options.choice("method", method, METHODS): Request(shared_summarizer(method, language), size, None)
            for method in named
        }
        if not self._requests:
            raise OptionError(f"methods is empty; choose from {', '.join(METHODS)}")
        self._top = options.count("top", top)
        self._sums: dict[str, dict[str, Score]] = {method: {} for method in self._requests}
        self.rows = self.summary_rows = self.keyphrase_rows = 0

    def add(self, row: Mapping[str, Any]) -> None:
        """Scores one row. A row that is refused leaves the comparison as it was."""
        given, summaries, keywords = _read(row)
        sources = tuple(given)
        texts = [checked_text(source) for source in sources]
        require_length(sum(map(len, texts)), "the input")
        made = {
            method: Summary(request, sources, texts, request.job.run(sources))
            for method, request in self._requests.items()
        }
        # The text knows its language better than a headline or a few tags do.
        language = next(iter(made.values())).language
        references = [sentence_terms(summary, language) for summary in summaries]
        wanted = {terms(keyword, language) for keyword in keywords} - {()}
        if not all(references) or (keywords and not wanted):
            raise FormatError("a reference has no words")
        scores = {method: _summary_scores(made[method], references, language) if references else {} for method in made}
        if wanted:
            for method in made.keys() & KEYPHRASE_METHODS:
                phrases = self._requests[method].keyphrases(sources, self._top)
                scores[method]["keyphrases"] = set_score({terms(phrase.text, language) for phrase in phrases}, wanted)
        if not any(scores.values()):
            raise OptionError(f"the row has only keywords, which need the method {' or '.join(KEYPHRASE_METHODS)}")

        for method, sums in self._sums.items():
            for measure, score in scores[method].items():
                sums[measure] = Score(*map(sum, zip(sums.get(measure, (0.0, 0.0, 0.0)), score, strict=True)))
        self.rows += 1
        self.summary_rows += bool(references)
        self.keyphrase_rows += bool(wanted)

    @property
    def scores(self) -> dict[str, dict[str, Score]]:
        """By method, those of `rouge1`, `rouge2`, `rouge_l`, `sentences` and `keyphrases` that could be measured."""

        def mean(measure: str, sums: Score) -> Score:
            rows = self.keyphrase_rows if measure == "keyphrases" else self.summary_rows
            return Score(*(value / rows for value in sums))

        return {method: {name: mean(name, sums[name]) for name in sums} for method, sums in self._sums.items()}

    def to_dict(self) -> dict[str, Any]:
        """Everything, in types that JSON has."""
        methods = {method: {name: own[name].to_dict() for name in own} for method, own in self.scores.items()}
        counts = {name: getattr(self, name) for name in ("rows", "summary_rows", "keyphrase_rows")}
        return {**counts, "methods": methods}

    def __str__(self) -> str:
        scores = {method: own for method, own in self.scores.items() if own}
        columns = [column for column in _COLUMNS if any(column[1] in own for own in scores.values())]
        lines = ["  ".join([f"{'method':8}", *(heading for heading, _, _ in columns)])]
        for method, own in scores.items():
            cells = (
                (f"{100 * getattr(own[measure], figure):.1f}" if measure in own else "-").rjust(len(heading))
                for heading, measure, figure in columns
            )
            lines.append("  ".join([f"{method:8}", *cells]))
        return "\n".join(lines)

    __repr__ = __str__


def compare(
    rows: Iterable[Mapping[str, Any]],
    methods: str | Iterable[str] = METHODS,
    sentences: int | None = None,
    *,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    top: int = DEFAULT_KEYPHRASES,
    language: str = "auto",
) -> Comparison:
    """Runs each method on each row, one row at a time, and scores it against the row's references.

    A row has `text`, or `texts` to summarize together; and `summary` or `summaries`, `keywords`, or both.
    An error's `document` is the index of the row that caused it.
    """
    comparison = Comparison(methods, sentences, words=words, chars=chars, ratio=ratio, top=top, language=language)
    if isinstance(rows, str | bytes | Mapping) or not isinstance(rows, Iterable):
        raise InputTypeError(f"rows must be a list or another iterable of dicts, not {type(rows).__name__}")
    for number, row in enumerate(rows):
        try:
            comparison.add(row)
        except XulaseError as error:
            raise blame(error, number) from None
    if not comparison.rows:
        raise FormatError("there are no rows to compare the methods on")
    return comparison


def _summary_scores(summary: Summary, references: list[list[Terms]], language: str) -> dict[str, Score]:
    chosen = sentence_terms(Document.from_sentences(sentence.text for sentence in summary.sentences), language)
    found, *wanted = (tuple(term for sentence in side for term in sentence) for side in (chosen, *references))
    return {
        **rouge_of_terms(found, wanted)._asdict(),
        "sentences": mean_score([set_score(set(chosen), set(reference)) for reference in references]),
    }


def _read(row: object) -> tuple[list[Text], list[str], list[str]]:
    """A row's texts, reference summaries and keywords."""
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
    return sources, [checked_text(summary) for summary in summaries], [checked_text(word) for word in keywords]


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
