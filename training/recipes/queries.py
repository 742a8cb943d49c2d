"""Fits the query model: which concepts an answer has, and which sentences give them."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from training.data import Data, Row
from training.recipes.sentences.measure import quality
from training.recipes.sentences.sets import Task

import xulase
from xulase import _core

Floats = NDArray[np.float64]

# The words of the summaries that are scored.
SETS = {"queries/en_meeting_questions": 60, "queries/en_story_questions": 180}
MATCH_FEATURES = ["match", "near", "passage", "region", "after", "speaker", "marks", "question", "quoted", "short"]
CONCEPT_FEATURES = "one content commoner rarer asked sentences in_match in_near in_passage in_region usage".split()  # noqa: SIM905
# As the core counts a sentence's size.
FIXED_WORDS = 1
# Added to a sentence's words in its worth, so that one lucky word does not make the best sentence.
SMOOTHING_WORDS = 2
# The fit sees sentences one at a time. Among picks that must differ, the match counts for this share of that.
MATCH_SHARE = 0.5
# What a stop word counts for in a sentence's worth: the other picks have most of them too.
STOP_WORD = 0.2
# One in this many of the concepts that no answer has is kept, with that weight.
THINNING = 10
# A word gets a weight of its own if this many texts have it, which leaves out their names and subjects.
USAGE_TEXTS = 4
# Added to what a word's answers have and to what they should have, so that a rare word's weight stays near 0.
USAGE_SMOOTHING = 1.5
RIDGE = 0.1
ROUNDS = 8
FOLDS = 4


class Example(NamedTuple):
    set: str
    fold: int
    row: Row
    matches: Floats
    concepts: NDArray[np.float32]
    is_word: NDArray[np.bool_]
    terms: NDArray[np.intp]  # each concept's first and last
    word_keys: list[int]  # by term
    wanted: Floats  # by concept, the share of the answers that have it
    holders: NDArray[np.intp]  # with `held`, each use of a concept in a sentence
    held: NDArray[np.intp]
    sizes: Floats
    spaced_words: Floats  # what a budget counts

    def sums(self, values: Floats) -> Floats:
        """By sentence: the sum of its concepts' values."""
        return np.bincount(self.holders, values[self.held], len(self.sizes)).astype(float)


def read(data: Data) -> list[Example]:
    """All the questions on one text are in one fold. One that matches nothing is left out."""
    engine, examples = xulase.Summarizer().engine, []
    for name in SETS:
        texts: dict[str, int] = {}
        for row in data.rows(name):
            fold = texts.setdefault(row["text"], len(texts)) % FOLDS
            if (found := _core.query_example(engine, [row["text"]], row["query"])) is None:
                continue
            matches, rows, terms, held, both_keys = found
            keys, word_keys = zip(*both_keys, strict=True)
            is_word = np.arange(len(terms)) < len(keys)
            grams = [*zip(keys), *((keys[first], keys[last]) for first, last in terms[len(keys) :])]
            answers = [[token[0] for token in engine.all_tokens(answer)] for answer in row["summaries"]]
            has = [{*zip(own), *pairwise(own)} for own in answers]
            wanted = np.mean([[gram in own for gram in grams] for own in has], axis=0)
            concepts = np.frombuffer(rows, np.float32).reshape(len(terms), -1)
            holders = np.repeat(np.arange(len(held)), list(map(len, held)))
            uses = np.array([concept for own in held for concept in own], np.intp)
            lengths = np.bincount([token[1] for token in engine.tokens([row["text"]])], minlength=len(held))
            sizes = lengths + float(FIXED_WORDS)
            spans = engine.ranked_sentences([row["text"]])
            spaced = np.array([len(row["text"][start:end].split()) for _, _, start, end, _ in spans], float)
            examples.append(
                Example(
                    name,
                    fold,
                    row,
                    np.array(matches),
                    concepts,
                    is_word,
                    np.array(terms),
                    list(word_keys),
                    wanted,
                    holders,
                    uses,
                    sizes,
                    spaced,
                )
            )
    return examples


def logistic(rows: Floats, targets: Floats, weights: Floats) -> Floats:
    """By Newton's method."""
    fitted = np.zeros(rows.shape[1])
    for _ in range(ROUNDS + 4):
        chances = 1 / (1 + np.exp(-rows @ fitted))
        slope = rows.T @ (weights * (chances - targets)) + RIDGE * fitted
        curve = (rows.T * (weights * chances * (1 - chances))) @ rows + RIDGE * np.eye(len(fitted))
        fitted -= np.linalg.solve(curve, slope)
    return fitted


def softmax(groups: Sequence[tuple[Floats, Floats, float]]) -> Floats:
    """Fits each group's softmax to its targets, by Newton's method. A group is rows, targets and a weight."""
    fitted = np.zeros(groups[0][0].shape[1])
    for _ in range(ROUNDS):
        slope, curve = RIDGE * fitted, RIDGE * np.eye(len(fitted))
        for rows, targets, weight in groups:
            odds = np.exp(rows @ fitted)
            chances = odds / odds.sum()
            centred = rows - chances @ rows
            slope += weight * (chances - targets / targets.sum()) @ rows
            curve += weight * (centred.T * chances) @ centred
        fitted -= 0.7 * np.linalg.solve(curve, slope)
    return fitted


def concept_function(examples: Sequence[Example], of_words: bool) -> Floats:
    rows, targets = [], []
    for it in examples:
        kept = (it.is_word == of_words) & ((it.wanted > 0) | (np.arange(len(it.wanted)) % THINNING == 0))
        rows.append(it.concepts[kept])
        targets.append(it.wanted[kept])
    wanted = np.concatenate(targets)
    return logistic(np.concatenate(rows).astype(float), wanted, np.where(wanted > 0, 1.0, THINNING))


def usage_weights(examples: Sequence[Example]) -> dict[int, float]:
    """By word: the logarithm of how many answers have it, over how many its other features lead us to expect."""
    function = concept_function(examples, of_words=True)
    found, expected = defaultdict[int, float](float), defaultdict[int, float](float)
    for it in examples:
        chances = 1 / (1 + np.exp(-it.concepts[it.is_word] @ function))
        for key, wanted, chance in zip(it.word_keys, it.wanted.tolist(), chances.tolist(), strict=False):
            found[key] += wanted
            expected[key] += chance
    texts = Counter(key for keys in {it.row["text"]: it.word_keys for it in examples}.values() for key in keys)
    common = (key for key, count in texts.items() if count >= USAGE_TEXTS)
    return {key: math.log((found[key] + USAGE_SMOOTHING) / (expected[key] + USAGE_SMOOTHING)) for key in common}


def with_usage(example: Example, usage: dict[int, float]) -> Example:
    by_term = np.array([usage.get(key, 0.0) for key in example.word_keys], np.float32)
    return example._replace(concepts=np.column_stack([example.concepts[:, :-1], by_term[example.terms].mean(axis=1)]))


def fit(examples: Sequence[Example]) -> bytes:
    usage = usage_weights(examples)
    examples = [with_usage(it, usage) for it in examples]
    word, pair = (concept_function(examples, of_words) for of_words in (True, False))
    sizes = {name: sum(it.set == name for it in examples) for name in SETS}
    relevance, answer = [], []
    for it in examples:
        is_stop_word = it.is_word & (it.concepts[:, CONCEPT_FEATURES.index("content")] == 0)
        worths = it.sums(it.wanted * np.where(is_stop_word, STOP_WORD, 1)) / (it.spaced_words + SMOOTHING_WORDS)
        targets, weight = worths**_core.SHARPNESS + 1e-12, len(examples) / sizes[it.set]
        chances = 1 / (1 + np.exp(-np.where(it.is_word, it.concepts @ word, it.concepts @ pair)))
        matching = it.matches[:, 0] > 0
        relevance.append((it.matches[matching], targets[matching], weight))
        answer.append((np.column_stack([it.matches, np.log((it.sums(chances) + 1e-4) / it.sizes)]), targets, weight))
    *of_matches, of_coverage = softmax(answer)

    def ranker(features: list[str], words: dict[str, dict[int, float]], **functions: Any) -> _core.Ranker:
        named = {name: dict(zip(features, np.round(own, 4).tolist(), strict=True)) for name, own in functions.items()}
        return _core.Ranker(features, [], {}, named, words)

    in_answers = MATCH_SHARE * np.array(of_matches) / of_coverage
    return _core.write_model(
        {
            "queries/concepts": ranker(CONCEPT_FEATURES, {"usage": usage}, word=word, pair=pair),
            "queries/sentences": ranker(MATCH_FEATURES, {}, relevance=softmax(relevance), answer=in_answers),
        }
    )


def tables(data: Data) -> dict[str, bytes]:
    return {"summary/queries.model": fit(read(data))}


def evaluate(data: Data) -> None:
    """Each question is answered by a fit to the other folds' texts."""
    examples = read(data)
    models = [xulase.Model(fit([it for it in examples if it.fold != fold])) for fold in range(FOLDS)]
    summarizers = [xulase.Summarizer(model=model) for model in models]
    for name, words in SETS.items():
        rows = data.rows(name)
        folds = {text: at % FOLDS for at, text in enumerate(dict.fromkeys(row["text"] for row in rows))}
        scores = (quality(summarizers[folds[row["text"]]], row, Task("", words=words)) for row in rows)
        print(f"| {name} | {fmean(scores):.2f} |")
