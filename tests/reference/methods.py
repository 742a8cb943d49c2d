"""Whole methods. Each has `scores`, one a sentence, and `choose`, which adds to a selection from some candidates."""

import math
import re

from . import graph
from .phrases import Phrases
from .selection import Selection, overlap, query_tiers
from .text import ADJECTIVE, VERB, term_idf, word_classes
from .ties import ranked, reaches

STATEMENT_MARKS, QUESTION_MARKS = set(".!…。！"), set("?؟？")


def similarities(sentences, settings):
    """The cosines of count x idf x word-class vectors."""
    classes = word_classes(sentences)
    weights = {
        term: weight * (settings.verb_weight if classes[term] in (VERB, ADJECTIVE) else 1)
        for term, weight in sorted(term_idf(sentences, settings.corpus).items())
    }
    contents = [sentence.content for sentence in sentences]
    return graph.cosine_matrix([[content.count(term) * weights[term] for term in weights] for content in contents])


def centrality(similarity, settings):
    return graph.lexrank(similarity, settings.damping, settings.tolerance, settings.lexrank_rounds)


def feature_score(sentences, index, title, settings):
    """Yan's five features: position, length, title words, cue words and structure."""
    sentence = sentences[index]
    mean_words = sum(len(other.words) for other in sentences) / len(sentences)
    position = 1 / math.sqrt(1 + sentence.place)
    length = min(1, len(sentence.words) / mean_words) if mean_words else 0
    in_title = overlap(set(title), set(sentence.content))
    cue = any(word.cue for word in sentence.words)
    ending = set(re.search(r"\W*\Z", sentence.text).group())
    structure = 1 if ending & STATEMENT_MARKS and not ending & QUESTION_MARKS else settings.fragment_weight
    return structure * ((position + length) / 2 + settings.title_weight * in_title + settings.cue_weight * cue)


def near_equal_parts(total, parts):
    return [range(part * total // parts, (part + 1) * total // parts) for part in range(parts)]


class Lead:
    def __init__(self, sentences, title, settings):
        self.scores = [1 / (1 + sentence.place) for sentence in sentences]

    def choose(self, candidates, selection):
        for index in ranked(candidates, self.scores.__getitem__):
            selection.take(index)


class LexRank(Lead):
    def __init__(self, sentences, title, settings):
        self.scores = centrality(similarities(sentences, settings), settings)


class Semantic:
    """Tohti, Yilahun and Hamdulla, eq. 6-8."""

    def __init__(self, sentences, title, settings):
        phrases = Phrases(sentences, settings)
        holders = {keyword: phrases.sentences_with(keyword) for keyword in phrases.keywords()}
        weights = {keyword: phrases.weight(keyword) for keyword in holders}
        self.keywords = [{keyword for keyword in holders if i in holders[keyword]} for i in range(len(sentences))]
        self.scores = [math.fsum(map(weights.get, held)) for held in self.keywords]
        self.max_overlap = settings.max_overlap

    def including_degree(self, index, selection):
        covered = set().union(*(self.keywords[chosen] for chosen in selection.chosen))
        return overlap(self.keywords[index], covered) if self.keywords[index] else 1

    def choose(self, candidates, selection):
        order = ranked(candidates, self.scores.__getitem__)
        for index in order:
            if not reaches(self.including_degree(index, selection), self.max_overlap):
                selection.take(index)
        for index in order:
            if not selection.nearly_repeats(index):
                selection.take(index)


class Subtheme:
    """Yan, eq. 1-4."""

    def __init__(self, sentences, title, settings):
        self.similarity = similarities(sentences, settings)
        self.scores = [0.0] * len(sentences)
        themes = list(self.find_themes(len(sentences), settings))
        for members in themes:
            ranks = centrality(graph.submatrix(self.similarity, members), settings)
            for index, rank in zip(members, ranks, strict=True):
                features = feature_score(sentences, index, title, settings)
                share = settings.lexrank_share
                self.scores[index] = share * rank / max(ranks) + (1 - share) * features
        self.themes = ranked(themes, self.theme_score)
        self.weights = list(self.scores)

    def find_themes(self, total, settings):
        """Block by block. A given number of sub-themes is shared out among the blocks, at least one to each."""
        blocks = math.ceil(total / settings.block_sentences)
        shares = near_equal_parts(min(settings.themes or 0, total), blocks)
        for block, share in zip(near_equal_parts(total, blocks), shares, strict=True):
            count = max(1, len(share)) if settings.themes else None
            labels = graph.subthemes(graph.submatrix(self.similarity, block), count, settings.theme_rounds)
            yield from ([block[vertex] for vertex in cluster] for cluster in graph.clusters(labels))

    def theme_score(self, members):
        return sum(self.scores[index] for index in members)

    def choose(self, candidates, selection):
        turns = self.themes
        while turns:
            turns = [members for members in turns if self.take_turn(members, candidates, selection)]

    def take_turn(self, members, candidates, selection):
        for index in ranked([index for index in members if index in candidates], self.weights.__getitem__):
            if selection.take(index):
                for other in members:
                    self.weights[other] *= graph.novelty(self.similarity[index][other])
                return True
        return False


METHODS = {"lead": Lead, "lexrank": LexRank, "semantic": Semantic, "subtheme": Subtheme}


def summarize(sentences, method, settings, budget, title=(), relevance=(), together=False):
    """The index and the score of each chosen sentence. `title` is a set of terms, and `relevance` is by sentence."""
    scorer = METHODS[method](sentences, title, settings)
    selection = Selection(sentences, budget, settings.near_duplicate, together)
    for candidates in query_tiers(len(sentences), relevance):
        scorer.choose(candidates, selection)
    return {index: scorer.scores[index] for index in selection.finish()}
