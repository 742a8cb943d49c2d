"""The features and scores that `auto` gives the sentences of one text, as docs/ranking.md states them."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from .text import FUNCTION, idf

SERIOUS = 2


@dataclass(frozen=True)
class Look:
    """What a sentence's marks and words show, apart from its terms."""

    opens_paragraph: bool
    final_mark: bool
    question: bool
    quoted_ends: int
    numbers: int
    address: bool
    first_person: bool
    dangles: bool
    rarities: tuple[int, ...]
    """By word."""
    heading: bool = False
    item: bool = False
    names: int = 0
    pronouns: int = 0


def clamp(value, least, most):
    return min(max(value, least), most)


def flaws(sentence, look):
    words = len(sentence.words)
    unfinished = 0 if look.final_mark else min(4, 0.3 * max(23 - words, 1))
    return unfinished + max(5 - words, 0) + 0.3 * look.question + 0.4 * look.quoted_ends + 2 * look.address


def specificities(sentences, looks, corpus=None):
    """By content term."""
    rarities = {}
    for sentence, look in zip(sentences, looks, strict=True):
        for term, rarity in zip(sentence.terms, look.rarities, strict=True):
            rarities.setdefault(term, rarity)

    def specificity(term):
        in_language = clamp((rarities[term] - 56) / 64, 0.2, 1.25) if rarities[term] else 0.8
        if corpus is None:
            return in_language
        share = 0.5 * len(corpus) / (len(corpus) + 50)
        return (1 - share) * in_language + share * clamp(idf((term,), sentences, corpus) / 4, 0.2, 1.25)

    return {term: specificity(term) for sentence in sentences for term in sentence.content}


def topic_weights(sentences, looks, corpus=None):
    content = [term for sentence in sentences for term in sentence.content]
    return {term: it * math.log(content.count(term)) for term, it in specificities(sentences, looks, corpus).items()}


def opening(sentences, looks):
    front = range(min(len(sentences), 12))
    return next((at for at in front if flaws(sentences[at], looks[at]) < SERIOUS and not looks[at].heading), 0)


def term_signals(sentences, looks, corpus):
    """What each content term adds to a sentence that holds it."""
    terms = [term for sentence in sentences for term in sentence.terms]
    content = [term for sentence in sentences for term in sentence.content]
    places = [sum(len(it.words) for it in sentences[:number]) / max(len(terms), 1) for number in range(len(sentences))]
    headed = {term for it, look in zip(sentences, looks, strict=True) if look.heading for term in it.content}
    signals = {}
    for term, specificity in specificities(sentences, looks, corpus).items():
        holding = [place for place, sentence in zip(places, sentences, strict=True) if term in sentence.content]
        first, frequency = terms.index(term), math.log(content.count(term))
        topic, norm = specificity * frequency, math.log(1 + len(sentences) / len(holding)) ** 2
        signals[term] = {
            "topic": topic,
            "early": topic * (1 - first / len(terms)) ** 4,
            "lead": specificity * (0.5 + frequency) * 40 / (40 + first),
            "spread": specificity * max(holding[-1] - first / len(terms), 0),
            "norm": norm,
            "links": norm * (len(holding) - 1),
            "single": len(holding) == 1,
            "place": topic * fmean(holding),
            "headed": topic * (term in headed),
            "specificity": specificity,
        }
    return signals


def pairs(sentence):
    return [
        (first.term, second.term)
        for first, second in pairwise(sentence.words)
        if not second.after_mark and {first.word_class, second.word_class} != {FUNCTION}
    ]


def relative(values):
    return [value / max(*values, 1e-6) for value in values]


def ratios(values, totals, smoothing=0):
    return [value / max(total + smoothing, 1) for value, total in zip(values, totals, strict=True)]


def content_features(sentences, looks, corpus):
    """By name, a value for each sentence."""
    signals = term_signals(sentences, looks, corpus)
    sizes, bags = [len(it.words) for it in sentences], [set(it.content) for it in sentences]
    distinct = list(map(len, bags))
    new = [bag - {term for it in sentences[:number] for term in it.terms} for number, bag in enumerate(bags)]
    counts = Counter(term for it in sentences for term in it.terms)
    pair_counts = Counter(pair for it in sentences for pair in pairs(it))

    def sums(name, among=bags):
        return [sum(signals[term][name] for term in bag) for bag in among]

    def against_mean(values):
        return [value / max(fmean(values), 0.01) for value in values]

    return {
        **{name: relative(sums(name)) for name in ("topic", "early", "spread")},
        **{f"{name}_density": relative(ratios(sums(name), distinct, 4)) for name in ("topic", "early", "lead")},
        "degree": relative([it / math.sqrt(norm + 1) for it, norm in zip(sums("links"), sums("norm"), strict=True)]),
        "new_topic": relative(ratios(sums("topic", new), distinct, 4)),
        "new_share": ratios(map(len, new), distinct),
        "content_share": ratios(distinct, sizes),
        "relative_content": against_mean(ratios(distinct, sizes)),
        "specificity": against_mean(ratios(sums("specificity"), distinct)),
        "single_share": ratios(sums("single"), distinct),
        "heading_share": [it / (topic + 0.5) for it, topic in zip(sums("headed"), sums("topic"), strict=True)],
        "word_frequency": relative(ratios([sum(math.log(counts[t]) for t in it.terms) for it in sentences], sizes, 4)),
        "pair_share": ratios([sum(pair_counts[pair] > 1 for pair in pairs(it)) for it in sentences], sizes),
        "pair_weight": relative([sum(math.log(pair_counts[pair]) for pair in pairs(it)) for it in sentences]),
    }


def features(sentences, looks, corpus=None):
    """By sentence, its features by name."""
    content, signals = content_features(sentences, looks, corpus), term_signals(sentences, looks, corpus)
    sizes, first = [len(sentence.words) for sentence in sentences], opening(sentences, looks)
    total = max(sum(sizes), 1)
    mean_words = total / len(sentences)
    paragraphs = [0, *(number for number, look in enumerate(looks) if look.opens_paragraph), len(sentences)]
    headings = [number for number, look in enumerate(looks) if look.heading]
    of_text = {
        "document_words": total,
        "mean_words": mean_words,
        "text_first_person": fmean(look.first_person for look in looks),
        "text_questions": fmean(look.question for look in looks),
        "text_quotes": fmean(look.quoted_ends > 0 for look in looks),
        "text_numbers": fmean(ratios([look.numbers for look in looks], sizes)),
        "text_singles": fmean(content["single_share"]),
        "opening_topic": content["topic"][first],
        "opening_degree": content["degree"][first],
        "opening_words": sizes[first] / mean_words,
    }

    def row(number):
        sentence, look, words = sentences[number], looks[number], sizes[number]
        words_before, earlier_densities = sum(sizes[first:number]), content["topic_density"][first:number]
        start, end = max(at for at in paragraphs if at <= number), min(at for at in paragraphs if at > number)
        topic, place = (sum(signals[term][name] for term in set(sentence.content)) for name in ("topic", "place"))
        return {
            **of_text,
            **{name: values[number] for name, values in content.items()},
            "sentences_before": max(number - first, 0),
            "sentences_after": len(sentences) - 1 - number,
            "words_before": words_before,
            "share_before": words_before / total,
            "short_opening": min(400 / total, 1) ** 2 * (number == first),
            "place_in_paragraph": number - start,
            "paragraph_sentences": end - start,
            "paragraph_share": sum(sizes[start:end]) / total,
            "place_in_section": max(number - max([first, *(at for at in headings if at <= number)]), 0),
            "sections_after": sum(at > number for at in headings),
            "item": int(look.item),
            "words": words,
            "relative_words": words / mean_words,
            "mark_share": max(sum(word.after_mark for word in sentence.words) - 1, 0) / max(words, 1),
            "number_share": look.numbers / max(words, 1),
            "name_share": look.names / max(words, 1),
            "pronoun_share": look.pronouns / max(words, 1),
            "cue": int(any(word.cue for word in sentence.words)),
            "first_person": int(look.first_person),
            "flaws": flaws(sentence, look),
            "previous_topic_density": earlier_densities[-1] if earlier_densities else 0,
            "topic_record": content["topic_density"][number] / max([0.05, *earlier_densities]),
            "forward": (place - words_before / total * topic) / (topic + 0.5),
        }

    return [row(number) for number in range(len(sentences))]


def word_score(sentence, weights, edge_keys):
    """`edge_keys` are those of its first word as an opening and of its last word's form."""
    inside = sum(weights.get(term >> 32, 0) for term in sentence.terms)
    return inside / math.sqrt(len(sentence.words) + 4) + 0.3 * sum(weights.get(key, 0) for key in edge_keys)
