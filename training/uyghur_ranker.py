"""Learns from the treebank which readings to trust, given how their stems behave in the word counts."""

from collections import Counter

import lightgbm
import numpy as np
from uyghur_data import Data
from uyghur_grammar import BARE, CHANGES, NOUN, SUFFIXES, VERB, VOWELS, shapes
from uyghur_readings import Floats, Ints, Readings

GROUPS = ["", *SUFFIXES]
BOOSTING = {
    "learning_rate": 0.06,
    "num_leaves": 14,
    "min_data_in_leaf": 25,
    "lambda_l2": 5,
    "feature_fraction": 0.6,
    "num_threads": 1,
    "deterministic": True,
    "verbosity": -1,
}
TREES = 200
PARADIGM = ("", "plural", "possessive", "case", "past", "present", "participle", "converb", "noun")


def groups(readings: Readings, position: int) -> Ints:
    """For each reading, the group of its first (0) or last (-1) suffix."""
    names = [ending.chain[position].split(":")[0] if ending.chain else "" for ending in readings.endings]
    return np.array([GROUPS.index(name) for name in names])[readings.ending]


def _active_stems(readings: Readings, posterior: Floats) -> dict[str, str]:
    """The active stem of each passive one. We keep voice as derivation; the treebank often strips this one."""
    forms = readings.by_lemma(posterior)
    verbs = {lemma: forms[at] for at, (lemma, kind) in enumerate(readings.lemmas) if kind == VERB and forms[at] > 0.5}
    active = {}
    for lemma in sorted(verbs, key=verbs.__getitem__):
        if lemma[-1] in VOWELS:
            passives = [lemma + "l", lemma + "n"]
        else:
            suffixes = ("in", "un", "ün") if lemma[-1] == "l" else ("il", "ul", "ül")
            passives = [shape.letters + suffix for shape in shapes(lemma, VERB) for suffix in suffixes]
        for passive in passives:
            if passive in verbs and verbs[lemma] >= max(3, verbs[passive] / 2):
                active[passive] = lemma
    return active


def rerank(readings: Readings, first: Floats, data: Data) -> Floats:
    """Better probabilities for the readings than the `first` ones."""
    r = readings
    features = _features(r, first)
    base = 0.5 * np.log(first + 1e-6)
    right = _right(r, data, _active_stems(r, first))
    agreeing, total = np.bincount(r.word, right), np.bincount(r.word)
    rows = np.flatnonzero(((agreeing > 0) & (agreeing < total))[r.word])
    word = np.unique(r.word[rows], return_inverse=True)[1]

    def likelihood(scores: Floats, _: object) -> tuple[Floats, Floats]:
        """Gradient and curvature of the log loss of all the right readings of a word together."""
        weights = np.exp(scores + base[rows])
        found = weights / np.bincount(word, weights)[word]
        wanted = weights * right[rows] / np.bincount(word, weights * right[rows])[word]
        return found - wanted, np.maximum(found * (1 - found), 1e-3)

    examples = lightgbm.Dataset(features[rows], right[rows], categorical_feature=[0, 1, 2, 3])
    model = lightgbm.train(BOOSTING | {"objective": likelihood}, examples, TREES)
    return r.normalized(np.exp(model.predict(features, num_threads=1) + base))


def _right(r: Readings, data: Data, active: dict[str, str]) -> Floats:
    """1 for each reading that agrees with the treebank's lemma or, where it gives none, with its part of speech."""
    right = np.zeros(len(r.word))
    for row in np.flatnonzero(np.array([word in data.lemmas for word in r.words])[r.word]):
        gold, tag = data.lemmas[r.words[r.word[row]]].most_common(1)[0][0]
        lemma, kind = r.lemmas[r.lemma[row]]
        if (kind == VERB) != (tag in ("VERB", "AUX")):
            continue
        spellings = {lemma, active.get(lemma, lemma)} if kind == VERB else {lemma}
        # The treebank often leaves a verb's last vowel weakened.
        spellings |= {verb[:-1] + weak for verb in spellings for weak in "ié" if kind == VERB and verb[-1] in "ae"}
        right[row] = gold == "_" or gold in spellings
    return right


def _features(r: Readings, posterior: Floats) -> Floats:
    first, last = groups(r, 0), groups(r, -1)
    counts, ones, bare = r.counts[r.word], np.ones(len(r.word)), r.slot == BARE

    def log_total(weights: Floats) -> Floats:
        return np.log(r.by_lemma(weights)[r.lemma] + 0.01)

    # How the stem reads as a word of its own: one that looks inflected is suspect.
    place = {word: at for at, word in enumerate(r.words)}
    own = np.array([place.get(lemma, -1) for lemma, _ in r.lemmas])[r.lemma]
    rival = r.best(np.where(r.lemma == _bare_nouns(r)[r.word], -1, posterior))
    forms, possible, tokens = log_total(posterior), log_total(ones), log_total(posterior * counts)
    bare_count = np.where(own >= 0, np.log(r.counts[own]), 0)
    chain = np.log(np.bincount(r.chain, posterior)[r.chain] + 0.01)
    chain_tokens = np.log(np.bincount(r.chain, posterior * counts)[r.chain] + 0.01)
    tails = Counter(lemma[-2:] for lemma, _ in r.lemmas).most_common(60)
    tail_codes = {tail: code for code, (tail, _) in enumerate(tails, 1)}
    columns = [
        first,
        last,
        np.where(own >= 0, first[rival][own], len(GROUPS)),
        np.array([tail_codes.get(lemma[-2:], 0) for lemma, _ in r.lemmas])[r.lemma],
        np.log(posterior + 1e-9),
        r.kind,
        r.prior,
        np.array([CHANGES.index(shape.change) for shape in r.shapes])[r.shape],
        np.array([len(lemma) for lemma, _ in r.lemmas])[r.lemma],
        np.array([len(ending.chain) for ending in r.endings])[r.ending],
        np.array([len(ending.letters) for ending in r.endings])[r.ending],
        chain,
        forms,
        possible,
        forms - possible,
        tokens,
        bare_count,
        bare_count - np.log(counts),
        bare_count - log_total(counts),
        np.log(counts) - log_total(counts) - chain_tokens,
        log_total(posterior * bare),
        log_total(posterior > 0.98),
        np.where(own >= 0, forms[rival][own] - forms, np.nan),
        np.where(own >= 0, tokens[rival][own] - bare_count, np.nan),
        np.where(own >= 0, chain[rival][own], np.nan),
        np.bincount(r.shape * 4 + r.slot)[r.shape * 4 + r.slot],
    ]
    for group in PARADIGM[1:]:
        chosen = first == GROUPS.index(group)
        columns += [log_total(chosen) - possible, log_total(counts * chosen) - log_total(counts)]
    for column in (forms, possible, tokens, bare_count, chain_tokens + tokens):
        columns.append(column - np.maximum.reduceat(column, r.starts)[r.word])
    return np.column_stack([column.astype(np.float32) for column in columns])


def _bare_nouns(r: Readings) -> Ints:
    """For each word, the lemma that is the word itself."""
    rows = (r.slot == BARE) & (r.kind == NOUN)
    lemmas = np.zeros(len(r.words), int)
    lemmas[r.word[rows]] = r.lemma[rows]
    return lemmas
