"""How `auto` fills a budget, from one text or several, written from docs/selection.md."""

import math
from collections import Counter
from itertools import combinations, islice, pairwise

from .selection import query_tiers
from .sentences import flaws, specificities, topic_weights
from .text import FUNCTION, term_idf

# The core works in single precision, so it may order gains this close either way.
ROUNDING = 1e-4


def worth(gain):
    return math.exp(gain / 4)


def content_of(sentences, indices):
    return {term for index in indices for term in sentences[index].content}


class Novelty:
    """One text: each sentence's score, less what it repeats."""

    def __init__(self, sentences, looks, scores):
        self.sentences, self.scores = sentences, scores
        self.weights = {term: weight + 0.7 for term, weight in topic_weights(sentences, looks).items()}

    def size(self, index):
        return len(self.sentences[index].words)

    def gain(self, index, chosen):
        own = set(self.sentences[index].content)
        known = own & content_of(self.sentences, chosen)
        share = sum(map(self.weights.get, known)) / sum(map(self.weights.get, own)) if own else 0
        return self.scores[index] + math.log(1 - 0.6 * share) - 4 * max(0, share - 0.8) / 0.2


class Coverage:
    """Several texts: the concepts that a sentence adds. A concept is a tuple of one term or two."""

    def __init__(self, sentences, looks, counts_length):
        self.sentences, self.power = sentences, 0.8 if counts_length else 0.5
        starts = [index for index, sentence in enumerate(sentences) if sentence.place == 0]
        texts = [range(start, end) for start, end in pairwise([*starts, len(sentences)])]
        holders = Counter(term for text in texts for term in content_of(sentences, text))
        self.concepts = [self.concepts_of(sentence, holders) for sentence in sentences]
        votes, specificity = Counter(), specificities(sentences, looks)
        for text in texts:
            for concept in set().union(*(self.concepts[index] for index in text)):
                place = min(sentences[index].place for index in text if concept in self.concepts[index])
                votes[concept] += 1 + 4 / (4 + place)
        self.weights = {
            concept: (total - 1) ** 2 * (specificity[concept[0]] if len(concept) == 1 else 1)
            for concept, total in votes.items()
        }

    @staticmethod
    def concepts_of(sentence, holders):
        concepts = {(term,) for term in sentence.content}
        for pair in pairwise(sentence.words):
            content = [word for word in pair if word.word_class != FUNCTION]
            if content and all(holders[word.term] > 1 for word in content):
                concepts.add(tuple(word.term for word in pair))
        return concepts

    def size(self, index):
        return max(1, len(self.sentences[index].words)) ** self.power

    def gain(self, index, chosen):
        sentence = self.sentences[index]
        new = self.concepts[index].difference(*(self.concepts[other] for other in chosen))
        rate = (sum(map(self.weights.get, new)) + 1e-6) / self.size(index)
        own_picks = sum(other - self.sentences[other].place == index - sentence.place for other in chosen)
        penalty = 0.4 * math.log(1 + sentence.place) + 0.15 * max(0, 14 - len(sentence.words))
        return 4 * math.log(rate) - penalty - 6 * own_picks.bit_length()


class Adjustments:
    """What counts besides content: flaws, a dangling opening, and the title."""

    def __init__(self, sentences, looks, title):
        self.sentences, self.looks, self.flaws = sentences, looks, list(map(flaws, sentences, looks))
        specificity = specificities(sentences, looks)
        self.words = sum(len(sentence.words) for sentence in sentences)
        idf = term_idf(sentences, None) if title else {}
        weights = {term: specificity[term] * idf[term] for term in title if term in idf}
        self.points = {
            term: 8 * weight / sum(weights.values()) * math.sqrt(len(weights) / len(title))
            for term, weight in weights.items()
        }

    def is_poor(self, index):
        return self.flaws[index] >= 2

    def is_scrap(self, index):
        return len(self.sentences[index].words) < 0.4 * self.words / len(self.sentences)

    def bonus(self, index, chosen):
        sentence, covered = self.sentences[index], content_of(self.sentences, chosen)
        dangles = self.looks[index].dangles and sentence.place > 0 and index - 1 not in chosen
        title = sum(self.points.get(term, 0) * (0.3 if term in covered else 1) for term in set(sentence.content))
        penalty = self.flaws[index] + 0.7 * dangles
        return title * (0.25 if self.is_poor(index) else 1) - penalty


class Greedy:
    """`preferred` are the sentences that win where rounding could decide."""

    def __init__(self, objective, adjustments, selection, preferred):
        self.objective, self.adjustments, self.selection, self.preferred = objective, adjustments, selection, preferred
        sound = [index for index in range(len(selection.sentences)) if not adjustments.is_poor(index)]
        self.is_tight = selection.unit != "sentences" and not selection.fits(*sound)
        self.standard, self.fillers = None, set()

    def gain(self, index, chosen):
        return self.objective.gain(index, chosen) + self.adjustments.bonus(index, chosen)

    def best(self, items, value, sentence=lambda item: item):
        highest = max(map(value, items))
        close = [item for item in items if value(item) >= highest - ROUNDING]
        return next((item for item in close if sentence(item) in self.preferred), close[0])

    def is_filler(self, index, gain):
        if not self.is_tight or self.standard is None:
            return False
        if self.adjustments.is_scrap(index) and gain < self.standard - 2:
            self.fillers.add(index)
        return self.adjustments.is_poor(index) or index in self.fillers

    def offers(self, gains, are_matches):
        """The sentences of `gains` from the best down, without fillers."""
        left = list(gains)
        while left:
            index = self.best(left, gains.get)
            left.remove(index)
            if are_matches or not self.is_filler(index, gains[index]):
                yield index

    def plan(self, leading, gains):
        sets = [some for size in range(len(leading)) for some in combinations(leading, size + 1)]
        fitting = sorted((some for some in sets if self.selection.fits(*some)), key=lambda some: leading.index(some[0]))

        def total(some):
            return math.log(sum(worth(gains[index]) * self.objective.size(index) for index in some))

        return self.best(fitting, total, sentence=lambda some: some[0])[0]

    def pick(self, candidates, are_matches):
        """The next sentence to take, if there is one."""
        selection = self.selection
        gains = {index: self.gain(index, selection.chosen) for index in candidates if selection.allows(index)}
        offers = self.offers(gains, are_matches)
        if (best := next(offers, None)) is None:
            return None
        self.standard = gains[best]
        if self.is_tight and not selection.fits(best, best, best):
            return self.plan([best, *islice(offers, 9)], gains)
        return best

    def summarize(self, relevance, is_question):
        """The index and the score of each chosen sentence."""
        sentences = self.selection.sentences
        tiers = query_tiers(len(sentences), relevance, [1] if is_question else [1, 0])
        for candidates in tiers:
            while (index := self.pick(candidates, are_matches=candidates is not tiers[-1])) is not None:
                self.selection.take(index)
                if is_question and candidates is not tiers[-1]:
                    break
        first = [self.gain(index, []) for index in range(len(sentences))]
        return {index: worth(first[index] - max(first)) for index in self.selection.finish()}
