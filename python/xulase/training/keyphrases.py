"""Fits a keyphrase ranker: the first pass, then trees, then weights of words. The built-in ones come from here too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq, minimize
from scipy.special import expit

from .. import _core
from ..document import Text, checked_text
from ..evaluate.rows import Row
from ..summarizer import Summarizer
from . import forest
from .contests import Contests
from .forest import Floats
from .words import WordMatrix, WordUses

FEATURES = _core.PHRASE_FEATURES
FIRST_PASS = FEATURES[: _core.FIRST_PASS_FEATURES]
LINEAR_PARTS = ("quick", "quick_per_length")
WORDS = "words"
RISING = "count phrase_count relative_count top_share keyness spread title title_phrase heading whole first_whole"
FALLING = "position relative_position term_position verb head_verb seams after_number"
# In these, an example of weight 1 is the unit.
TREE_PARAMETERS: dict[str, Any] = {
    "learning_rate": 0.15,
    "feature_fraction": 0.4,
    "max_bin": 31,
    "lambda_l2": 3,
    "min_data_in_leaf": 40,
    "min_sum_hessian_in_leaf": 1,
    "feature_pre_filter": False,
    "monotone_constraints": forest.directions(FEATURES, RISING, FALLING),
}
FIRST_PASS_RIDGE = 3.0
ADDED_TREES = 24
# About how many of a long text's candidates that occur once are learned from.
SAMPLED_CANDIDATES = 150
# Where more of the references are single words, as tags are, a word no longer gives way to its phrase.
TAG_SHARE = 0.8
TAG_NUMBERS = {"overlap": 1.0, "completing_count": 1e9}


@dataclass(frozen=True)
class Example:
    """Candidates of one text."""

    ranker: str
    """The name of the one that such a text gets."""
    rows: NDArray[np.float32]
    keys: NDArray[np.uint32]
    """For each candidate: the key of the whole phrase, then others of its words."""
    wanted: Floats
    """Above 0 for a keyphrase."""
    stands_for: Floats
    """How many like it a sampled candidate stands for."""

    def column(self, name: str) -> NDArray[np.float32]:
        return self.rows[:, FEATURES.index(name)]

    def only(self, kept: NDArray[np.bool_] | NDArray[np.intp]) -> "Example":
        return Example(self.ranker, self.rows[kept], self.keys[kept], self.wanted[kept], self.stands_for[kept])

    def sampled(self) -> "Example":
        """The keyphrases, and mostly those others that are repeated, early or in the title."""
        interest = 3 ** self.column("count") * (1 + 8 * self.column("title")) + 2 ** (8 - self.column("position"))
        chances = np.where(self.wanted > 0, 1, np.minimum(1, interest * SAMPLED_CANDIDATES / len(self.rows)))
        kept = np.random.default_rng(len(chances)).random(len(chances)) < chances
        return replace(self, stands_for=1 / chances).only(kept)


def candidates(text: Text, summarizer: Summarizer, *, general: bool = False) -> tuple[Example, str, list[slice]]:
    """Every candidate, none of them wanted yet; the text's language; and where each candidate stands.

    The extension computes the features, so they are the ones that ranking will use. With `general`, they are those of
    a language without tables of its own.
    """
    ranker, language, spans, values, keys = _core.phrase_rows(summarizer.engine, text, general)
    rows = np.frombuffer(values, np.float32).reshape(-1, len(FEATURES))
    by_candidate = np.array(keys, np.uint32).reshape(-1, _core.PHRASE_KEYS)
    whole = Example(ranker, rows, by_candidate, np.zeros(len(rows)), np.ones(len(rows)))
    return whole, language, [slice(*span) for span in spans]


def labelled(text: Text, keywords: Sequence[str], summarizer: Summarizer, *, general: bool = False) -> Example:
    """A candidate is wanted if it has a keyword's stems or, since Chinese is segmented by context, its spelling."""
    whole, language, spans = candidates(text, summarizer, general=general)
    string, spellings = checked_text(text), {keyword.strip().lower() for keyword in keywords}
    by_stems = np.isin(whole.keys[:, 0], _core.phrase_keys(keywords, language))
    by_spelling = np.array([string[span].lower() in spellings for span in spans], bool)
    return replace(whole, wanted=(by_stems | by_spelling).astype(float))


def example(row: Row, summarizer: Summarizer) -> Example | None:
    whole = labelled(row.texts[0], row.keywords, summarizer)
    return whole.sampled() if whole.wanted.any() and not whole.wanted.all() else None


def fit(examples: Sequence[Example]) -> dict[str, _core.Ranker]:
    rankers = _core.built_in_phrase_rankers()
    names = sorted({it.ranker for it in examples})
    if not names:
        return rankers
    return {name: _adapted(rankers[name], [it for it in examples if it.ranker == name]) for name in names}


def _adapted(base: _core.Ranker, examples: Sequence[Example]) -> _core.Ranker:
    singles = np.concatenate([it.column("single")[it.wanted > 0] for it in examples])
    if singles.mean() > TAG_SHARE:
        base = base.with_numbers(TAG_NUMBERS)
    return extended(base, examples, np.ones(len(examples)), ADDED_TREES)


def blank(words: dict[int, float], **numbers: float) -> _core.Ranker:
    """A ranker that knows only some weights of words. `numbers` are `shortlist`, `overlap` and `completing_count`."""
    return _core.Ranker(FEATURES, [], numbers, {part: {} for part in LINEAR_PARTS}, {WORDS: words})


def extended(base: _core.Ranker, examples: Sequence[Example], weights: Floats, trees: int) -> _core.Ranker:
    """`base` with a changed first pass, more trees and changed word weights, fitted to what it gets wrong."""
    linear = np.array([base.linear[part].get(name, 0.0) for part in LINEAR_PARTS for name in FIRST_PASS])
    known = base.words[WORDS]
    linear = linear + _first_pass_change(base, linear, examples, weights)

    # The trees also score the next shortlist when many keyphrases are asked for.
    size = 2 * int(base.numbers["shortlist"])
    shortlists = [it.only(np.argsort(-_inputs(it.rows) @ linear, kind="stable")[:size]) for it in examples]
    usable = np.array([it.wanted.any() for it in shortlists])
    added: list[_core._Tree] = []
    if usable.any():
        pool, weights = _Pool([it for it in shortlists if it.wanted.any()]), weights[usable]
        start = pool.offsets + _inputs(pool.rows) @ linear + forest.scores(base, pool.rows) + pool.words.scores(known)

        def objective(scores: Floats, _: object) -> tuple[Floats, Floats]:
            return pool.contests.slopes(start + scores, weights)

        added = forest.trees_of(forest.fit(pool.rows, pool.wanted, trees, objective=objective, **TREE_PARAMETERS))
        scores = start + forest.scores(_core.Ranker(FEATURES, added), pool.rows)
        changes = pool.words.fit(pool.contests, scores, np.sqrt(weights))
        known |= {key: known.get(key, 0.0) + change for key, change in changes.items()}
        added.append(_calibration(scores + pool.words.scores(changes), float(np.mean(pool.wanted > 0))))

    halves = zip(LINEAR_PARTS, linear.reshape(len(LINEAR_PARTS), -1).tolist(), strict=True)
    parts = {part: dict(zip(FIRST_PASS, half, strict=True)) for part, half in halves}
    return _core.Ranker(FEATURES, base.trees + added, base.numbers, parts, {WORDS: known})


class _Pool:
    """The candidates of several texts, end to end."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples, self._sizes = examples, [len(it.rows) for it in examples]
        self.rows = np.concatenate([it.rows for it in examples])
        self.wanted = np.concatenate([it.wanted for it in examples])
        self.offsets = np.log(np.concatenate([it.stands_for for it in examples]))
        self.contests = Contests(self._sizes, self.wanted)

    @cached_property
    def words(self) -> WordMatrix:
        def uses(keys: NDArray[np.uint32]) -> WordUses:
            owners = np.arange(len(keys), dtype=np.uint32).repeat(_core.PHRASE_KEYS)
            return WordUses(owners, keys.ravel(), np.ones(keys.size, np.float32))

        return WordMatrix([uses(it.keys) for it in self._examples], self._sizes)


def _inputs(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    own, length = rows[:, : len(FIRST_PASS)], rows[:, FEATURES.index("length")].clip(*_core.FIRST_PASS_LENGTHS)
    return np.hstack([own, own * length[:, None]])


def _first_pass_change(base: _core.Ranker, linear: Floats, examples: Sequence[Example], weights: Floats) -> Floats:
    pool = _Pool(examples)
    inputs = _inputs(pool.rows)
    start = pool.offsets + inputs @ linear + forest.scores(base, pool.rows)
    # The steps are those of each feature at the shortest and at the longest length, in units of its spread.
    spread = pool.rows[:, : len(FIRST_PASS)].std(axis=0)
    ends = np.linalg.inv([[1, length] for length in _core.FIRST_PASS_LENGTHS])
    to_weights = np.kron(ends, np.diag((spread > 0) / np.maximum(spread, 0.1))).astype(np.float32)
    design = inputs @ to_weights

    def objective(steps: Floats) -> tuple[float, Floats]:
        loss, slope = pool.contests.loss_and_slope(start + design @ steps.astype(np.float32), weights)
        penalty = FIRST_PASS_RIDGE / 2 * float(steps @ steps)
        return loss + penalty, slope.astype(np.float32) @ design + FIRST_PASS_RIDGE * steps

    # Being in the title never counts against a phrase.
    bounds = [(0 if name == "title" and not linear.any() else None, None) for name in FIRST_PASS * len(LINEAR_PARTS)]
    best = minimize(objective, np.zeros(len(linear)), jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-5)
    return np.asarray(to_weights @ best.x)


def _calibration(scores: Floats, share: float) -> float:
    """The constant that makes the scores log-odds of being a keyphrase. Contests fix only their differences."""
    reach = float(np.abs(scores).max()) + 20
    return float(brentq(lambda shift: expit(scores + shift).mean() - min(share, 0.99), -reach, reach))
