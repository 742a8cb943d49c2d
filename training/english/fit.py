"""Estimates the English tables of word rarity and word use, from texts alone."""

import math
from collections import Counter, defaultdict

import Stemmer
from training.data import Data
from training.english.tagger import STATES, Matrix, Word, read, uses

from xulase import _core

MIN_DOCUMENTS = 3
MIN_FORMS_OF_ENDING = 8
VERB_LEVELS = (0.08, 0.35, 0.75)
MODIFIER_LEVELS = (0.45, 0.8)

Levels = tuple[int, int]
"""The verb level and the modifier level, each from 0 to 3."""


def shares(genres: list[list[list[Word]]]) -> dict[str, float]:
    """Averages the roots of a term's shares in the genres, so that one genre's jargon does not pass for common."""
    stem = Stemmer.Stemmer("english", 100_000).stemWord
    roots: defaultdict[str, float] = defaultdict(float)
    holding: Counter[str] = Counter()
    for documents in genres:
        counts: Counter[str] = Counter()
        for words in documents:
            terms = [stem(form) if state in ("", "name") else form for form, state in words if form]
            counts.update(terms)
            holding.update(set(terms))
        total = counts.total()
        for term, count in counts.items():
            roots[term] += math.sqrt(count / total) / len(genres)
    return {term: root**2 for term, root in roots.items() if holding[term] >= MIN_DOCUMENTS}


def levels(states: Matrix) -> Levels:
    share = dict(zip(STATES, states / states.sum(), strict=True))
    verb = sum(share[state] for state in ("verb", "verb-s", "verb-ed", "verb-ing", "adverb"))
    modifier = share["adjective"] / (share["adjective"] + share["noun"] + share["plural"] + 0.03)
    is_plural = share["plural"] + share["verb-s"] > 0.5
    modifier_level = 0 if is_plural else 1 + sum(modifier > level for level in MODIFIER_LEVELS)
    return sum(verb > level for level in VERB_LEVELS), modifier_level


def stop_levels(following: Matrix) -> Levels:
    """How surely a stop word announces a verb, and how surely a noun phrase without its article."""
    share = dict(zip(STATES, following / following.sum(), strict=True))
    verb = sum(share[state] for state in ("verb", "verb-s", "verb-ed", "verb-ing"))
    noun = sum(share[state] for state in ("noun", "plural", "adjective", "name"))
    return sum(verb > level for level in (0.15, 0.35, 0.55)), sum(noun > level for level in (0.3, 0.5, 0.75))


def hints(used: dict[Word, Matrix]) -> dict[str, Levels]:
    """By form; and for the forms left out by "*" and an ending, or "-" and the last part of a compound."""
    table: dict[str, Levels] = {}
    endings: defaultdict[str, list[Matrix]] = defaultdict(list)
    for (form, state), states in used.items():
        if states.sum() > 4:
            table[form] = stop_levels(states) if state else levels(states)
        if not state and states.sum() < 30 and form.isascii():
            keys = [form[form.rindex("-") :], "-"] if "-" in form else [f"*{form[-size:]}" for size in (1, 2, 3, 4)]
            for key in keys:
                endings[key].append(states / states.sum())
    return table | {key: levels(sum(rows)) for key, rows in endings.items() if len(rows) >= MIN_FORMS_OF_ENDING}


def tables(data: Data) -> dict[str, bytes]:
    genres = [
        [list(read(text)) for row in data.rows(name) for text in row.get("texts") or [row["text"]]]
        for name in data.names("summaries/")
    ]
    running_words = [word for documents in genres for words in documents for word in words]
    return {
        "english/rarity.bin": _core.english_rarity_table(shares(genres)),
        "english/uses.bin": _core.english_uses_table(hints(uses(running_words))),
    }
