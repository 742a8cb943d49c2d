"""The features and scores that `auto` gives the sentences of one text, as docs/ranking.md states them."""

import math
from dataclasses import dataclass
from statistics import fmean

from .text import idf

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
    sound = (number for number, pair in enumerate(zip(sentences[:12], looks, strict=False)) if flaws(*pair) < SERIOUS)
    return next(sound, 0)


def term_signals(sentences, looks, corpus):
    """What each content term adds to a sentence that holds it."""
    terms = [term for sentence in sentences for term in sentence.terms]
    content = [term for sentence in sentences for term in sentence.content]
    places = [sum(len(it.words) for it in sentences[:number]) / max(len(terms), 1) for number in range(len(sentences))]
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
        }
    return signals


def features(sentences, looks, corpus=None):
    """By sentence, its features by name."""
    signals, first = term_signals(sentences, looks, corpus), opening(sentences, looks)
    sizes = [len(sentence.words) for sentence in sentences]
    total = max(sum(sizes), 1)
    distinct = [len(set(sentence.content)) for sentence in sentences]

    def sums(name):
        return [sum(signals[term][name] for term in set(sentence.content)) for sentence in sentences]

    def densities(name):
        return [value / (terms + 4) for value, terms in zip(sums(name), distinct, strict=True)]

    def relative(values):
        return [value / max(*values, 1e-6) for value in values]

    degrees = [links / math.sqrt(norm + 1) for links, norm in zip(sums("links"), sums("norm"), strict=True)]
    topical = {name: relative(sums(name)) for name in ("topic", "early", "spread")} | {"degree": relative(degrees)}
    topical |= {f"{name}_density": relative(densities(name)) for name in ("topic", "early", "lead")}
    topic, place, single = sums("topic"), sums("place"), sums("single")
    paragraphs = [number for number, look in enumerate(looks) if look.opens_paragraph]
    headings = [number for number in paragraphs if not looks[number].final_mark and sizes[number] < 10]

    def row(number):
        sentence, look, words = sentences[number], looks[number], sizes[number]
        words_before, earlier_densities = sum(sizes[first:number]), topical["topic_density"][first:number]
        return {name: values[number] for name, values in topical.items()} | {
            "sentences_before": max(number - first, 0),
            "sentences_after": len(sentences) - 1 - number,
            "words_before": words_before,
            "share_before": words_before / total,
            "place_in_paragraph": number - max([0, *(start for start in paragraphs if start <= number)]),
            "place_in_section": max(number - max([first, *(start for start in headings if start <= number)]), 0),
            "document_words": total,
            "mean_words": total / len(sentences),
            "words": words,
            "relative_words": words / (total / len(sentences)),
            "content_share": distinct[number] / max(words, 1),
            "mark_share": max(sum(word.after_mark for word in sentence.words) - 1, 0) / max(words, 1),
            "number_share": look.numbers / max(words, 1),
            "single_share": single[number] / max(distinct[number], 1),
            "cue": int(any(word.cue for word in sentence.words)),
            "first_person": int(look.first_person),
            "flaws": flaws(sentence, look),
            "previous_topic_density": earlier_densities[-1] if earlier_densities else 0,
            "topic_record": topical["topic_density"][number] / max([0.05, *earlier_densities]),
            "forward": (place[number] - words_before / total * topic[number]) / (topic[number] + 0.5),
        }

    return [row(number) for number in range(len(sentences))]


def short_text_bonuses(sentences, looks, corpus=None):
    """What is added to the trees' scores."""
    rows, first = features(sentences, looks, corpus), opening(sentences, looks)
    return [
        0.8 * min(400 / row["document_words"], 1) ** 2 * (number == first)
        + 0.9 * min(150 / row["document_words"], 1) ** 2 * row["topic_density"]
        for number, row in enumerate(rows)
    ]
