"""Collects examples, scores a fit on those that it holds back, and keeps it only if it clearly beats the default."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean, median, stdev
from typing import Any, NamedTuple, Protocol

from .. import _core
from .._engine import options
from .._engine.model import HELD_OUT_NUMBERS, TASKS, HeldOut, Model
from ..errors import FormatError, MissingExtraError, OptionError, how_to_install
from ..evaluate.measures import rouge_of_terms, sentence_terms, set_score, terms
from ..evaluate.rows import Row, read_row
from ..summarizer import Summarizer
from .progress import Report

try:
    from . import keyphrases as keyphrase_learner
    from . import sentences as sentence_learner
except ImportError as error:
    raise MissingExtraError(f"training needs LightGBM; {how_to_install('train')}") from error

FOLDS = 4
# With fewer, no fold would have two examples to learn from and one to be scored on.
FEWEST_EXAMPLES = FOLDS
Rankers = dict[str, _core.Ranker]


class Learner(Protocol):
    """A module that fits the rankers of one task."""

    def example(self, row: Row, summarizer: Summarizer) -> Any:
        """What a fit needs of the row, or None if it teaches nothing."""

    def fit(self, examples: Sequence[Any]) -> Rankers:
        """Starts from the built-in rankers, and with no examples gives those."""


LEARNERS: dict[str, Learner] = {"sentences": sentence_learner, "keyphrases": keyphrase_learner}


class Lesson(NamedTuple):
    row: Row
    language: str
    example: Any


class Trainer:
    def __init__(self, sentences: int | None, *, words: int | None, top: int, language: str) -> None:
        if sentences is not None and words is not None:
            raise OptionError("give sentences or words, not both")
        sizes = {"sentences": sentences, "words": words}
        self._size: dict[str, Any] = {unit: options.count(unit, n) for unit, n in sizes.items() if n is not None}
        self._top = options.count("top", top)
        self._summarizer = Summarizer(language=language)
        # By text: a copy of a text would be scored by a fit that had seen it, and would pass for a second example.
        self._lessons: dict[str, dict[str, Lesson]] = {name: {} for name in LEARNERS}
        self.rows = 0

    def add(self, fields: Mapping[str, Any]) -> None:
        """A row that is refused leaves the trainer as it was."""
        row = read_row(fields)
        if len(row.texts) > 1:
            raise FormatError("the row has several texts, and a model ranks within one; join them, or leave it out")
        [text] = row.texts
        language = self._summarizer.summarize(text, 1).language
        if not all(terms(summary, language) for summary in row.summaries):
            raise FormatError("a reference has no words")
        references = {"sentences": row.summaries, "keyphrases": row.keywords}
        examples = {name: it.example(row, self._summarizer) for name, it in LEARNERS.items() if references[name]}
        for name, example in examples.items():
            if example is not None:
                self._lessons[name].setdefault(str(getattr(text, "text", text)), Lesson(row, language, example))
        self.rows += 1

    def fit(self, report: Report) -> Model:
        enough = {name: list(own.values()) for name, own in self._lessons.items() if len(own) >= FEWEST_EXAMPLES}
        if not enough:
            usable = max(map(len, self._lessons.values()))
            raise FormatError(
                f"training needs at least {FEWEST_EXAMPLES} different texts that offer a choice and share words with "
                f"their references, and these {self.rows:,} rows have {usable}"
            )
        rankers: Rankers = {}
        for name, lessons in enough.items():
            rankers |= self._fit_task(name, lessons, report)
        return Model(_core.write_model(rankers))

    def _fit_task(self, name: str, lessons: list[Lesson], report: Report) -> Rankers:
        learner, (task, _) = LEARNERS[name], TASKS[name]
        score = self._summary_scorer(lessons) if name == "sentences" else self._keyphrase_score
        fitted: list[float] = []
        default: list[float] = []
        for fold in range(FOLDS):
            report(f"{task}: fit {fold + 1} of {FOLDS + 1}")
            rankers = learner.fit([it.example for at, it in enumerate(lessons) if at % FOLDS != fold])
            trial = Summarizer(language=self._summarizer.language, model=Model(_core.write_model(rankers)))
            for lesson in lessons[fold::FOLDS]:
                fitted.append(score(trial, lesson))
                default.append(score(self._summarizer, lesson))
        # A gain within one standard error is as likely luck, and with few examples the fit may then do harm.
        gains = [own - other for own, other in zip(fitted, default, strict=True)]
        is_clear = fmean(gains) > stdev(gains) / len(gains) ** 0.5
        held_out = HeldOut(100 * fmean(fitted), 100 * fmean(default), len(lessons), is_clear)
        report(f"{task}: fit {FOLDS + 1} of {FOLDS + 1}")
        rankers = learner.fit([it.example for it in lessons] if is_clear else [])
        numbers = dict(zip(HELD_OUT_NUMBERS, held_out, strict=True))
        return {name: ranker.with_numbers(numbers) for name, ranker in rankers.items()}

    def _summary_scorer(self, lessons: list[Lesson]) -> Callable[[Summarizer, Lesson], float]:
        lengths = (len(sentence_terms(it.row.summaries[0], it.language)) for it in lessons)
        size = self._size or {"sentences": round(median(lengths))}

        def score(summarizer: Summarizer, lesson: Lesson) -> float:
            found = terms(summarizer.summarize(lesson.row.texts[0], **size).text, lesson.language)
            scores = rouge_of_terms(found, [terms(summary, lesson.language) for summary in lesson.row.summaries])
            return (scores.rouge1.f1 + scores.rouge2.f1) / 2

        return score

    def _keyphrase_score(self, summarizer: Summarizer, lesson: Lesson) -> float:
        found = [phrase.text for phrase in summarizer.keyphrases(lesson.row.texts[0], self._top)]
        sides = ({terms(phrase, lesson.language) for phrase in side} - {()} for side in (found, lesson.row.keywords))
        return set_score(*sides).f1
