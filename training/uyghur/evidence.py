"""Reads the word counts, the corpus and the treebank's train split."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from training.data import Data
from training.uyghur.grammar import ARABIC, FROM_ARABIC

from xulase import uyghur

WORD = re.compile(f"[{ARABIC}ئ]+")
TOKEN = re.compile(f"[{ARABIC}ئ]+|[0-9]+|\\S")
# The word counts come from far more text than the corpus holds, so a word seen only in the corpus is scaled up.
CORPUS_WEIGHT = 5
# The word counts stop at about 2**16, so higher ones are estimated from the corpus.
SATURATED = 65_000


@dataclass
class Evidence:
    counts: dict[str, int]
    """How often each word form occurs."""
    tokens: list[str]
    """The corpus as running words and marks."""
    lemmas: dict[str, Counter[tuple[str, str]]]
    """For each form of the treebank, how often it has each (lemma, part of speech). A missing lemma is "_"."""


def spell(arabic: str) -> str:
    return arabic.translate(FROM_ARABIC)


def gather(data: Data) -> Evidence:
    counts: Counter[str] = Counter()
    for line in data.lines("language/ug_word_counts.txt"):
        form, count = line.split()
        if WORD.fullmatch(form):
            counts[spell(form)] += int(count)

    tokens: list[str] = []
    for name in data.names("corpus/"):
        for row in data.rows(name):
            tokens += filter(None, map(spell, TOKEN.findall(uyghur.normalize(row["text"]))))
    in_corpus = Counter(tokens)
    exact = [form for form, count in counts.items() if count < SATURATED]
    scale = sum(counts[form] for form in exact) / sum(in_corpus[form] for form in exact)
    for form in counts.keys() - exact:
        counts[form] = max(counts[form], round(scale * in_corpus[form]))
    # A new word that differs from a listed one only in é and i is a misspelling.
    listed = {form.replace("é", "i") for form in counts}
    letters = set(spell(ARABIC))
    for form, count in in_corpus.items():
        if count > 1 and len(form) <= 40 and letters.issuperset(form) and form.replace("é", "i") not in listed:
            counts[form] = count * CORPUS_WEIGHT

    lemmas: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for line in data.lines("language/ug_udt-ud-train.conllu"):
        if line[:1].isdigit():
            _, form, lemma, tag, *_ = line.split("\t")
            if WORD.fullmatch(form) and tag != "PUNCT":
                lemmas[spell(form)][spell(lemma), tag] += 1
                counts.setdefault(spell(form), CORPUS_WEIGHT)
    counts.pop("", None)
    return Evidence(dict(counts), tokens, dict(lemmas))
