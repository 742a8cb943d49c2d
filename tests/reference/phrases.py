"""Semantic strings (Tohti, Yilahun and Hamdulla, eq. 1-5). A stream is a list of terms, with None for a barrier."""

import math
from collections import Counter

from .text import ADJECTIVE, idf, phrase_stream, word_classes
from .ties import exceeds, ranked, reaches


def inverted_index(stream):
    index = {}
    for position, term in enumerate(stream):
        if term is not None:
            index.setdefault(term, []).append(position)
    return index


def strings_of(stream, length):
    """Every run of `length` terms that holds no barrier, with its start positions."""
    starts = {}
    for start in range(len(stream) - length + 1):
        string = tuple(stream[start : start + length])
        if None not in string:
            starts.setdefault(string, []).append(start)
    return starts


def grow(stream, adjectives, settings):
    """The accepted strings, with their start positions (eq. 1-2)."""
    accepted = {}

    def joins(whole, count, cut):
        head, tail = whole[:cut], whole[cut:]
        return (
            head in accepted
            and tail in accepted
            and tail[0] not in adjectives
            and exceeds(count / len(accepted[head]), settings.min_confidence)
            and exceeds(count / len(accepted[tail]), settings.min_confidence)
        )

    for length in range(1, settings.max_phrase_words + 1):
        for string, starts in strings_of(stream, length).items():
            count = len(starts)
            if count >= settings.min_count and (length == 1 or joins(string, count, -1) or joins(string, count, -2)):
                accepted[string] = starts
    return accepted


def entropy(neighbours):
    """Eq. 3-4. Each barrier is a neighbour of its own kind."""
    counts = [*Counter(term for term in neighbours if term is not None).values(), *[1] * neighbours.count(None)]
    return -sum(count / len(neighbours) * math.log(count / len(neighbours)) for count in counts)


def side_entropies(stream, string, starts):
    """The entropy of what precedes the string, and of what follows it."""
    padded = [None, *stream, None]
    return entropy([padded[start] for start in starts]), entropy([padded[start + len(string) + 1] for start in starts])


class Phrases:
    """The strings of one document, with their weights."""

    def __init__(self, sentences, settings):
        self.settings = settings
        self.sentences = sentences
        self.places = phrase_stream(sentences)
        self.stream = [place and place[1].term for place in self.places]

        adjectives = {term for term, word_class in word_classes(sentences).items() if word_class == ADJECTIVE}
        self.words = strings_of(self.stream, 1)
        accepted = grow(self.stream, adjectives, settings)
        self.starts = self.words | accepted
        entropies = {string: min(side_entropies(self.stream, string, starts)) for string, starts in accepted.items()}
        self.kept = {string: value for string, value in entropies.items() if reaches(value, settings.min_entropy)}
        self.largest_count = max(map(len, accepted.values()), default=1)

    def sentences_with(self, string):
        return {self.places[start][0] for start in self.starts[string]}

    def spans(self, string):
        return [
            (self.places[start][1].span[0], self.places[start + len(string) - 1][1].span[1])
            for start in self.starts[string]
        ]

    def weight(self, string):
        """Eq. 5. A word that only fills up the list has entropy 0."""
        tf = len(self.starts[string]) / self.largest_count
        rarity = idf(string, self.sentences, self.settings.corpus)
        return (self.kept.get(string, 0) + tf * rarity) * math.sqrt(len(string))

    def by_weight(self, strings):
        in_text_order = sorted(strings, key=lambda string: (self.starts[string][0], -len(string)))
        return ranked(in_text_order, {string: self.weight(string) for string in strings}.get)

    def keyphrases(self):
        used = {term for string in self.kept for term in string}
        return self.by_weight(self.kept) + self.by_weight([word for word in self.words if word[0] not in used])

    def keywords(self):
        if not self.kept:
            return self.by_weight(self.words)[: self.settings.max_keywords]
        mean = sum(map(self.weight, self.kept)) / len(self.kept)
        heavy = [string for string in self.kept if reaches(self.weight(string), mean)]
        return self.by_weight(heavy)[: self.settings.max_keywords]
