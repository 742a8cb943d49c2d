"""Each text as the ranker sees it: the features of its sentences, and what each would add to a summary."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from training.recipes.forest import Floats
from training.recipes.sentences.data import Grams, Task, grams, measure

import xulase
from xulase import _core

ENGINE = xulase.Summarizer().engine
FEATURES = _core.SENTENCE_FEATURES
# Added to the words of a sentence in its gain per word. Without it, lucky scraps would be the best sentences.
SMOOTHING_WORDS = 10


@dataclass
class Example:
    task: Task
    text: str
    language: str
    sentences: list[str]
    references: list[Grams]
    rows: Floats
    gains: Floats

    @classmethod
    def of(cls, record: dict[str, Any], task: Task) -> "Example":
        text, language = record["text"], record["language"]
        sentences = [span.text for span in xulase.split_sentences(text)]
        references = [grams(summary, language) for summary in record["summaries"]]
        rows = np.frombuffer(_core.sentence_features(ENGINE, text), np.float32).reshape(-1, len(FEATURES))
        gains = _gains([grams(sentence, language) for sentence in sentences], references, task)
        return cls(task, text, language, sentences, references, rows, gains)

    def measure(self, scores: Floats) -> float:
        """The quality of the summary that the core selects with these scores."""
        task, listed = self.task, scores.tolist()
        # A limit in words is met by asking for ever more sentences, since no peer can count words.
        for count in range(1, 30) if task.words else [task.sentences]:
            picks = [self.sentences[pick] for pick in _core.sentence_picks(ENGINE, self.text, listed, count)]
            if len(" ".join(picks).split()) >= task.words:
                break
        return measure(picks, self.references, self.language, task.words)


def _gains(sentences: list[Grams], references: list[Grams], task: Task) -> Floats:
    """The words and word pairs of the references that each sentence adds to a summary, per word of its own.

    One that the rest of the summary is likely to have anyway counts for less.
    """
    lengths = np.array([words.total() for words, _ in sentences])
    share = task.words / max(lengths.sum(), 1) if task.words else task.sentences / len(sentences)
    # Chosen sentences hold a reference's words more often than their share of the text would.
    rest = 2.5 * max(share - 1 / len(sentences), 0)
    gains = np.zeros(len(sentences))
    for order in (0, 1):
        everywhere: Counter[Any] = Counter()
        for sentence in sentences:
            everywhere.update(sentence[order].elements())
        for wanted in (reference[order] for reference in references):
            for number, sentence in enumerate(sentences):
                gains[number] += sum(
                    min(count, wanted[gram]) / (1 + (rest * (everywhere[gram] - count) / wanted[gram]) ** 2)
                    for gram, count in sentence[order].items()
                    if gram in wanted
                )
    return gains / (lengths + SMOOTHING_WORDS)
