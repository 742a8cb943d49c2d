"""Fits the sentence ranker: trees, then weights of words. The built-in one comes from here too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _core
from ..evaluate.measures import terms
from ..evaluate.rows import Row
from ..summarizer import Summarizer
from . import forest, words
from .contests import Contests
from .forest import Floats
from .targets import worths
from .words import WordUses

FEATURES = _core.SENTENCE_FEATURES
RANKER = "sentences"
RISING = """topic topic_density topic_record early early_density lead_density spread degree forward cue short_opening
    pair_weight heading_share"""
FALLING = "single_share flaws"
# In these, an example of weight 1 is the unit.
TREE_PARAMETERS: dict[str, Any] = {
    "learning_rate": 0.15,
    "feature_fraction": 0.35,
    "max_bin": 31,
    "lambda_l2": 1,
    "min_data_in_leaf": 60,
    "min_sum_hessian_in_leaf": 3,
    "feature_pre_filter": False,
    "monotone_constraints": forest.directions(FEATURES, RISING, FALLING),
}
ADDED_TREES = 30
# A sentence's chance of being the pick is fitted to this power of its worth.
TARGET_POWER = 2.5
# The core's scores are sharper than the fitted ones by this factor.
SCALE = _core.SHARPNESS / TARGET_POWER
# About how many sentences of a long text are learned from.
SAMPLED_SENTENCES = 120


@dataclass(frozen=True)
class Example:
    """Sentences of one text."""

    rows: NDArray[np.float32]
    words: WordUses
    worths: Floats
    """Where the best has 1."""

    def column(self, name: str) -> NDArray[np.float32]:
        return self.rows[:, FEATURES.index(name)]

    def sampled(self) -> "Example":
        """Sound sentences, and mostly the early and topical ones, among which the choice is made."""
        count, topic = len(self.rows), self.column("topic")
        interest = 0.25 + 4 / (1 + self.column("sentences_before")) + 0.7 * (topic / max(topic.mean(), 1e-6)) ** 2
        kept = np.random.default_rng(count).random(count) < interest * SAMPLED_SENTENCES / count
        kept &= self.column("flaws") < _core.SERIOUS_FLAWS
        return Example(self.rows[kept], self.words.of_sentences(kept), self.worths[kept])


def whole_example(row: Row, summarizer: Summarizer) -> Example | None:
    """The extension computes the features, so they are the ones that a summary will use."""
    language, values, keys, uses = _core.sentence_example(summarizer.engine, row.texts[0])
    if not keys:
        return None
    rows = np.frombuffer(values, np.float32).reshape(-1, len(FEATURES))
    references = [np.array(terms(summary, language), np.uint64) for summary in row.summaries]
    found = worths(np.frombuffer(keys, np.uint64), rows[:, FEATURES.index("words")].astype(np.intp), references)
    return Example(rows, WordUses.from_bytes(*uses), found / max(found.max(), 1e-9))


def example(row: Row, summarizer: Summarizer) -> Example | None:
    whole = whole_example(row, summarizer)
    sample = whole and whole.sampled()
    return sample if sample and len(sample.rows) > 1 and sample.worths.any() else None


def fit(examples: Sequence[Example]) -> dict[str, _core.Ranker]:
    base = _core.built_in_sentence_ranker()
    return {RANKER: extended(base, examples, np.ones(len(examples)), ADDED_TREES) if examples else base}


def extended(base: _core.Ranker, examples: Sequence[Example], weights: Floats, trees: int) -> _core.Ranker:
    """`base` with more trees and changed word weights, fitted to what it gets wrong."""
    sizes = [len(it.rows) for it in examples]
    rows, wanted = np.concatenate([it.rows for it in examples]), np.concatenate([it.worths for it in examples])
    contests = Contests(sizes, wanted**TARGET_POWER)
    matrix = words.WordMatrix([it.words for it in examples], sizes)
    known = base.words.get(_core.SENTENCE_WORDS, {})
    from_words = matrix.scores(known)

    start = (forest.scores(base, rows) + _linear_scores(base, rows) + from_words) / SCALE
    booster = forest.fit(
        rows, wanted, trees, objective=lambda scores, _: contests.slopes(start + scores, weights), **TREE_PARAMETERS
    )
    added = forest.trees_of(booster, SCALE)
    start = start + forest.scores(_core.Ranker(FEATURES, added), rows) / SCALE

    # A small set needs its full weight to shape the trees, but has little to say about any one word.
    changes = matrix.fit(contests, start, np.sqrt(weights))
    known |= {key: known.get(key, 0.0) + SCALE * change for key, change in changes.items()}
    return _core.Ranker(FEATURES, base.trees + added, {}, base.linear, {_core.SENTENCE_WORDS: known})


def _linear_scores(ranker: _core.Ranker, rows: Floats) -> Floats:
    weights = ranker.linear.get(_core.SENTENCE_PRIOR, {})
    return rows @ np.array([weights.get(name, 0.0) for name in FEATURES], np.float32)
