"""Learns from the treebank which readings to trust, given how their stems behave in the word counts."""

import re
from collections import Counter

import lightgbm
import numpy as np
from numpy.typing import NDArray
from training.uyghur.evidence import Evidence
from training.uyghur.grammar import BARE, CHANGES, CLOSED, NOUN, SUFFIXES, VERB, VOWELS, shapes
from training.uyghur.readings import Floats, Ints, Readings, estimate
from training.uyghur.words import FUNCTION_LEMMAS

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
# The odds in favour of a reading that the treebank confirms.
TRUST = 20
RARE = 1000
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


def choose(readings: Readings, evidence: Evidence) -> Floats:
    """The probability of each reading. Estimation and ranking take turns, each starting from the other's result."""
    r = readings
    ranked = _rerank(r, estimate(r, _rerank(r, estimate(r), evidence), rounds=1), evidence)
    # The treebank has few rare words to learn from, so a stem that rests on one rare form needs better grounds.
    lemmas = r.lemma[r.best(ranked)]
    doubtful = (
        (np.bincount(lemmas)[lemmas] == 1) & (r.counts < RARE) & [word not in evidence.lemmas for word in r.words]
    )
    posterior = np.where(doubtful[r.word], estimate(r, ranked, rounds=1), ranked)
    for _ in range(2):
        posterior = _drop_redundant(r, posterior, evidence)
    return _share_homographs(r, posterior)


def _rivals(r: Readings, posterior: Floats) -> tuple[Ints, NDArray[np.bool_]]:
    """For each reading, the best inflected reading of its stem (or -1), and whether that one's stem fits too."""
    place = {word: at for at, word in enumerate(r.words)}
    own = np.array([place.get(lemma, -1) for lemma, _ in r.lemmas])[r.lemma]
    inflected = r.best(np.where(r.slot == BARE, -1, posterior))[own]
    rivals = np.where((own >= 0) & (r.slot[inflected] != BARE), inflected, -1)
    pairs = r.word * len(r.lemmas)
    return rivals, (rivals >= 0) & np.isin(pairs + r.lemma[rivals], pairs + r.lemma)


def _drop_redundant(r: Readings, posterior: Floats, evidence: Evidence) -> Floats:
    """Gives up a stem such as orni, whose every form is also a form of a commoner stem, orun."""
    rivals, shared = _rivals(r, posterior)
    weights = posterior * r.counts[r.word]
    tokens = r.by_lemma(weights)
    # Words that look like verbal nouns or commands often have a meaning of their own: the ranker judges those.
    chains = [" ".join(ending.chain) for ending in r.endings]
    lexical = np.array([bool(re.search(r"(\(I\)[şm]|:mAK?|:Gin|copula:[ms]en)$", chain)) for chain in chains])[
        r.ending[rivals]
    ]
    confirmed = {lemma for tags in evidence.lemmas.values() for lemma, tag in tags if tag in ("NOUN", "ADJ")}
    kept = confirmed | FUNCTION_LEMMAS
    redundant = (
        shared
        & ~lexical
        & (r.kind == NOUN)
        & (r.by_lemma(weights * ~shared) < 0.005 * tokens)[r.lemma]
        & (tokens[r.lemma[rivals]] > 0.5 * tokens[r.lemma])
        & np.array([lemma not in kept for lemma, _ in r.lemmas])[r.lemma]
    )
    return r.normalized(np.where(redundant, 1e-9, 1) * posterior)


def _rerank(readings: Readings, first: Floats, evidence: Evidence) -> Floats:
    """Better probabilities for the readings than the `first` ones."""
    r = readings
    features = _features(r, first)
    base = 0.5 * np.log(first + 1e-6)
    right = _right(r, evidence, _active_stems(r, first))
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
    weights = np.exp(model.predict(features, num_threads=1) + base) * (1 + TRUST * right)
    return r.normalized(weights)


def _share_homographs(r: Readings, posterior: Floats) -> Floats:
    """Where two verbs weaken alike (bar and ber to bér), goes by how common each is in its unambiguous forms.

    The treebank's lemmas are automatic, and no guide here.
    """
    weakened = np.array([shape.change == "weakened" for shape in r.shapes])[r.shape] & (r.kind == VERB)
    clear = r.by_lemma(posterior * r.counts[r.word] * (r.slot == CLOSED))[r.lemma] + 1e-3
    rows = np.flatnonzero(weakened)
    lengths = np.array([len(shape.letters) for shape in r.shapes])[r.shape]
    alike = np.unique((r.word * 64 + lengths)[rows], return_inverse=True)[1]
    shared = posterior.copy()
    shared[rows] = np.bincount(alike, posterior[rows])[alike] * clear[rows] / np.bincount(alike, clear[rows])[alike]
    return shared


def _right(r: Readings, evidence: Evidence, active: dict[str, str]) -> Floats:
    """1 for each reading that agrees with the treebank's lemma or, where it gives none, with its part of speech."""
    right = np.zeros(len(r.word))
    for row in np.flatnonzero(np.array([word in evidence.lemmas for word in r.words])[r.word]):
        gold, tag = evidence.lemmas[r.words[r.word[row]]].most_common(1)[0][0]
        lemma, kind = r.lemmas[r.lemma[row]]
        # Participles are often tagged as adjectives, so only a lemma settles those.
        if (kind == VERB) != (tag in ("VERB", "AUX")) and (gold, tag) != ("_", "ADJ"):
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
    rivals, shared = _rivals(r, posterior)
    forms, possible, tokens = log_total(posterior), log_total(ones), log_total(posterior * counts)
    bare_count = np.where(own >= 0, np.log(r.counts[own]), 0)
    chain = np.log(np.bincount(r.chain, posterior)[r.chain] + 0.01)
    chain_tokens = np.log(np.bincount(r.chain, posterior * counts)[r.chain] + 0.01)
    tails = Counter(lemma[-2:] for lemma, _ in r.lemmas).most_common(60)
    tail_codes = {tail: code for code, (tail, _) in enumerate(tails, 1)}
    columns = [
        first,
        last,
        np.where(rivals >= 0, first[rivals], len(GROUPS)),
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
        np.where(rivals >= 0, forms[rivals] - forms, np.nan),
        np.where(rivals >= 0, tokens[rivals] - bare_count, np.nan),
        np.where(rivals >= 0, chain[rivals], np.nan),
        log_total(~shared) - possible,
        log_total(counts * ~shared) - log_total(counts),
        np.bincount(r.shape * 4 + r.slot)[r.shape * 4 + r.slot],
    ]
    for group in PARADIGM[1:]:
        chosen = first == GROUPS.index(group)
        columns += [log_total(chosen) - possible, log_total(counts * chosen) - log_total(counts)]
    for column in (forms, possible, tokens, bare_count, chain_tokens + tokens):
        columns.append(column - np.maximum.reduceat(column, r.starts)[r.word])
    return np.column_stack([column.astype(np.float32) for column in columns])
