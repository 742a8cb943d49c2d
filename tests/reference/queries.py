"""How sentences match a query, and how `auto` answers it, written from docs/queries.md.

It leaves out headings, speakers, question words and hyphenated words, which tests/quality/test_queries.py covers.
"""

import math
from itertools import pairwise

from .sentences import specificities
from .text import FUNCTION, term_idf
from .ties import reaches

REACHES = {"near": 0.6, "passage": 0.9, "region": 0.975}
DRAWS = {"in_match": ("match", 2), "in_near": ("near", 3), "in_passage": ("passage", 4), "in_region": ("region", 4)}


def scaled(values):
    return [value / max(values) if any(values) else 0 for value in values]


def weighed(weights, row):
    return sum(weight * row[name] for name, weight in weights.items())


def presences(sentences, looks, term, letters):
    """`letters` is the length of the query's word, or None in a language where that does not matter."""

    def own(sentence):
        lengths = [word.span[1] - word.span[0] for word in sentence.words if word.term == term]
        return max((1 if letters is None or abs(length - letters) <= 2 else 0.5 for length in lengths), default=0)

    direct = list(map(own, sentences))
    points_back = [look.dangles and not look.opens_paragraph for look in looks]
    return [it or 0.4 * before * back for it, before, back in zip(direct, [0, *direct], points_back, strict=False)]


def features(sentences, looks, words):
    """By sentence, its features by name. `words` has the letters of each of the query's terms."""
    idf, specificity = term_idf(sentences, None), specificities(sentences, looks)
    everywhere = range(len(sentences))
    present = {term: presences(sentences, looks, term, letters) for term, letters in words.items()}
    weights = {term: idf[term] * specificity[term] if term in idf else math.log(1 + len(sentences)) for term in words}

    def spread(reach, half, counts):
        def at(index, term):
            start = index - sentences[index].place
            same_text = (other for other in everywhere if other - sentences[other].place == start)
            total = sum(
                present[term][other] * reach ** abs(index - other) for other in same_text if counts(other, index)
            )
            return total / (total + half)

        return scaled([sum(weights[term] * at(index, term) for term in words) for index in everywhere])

    columns = {name: spread(reach, 1 + 0.1 / (1 - reach), lambda *_: True) for name, reach in REACHES.items()}
    columns["after"] = spread(0.6, 1, lambda other, index: other < index)
    columns["match"] = scaled([sum(weights[term] * present[term][index] for term in words) for index in everywhere])
    return [
        {name: column[index] for name, column in columns.items()}
        | {
            "speaker": 0,
            "marks": sum(word.after_mark for word in sentence.words) / max(len(sentence.words), 1),
            "question": look.question,
            "quoted": look.quoted_ends > 0,
            "short": math.exp(-len(sentence.words) / 12),
        }
        for index, (sentence, look) in enumerate(zip(sentences, looks, strict=True))
    ]


def relevance(rows, weights):
    odds = scaled([math.exp(weighed(weights, row)) * (row["match"] > 0) for row in rows])
    return [1 if reaches(row["match"], 1) else 0.99 * own for row, own in zip(rows, odds, strict=True)]


class Answer:
    """The objective of `auto` for a query. A concept is a tuple of one term or two."""

    def __init__(self, sentences, looks, rows, asked, model):
        """`asked` is the query's terms in order. `model` has the functions word, pair and answer, and usage by term."""
        self.sentences = sentences
        self.concepts = [{*zip(it.terms), *pairwise(it.terms)} for it in sentences]
        self.bonuses = [
            4 * weighed(model["answer"], row) + 2 / (1 + it.place) for row, it in zip(rows, sentences, strict=True)
        ]
        self.content = {term for sentence in sentences for term in sentence.content}
        first = {}
        for sentence, look in zip(sentences, looks, strict=True):
            words = [
                (word.word_class != FUNCTION, rarity)
                for word, rarity in zip(sentence.words, look.rarities, strict=True)
            ]
            for concept, own in [
                *zip(zip(sentence.terms), zip(words), strict=True),
                *zip(pairwise(sentence.terms), pairwise(words), strict=True),
            ]:
                first.setdefault(concept, own)

        def chance(concept):
            holders = [row for row, own in zip(rows, self.concepts, strict=True) if concept in own]
            rarities = [rarity or (110 if is_content else 60) for is_content, rarity in first[concept]]
            row = {
                "one": 1,
                "content": sum(is_content for is_content, _ in first[concept]) / len(concept),
                "commoner": min(rarities) / 100,
                "rarer": max(rarities) / 100,
                "asked": concept in {*zip(asked), *pairwise(asked)},
                "sentences": math.log(len(holders)),
                "usage": sum(map(model["usage"], concept)) / len(concept),
            }
            for name, (source, power) in DRAWS.items():
                row[name] = math.log(
                    1 + 30 * sum(it[source] ** power for it in holders) / sum(it[source] ** power for it in rows)
                )
            return 1 / (1 + math.exp(-weighed(model["word" if len(concept) == 1 else "pair"], row)))

        self.chances = {concept: chance(concept) for concept in first}

    def size(self, index):
        return len(self.sentences[index].words) + 1

    def gain(self, index, chosen):
        def left(concept):
            taken = sum(concept in self.concepts[other] for other in chosen)
            is_stop_word = len(concept) == 1 and concept[0] not in self.content
            chance = self.chances[concept] * (0.7 if is_stop_word else 0.25) ** taken
            return 0 if taken and chance < 1e-4 else chance

        return 4 * math.log((sum(map(left, self.concepts[index])) + 1e-4) / self.size(index)) + self.bonuses[index]
