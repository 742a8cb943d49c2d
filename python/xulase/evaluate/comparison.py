"""A table of methods over the user's own texts and references."""

from collections.abc import Iterable, Mapping
from typing import Any

from .._engine import options
from .._engine.budget import budget
from .._engine.config import DEFAULT_KEYPHRASES, KEYPHRASE_METHODS, METHODS
from .._engine.model import Model
from .._engine.request import Request
from ..api import shared_summarizer
from ..document import Document, checked_text
from ..errors import FormatError, OptionError
from ..summary import Summary
from .measures import Score, Terms, mean_score, rouge_of_terms, sentence_terms, set_score, terms
from .rows import add_each, read_row

# The name of the row that a user's model gets.
_MODEL = "model"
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
        model: Model | None = None,
    ) -> None:
        size = budget(sentences, words, chars, ratio)
        named = [methods] if isinstance(methods, str) or not isinstance(methods, Iterable) else methods
        self._requests = {
            options.choice("method", method, METHODS): Request(shared_summarizer(method, language), size, None)
            for method in named
        }
        if not self._requests:
            raise OptionError(f"methods is empty; choose from {', '.join(METHODS)}")
        if model is not None:
            self._requests[_MODEL] = Request(shared_summarizer("auto", language, model), size, None)
        self._top = options.count("top", top)
        self._sums: dict[str, dict[str, Score]] = {method: {} for method in self._requests}
        self.rows = self.summary_rows = self.keyphrase_rows = 0

    def add(self, row: Mapping[str, Any]) -> None:
        """Scores one row. A row that is refused leaves the comparison as it was."""
        given, summaries, keywords = read_row(row)
        sources = tuple(given)
        texts = tuple(map(checked_text, sources))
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
            for method in made.keys() & {*KEYPHRASE_METHODS, _MODEL}:
                phrases = made[method].subject.top_keyphrases(self._top)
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
    model: Model | None = None,
) -> Comparison:
    """Runs each method on each row, one row at a time, and scores it against the row's references.

    A row has `text`, or `texts` to summarize together; and `summary` or `summaries`, `keywords`, or both.
    A `model` is scored beside the methods, under the name `model`. An error's `document` is the index of the row that
    caused it.
    """
    comparison = Comparison(
        methods, sentences, words=words, chars=chars, ratio=ratio, top=top, language=language, model=model
    )
    add_each(rows, comparison.add)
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
