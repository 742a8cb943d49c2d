"""Parts of speech without labels: a hidden Markov model, guided only by model-written stop-word groups and suffixes."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from training.data.words import tokens

ROUNDS = 6

OPEN = ("noun", "plural", "adjective", "adverb", "verb", "verb-s", "verb-ed", "verb-ing")
GROUPS = {
    "article": "a an every each another",
    "determiner": "the my our your his its their",
    "quantifier": "this these those some any no all both many several such other few various certain same own",
    "subject": "i we they you",
    "singular-subject": "he she it who which",
    "object": "me us him them",
    "modal": "can cannot could may might must shall should will would do does did don't doesn't didn't won't can't",
    "be": "be am is are was were been being become becomes became",
    "have": "have has had having",
    "to": "to",
    "of": "of",
    "that": "that",
    "preposition": "in on at by for from with into about between through during over under against without as than",
    "conjunction": "and or",
    "degree": "very more most less too so quite",
    "stop-adverb": "not also then never often still already just only always",
}
STATES = (*OPEN, *GROUPS, "stop", "name", "number", "mark")
GROUP_OF = {word: group for group, words in GROUPS.items() for word in words.split()}
NOUN_SUFFIXES = ("tion", "sion", "ment", "ness", "ity", "ism", "ance", "ence", "ship", "ogy", "ist", "or", "sis")
ADJECTIVE_SUFFIXES = ("al", "ous", "ive", "ic", "ble", "ful", "less", "ary", "ar", "ish", "est", "ent", "ant")

Matrix = NDArray[np.float64]
Word = tuple[str, str]
"""A form in lower case, and the state that it must be in or "" for an open one."""


def read(text: str) -> Iterator[Word]:
    for _, start, end, is_stop_word, after_mark in tokens(text, "en"):
        spelled = text[start:end].replace("’", "'")
        form = spelled.lower()
        if after_mark:
            yield "", "mark"
        if not form[0].isalpha():
            yield form, "number"
        elif is_stop_word:
            yield form, GROUP_OF.get(form, "stop")
        else:
            yield form.removesuffix("'s"), "name" if spelled != form and not after_mark else ""


def allowed(form: str, counts: Counter[str]) -> dict[str, float]:
    """How likely the open states are for a form, from its suffix and the other forms of its word."""

    def share(*relatives: str) -> float:
        return min(1.0, 4 * sum(counts[relative] for relative in relatives) / (counts[form] + 1))

    def verbal(base: str) -> float:
        stems = {base.removesuffix("e"), base + base[-1:], base[:-1] + "i" if base.endswith("y") else base}
        return share(*(stem + suffix for stem in stems for suffix in ("ed", "ing")))

    if form.endswith("ly"):
        return {"adverb": 1, "adjective": 0.02, "noun": 0.01 + 3 * share(form[:-1] + "ies"), "verb": verbal(form)}
    if form.endswith("ed") and not form.endswith("eed"):
        return {"verb-ed": 1, "adjective": 0.3}
    if form.endswith("ing") and len(form) > 5:
        return {"verb-ing": 1, "adjective": 0.1, "noun": 0.3 + share(form + "s")}
    if form.endswith("s") and not form.endswith(("ss", "us", "is")):
        bases = (form[:-1], form.removesuffix("es"), form.removesuffix("ies") + "y")
        return {"plural": 1, "verb-s": 0.002 + max(map(verbal, bases))}
    plural = share(form + "s", form + "es", form[:-1] + "ies")
    derived = share(form + "ly", form + "ally", form[:-1] + "y", form[:-1] + "ily", form + "est", form + "st")
    adjective = 0.05 + 2 * derived + (form.endswith(ADJECTIVE_SUFFIXES) or "-" in form) * (1 - plural)
    if form.endswith(NOUN_SUFFIXES):
        return {"noun": 1, "verb": 0.3 * verbal(form)}
    return {"noun": 0.3 + plural, "adjective": adjective, "verb": 0.01 + verbal(form), "verb-ed": 0.01, "adverb": 0.005}


def first_transitions() -> Matrix:
    """Even odds, but for the few facts of grammar that tell the open states apart."""
    odds = np.ones((len(STATES), len(STATES)))
    verbs = "verb verb-s verb-ed verb-ing"
    for before, after, factor in (
        ("article determiner adjective", f"{verbs} adverb", 0.001),
        ("of preposition", "verb verb-s verb-ed", 0.001),
        ("subject singular-subject modal", "noun plural adjective", 0.01),
        ("adjective", "of determiner article be have modal", 0.01),
        ("noun plural adjective", "determiner article object", 0.1),
        ("verb verb-s verb-ing", "of be modal", 0.05),
        ("adjective", "mark preposition", 0.2),
        ("noun", "verb", 0.1),
        ("plural", "noun plural verb-s", 0.1),
        ("to modal subject", "verb", 10),
    ):
        odds[np.ix_(*([STATES.index(state) for state in side.split()] for side in (before, after)))] *= factor
    return odds


def posteriors(emissions: Matrix, transitions: Matrix) -> tuple[Matrix, Matrix]:
    """Forward-backward over (position, row, state): each word's states, and the expected transitions."""
    forward = emissions.copy()
    for at in range(len(forward)):
        if at:
            forward[at] *= forward[at - 1] @ transitions
        forward[at] /= forward[at].sum(axis=1, keepdims=True)
    backward, moves = np.ones_like(forward[0]), np.zeros_like(transitions)
    for at in range(len(forward) - 2, -1, -1):
        ahead = emissions[at + 1] * backward
        backward = ahead @ transitions.T
        total = (forward[at] * backward).sum(axis=1, keepdims=True)
        moves += (forward[at] / total).T @ ahead
        backward /= total
        forward[at] *= backward
    return forward, moves * transitions


def uses(words: list[Word]) -> dict[Word, Matrix]:
    """How often each content word is in each state. For a stop word, the same of the word after it."""
    counts = Counter(form for form, state in words if not state)
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    prior = np.zeros((len(numbers), len(STATES)))
    for (form, state), number in numbers.items():
        for name, odds in ({state: 1.0} if state else allowed(form, counts)).items():
            prior[number, STATES.index(name)] = odds
    prior /= prior.sum(axis=1, keepdims=True)
    ids = np.array([numbers[word] for word in words])
    grid = ids[: len(ids) // 400 * 400].reshape(-1, 400).T

    def by_word(rows: NDArray[np.int64], states: Matrix) -> Matrix:
        columns = states.reshape(-1, len(STATES)).T
        return np.stack([np.bincount(rows.ravel(), column, len(numbers)) for column in columns], axis=1)

    grammar, expected = first_transitions(), prior * np.bincount(ids)[:, None]
    moves = grammar * expected.sum(axis=0)
    for _ in range(ROUNDS):
        smoothed = expected + 2 * prior
        states, moves = posteriors((smoothed / smoothed.sum(axis=0))[grid], moves / moves.sum(axis=1, keepdims=True))
        expected, moves = by_word(grid, states), moves + grammar
    following = by_word(grid[:-1], states[1:])
    return {
        word: (following[number] if word[1] else expected[number] + prior[number])
        for word, number in numbers.items()
        if word[1] not in ("name", "number", "mark")
    }
