"""The example in the paper of Tohti, Yilahun and Hamdulla. The core and the reference must each give its table."""

import pytest

from reference import methods
from reference.phrases import Phrases, grow, side_entropies
from reference.text import Sentence, Settings, Word
from xulase import Document, Summarizer, kernels

SENTENCES = ["ABCF", "EFCEABCFD", "EFCADFECDABCFACD"]
ACCEPTED = {*"ABCDEF", "AB", "BC", "CF", "ABC", "BCF", "ABCF"}
# Count, preceding entropy, following entropy and weight, at min_confidence=0.4.
TABLE = {
    "ABCF": (3, 1.0986, 1.0986, 2.7914),
    "C": (7, 1.2770, 1.2770, 1.9702),
    "F": (6, 1.0114, 1.5607, 1.6055),
    "E": (4, 1.3863, 1.0397, 1.5633),
    "D": (4, 1.0397, 1.3863, 1.5633),
    "A": (5, 1.6094, 0.9503, 1.4454),
}
SENTENCE_WEIGHT = 4.7615

# A letter on its own would be an initial, so each becomes a word.
DOCUMENT = Document.from_sentences(" ".join(f"xo{letter}".lower() for letter in line) + "." for line in SENTENCES)


def printed(value):
    return pytest.approx(value, abs=5e-5)


def core_weights(min_confidence):
    phrases = Summarizer(method="semantic", language="und", min_confidence=min_confidence).keyphrases(DOCUMENT, 50)
    return {"".join(word[-1] for word in phrase.text.upper().split()): phrase.score for phrase in phrases}


def test_growth_and_entropy():
    tokens = [-1 if letter == "#" else ord(letter) for letter in "#".join(SENTENCES)]
    found = {"".join(map(chr, terms)): row for terms, *row in kernels.grow_patterns(tokens, min_confidence=0.4)}
    assert found.keys() == ACCEPTED
    assert {string: row for string, row in found.items() if min(row[1:]) >= 0.5} == {
        string: printed(row[:3]) for string, row in TABLE.items()
    }


def test_weights():
    assert list(core_weights(0.4).items()) == [(string, printed(row[3])) for string, row in TABLE.items()]


def test_a_lower_confidence_adds_two_strings():
    weights = {string: row[3] for string, row in TABLE.items()}
    assert core_weights(0.1) == printed(weights | {"EFC": 1.6540, "CD": 1.5404})


def test_the_sentences_weigh_the_same_and_the_first_wins():
    summarizer = Summarizer(method="semantic", language="und", min_confidence=0.4)
    assert [(s.index, s.score) for s in summarizer.summarize(DOCUMENT, 1).sentences] == [(0, printed(SENTENCE_WEIGHT))]
    for index, span in enumerate(summarizer.split_sentences(DOCUMENT)[1:], 1):
        rotated = DOCUMENT.text.split("\n")[index:] + DOCUMENT.text.split("\n")[:index]
        [chosen] = summarizer.summarize(Document.from_sentences(rotated), 1).sentences
        assert (chosen.text, chosen.score) == (span.text, printed(SENTENCE_WEIGHT))


def test_the_reference():
    settings = Settings(min_confidence=0.4)
    sentences = [Sentence(line, tuple(map(Word, line)), place) for place, line in enumerate(SENTENCES)]
    phrases = Phrases(sentences, settings)

    def row(string):
        starts = phrases.starts[string]
        return len(starts), *side_entropies(phrases.stream, string, starts), phrases.weight(string)

    assert set(map("".join, grow(phrases.stream, set(), settings))) == ACCEPTED
    assert [("".join(string), row(string)) for string in phrases.keyphrases()] == [
        (string, printed(values)) for string, values in TABLE.items()
    ]
    assert list(map("".join, phrases.keywords())) == ["ABCF", "C"]
    assert methods.Semantic(sentences, (), settings).scores == printed([SENTENCE_WEIGHT] * 3)
    assert list(methods.summarize(sentences, "semantic", settings, {"sentences": 1})) == [0]
