"""Learns word classes from the treebank, and extends them to every word by its endings and its neighbours."""

from collections import Counter

import lightgbm
import numpy as np
from training.uyghur.evidence import Evidence
from training.uyghur.grammar import VERB, Traits
from training.uyghur.ranker import BOOSTING, GROUPS, PARADIGM, groups
from training.uyghur.readings import Floats, Ints, Readings
from training.uyghur.words import FUNCTION_LEMMAS, words

CLASSES = ("noun", "verb", "adjective", "function")
NOUN_CLASS, VERB_CLASS, ADJECTIVE_CLASS, FUNCTION_CLASS = range(len(CLASSES))
TAGS = {"NOUN": NOUN_CLASS, "PROPN": NOUN_CLASS, "VERB": VERB_CLASS, "ADJ": ADJECTIVE_CLASS}
DEGREE = words("eng bek tolimu nahayiti intayin xëli sel tëximu bir'az anche shunche")
NEIGHBOURS = words("bir we bilen bu halda")
DERIVATIONS = words("liq lik luq lük raq rek siz chi lashqan leshken liqi liki")


def classify(r: Readings, posterior: Floats, evidence: Evidence) -> Ints:
    """The class of each word."""
    best = r.best(posterior)
    tags = np.zeros((len(r.words), 4))
    for at, word in enumerate(r.words):
        for (_, tag), count in evidence.lemmas.get(word, {}).items():
            tags[at, TAGS.get(tag, FUNCTION_CLASS)] += count
    seen = tags.sum(axis=1, keepdims=True)
    features = np.column_stack([*_of_readings(r, best, tags / np.maximum(seen, 1)), _of_neighbours(r, best, evidence)])
    rows, labels = np.nonzero(tags)
    weights = (tags / np.maximum(seen, 1) ** 0.7)[rows, labels]
    examples = lightgbm.Dataset(features[rows], labels, weight=weights, categorical_feature=[0, 1, 2, 3])
    settings = BOOSTING | {"objective": "multiclass", "num_class": 4, "learning_rate": 0.08}
    predicted = lightgbm.train(settings, examples, 120).predict(features, num_threads=1)
    predicted[:, FUNCTION_CLASS] += 0.5 * np.array([r.lemmas[lemma][0] in FUNCTION_LEMMAS for lemma in r.lemma[best]])
    return (1.5 * predicted + tags).argmax(axis=1)


def _of_readings(r: Readings, best: Ints, tags: Floats) -> list[Floats]:
    lemma, first = r.lemma[best], groups(r, 0)[best]

    def of_lemma(weights: Floats) -> Floats:
        return np.bincount(lemma, weights, len(r.lemmas))[lemma]

    def tail_codes(length: int) -> Ints:
        tails = [r.lemmas[at][0][-length:] for at in lemma]
        codes = {tail: code for code, (tail, _) in enumerate(Counter(tails).most_common(120), 1)}
        return np.array([codes.get(tail, 0) for tail in tails])

    counts = dict(zip(r.words, r.counts, strict=True))
    relatives = of_lemma(tags.sum(axis=1)) - tags.sum(axis=1)
    columns = [first, groups(r, -1)[best], tail_codes(2), tail_codes(3), r.kind[best], np.log(r.counts)]
    columns += [r.counts / of_lemma(r.counts), of_lemma(np.ones(len(best))), np.array(list(map(len, r.words)))]
    columns += [np.array([r.lemmas[at][0] in FUNCTION_LEMMAS for at in lemma]), relatives]
    columns += [(of_lemma(tag) - tag) / (relatives + 0.5) for tag in tags.T]
    columns += [of_lemma(r.counts * (first == GROUPS.index(group))) / of_lemma(r.counts) for group in PARADIGM[:4]]
    for suffixes in (DERIVATIONS[:4], DERIVATIONS[4:6], DERIVATIONS[6:8], DERIVATIONS[8:10], DERIVATIONS[10:]):
        columns.append(np.array([sum(counts.get(word + it, 0) for it in suffixes) for word in r.words]) / r.counts)
    return columns


def _of_neighbours(r: Readings, best: Ints, evidence: Evidence) -> Floats:
    """For each word, the share of its occurrences that have each kind of token before it, and after it."""
    traits = np.array([ending.traits for ending in r.endings])[r.ending[best]]
    kinds = (traits & Traits.CASE > 0) + 2 * (traits & Traits.POSSESSIVE > 0)
    kinds = np.where(r.kind[best] == VERB, 4 + (traits & Traits.PREDICATE > 0), kinds)
    kind_of = dict(zip(r.words, kinds.tolist(), strict=True))
    kind_of |= {word: 6 for word in r.words if word.endswith("niñ")} | dict.fromkeys(DEGREE, 7)
    kind_of |= {token: kind for kind, token in enumerate([".", "،", *NEIGHBOURS], 8)}
    other = 10 + len(NEIGHBOURS)
    place = {word: at for at, word in enumerate(r.words)}
    tokens = np.array([place.get(token, len(place)) for token in evidence.tokens])
    around = np.array([kind_of.get(token, other) for token in evidence.tokens])
    shares = np.zeros((len(place) + 1, 2, other + 1))
    np.add.at(shares, (tokens[1:], 0, around[:-1]), 1)
    np.add.at(shares, (tokens[:-1], 1, around[1:]), 1)
    totals = shares.sum(axis=2, keepdims=True)
    return np.where(totals >= 3, shares / np.maximum(totals, 1), np.nan).reshape(len(shares), -1)[:-1]
