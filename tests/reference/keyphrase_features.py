"""The candidates for keyphrases and their features, as docs/keyphrase-ranking.md states them."""

import math
from collections import Counter, defaultdict
from statistics import fmean

from .keyphrase_words import Reader


def log(value):
    mantissa, exponent = math.frexp(value)
    return exponent - 2 + 2 * mantissa


def is_latin(token):
    return token.text[0].isalpha() and token.text[0] < "ʰ"


class Candidates:
    def __init__(self, title, body, headings, language, longest):
        """Each of the first three is a list of tokens; `headings` are those after the first."""
        self.tokens, self.language = [*title, *body], language
        self.reader = Reader(self.tokens, language)
        self.words = self.reader.words()
        self.title_terms, self.heading_terms = ({token.term for token in part} for part in (title, headings))
        self.title_words = sum(word.at < len(title) for word in self.words)
        self.text = sorted((token for token in (*self.tokens, *headings) if token.in_text), key=lambda it: it.span)
        self.term_counts = Counter(token.term for token in self.text if token.content)
        self.longest_once = 3 if language == "ug" else 4
        self.starts = defaultdict(list)
        for size in range(1, longest + 1):
            for start in range(len(self.words) - size + 1):
                if self.is_run(start, size):
                    self.starts[self.terms(start, size)].append(start)

    def terms(self, start, size):
        return tuple(word.term for word in self.words[start : start + size])

    def is_run(self, start, size):
        terms = self.terms(start, size)
        if len(set(terms)) < size or not all(word.tight or word.loose for word in self.words[start + 1 : start + size]):
            return False
        return size <= self.longest_once or all(len(self.starts.get(part, ())) > 1 for part in (terms[1:], terms[:-1]))

    def last_occurrence(self, terms):
        return self.words[self.starts[terms][-1] :][: len(terms)]

    def members(self, terms):
        return [self.last_occurrence(terms[:size])[-1] for size in range(1, len(terms) + 1)]

    def listable(self):
        def may_occur_once(terms):
            words = self.members(terms)
            is_firm = all(word.name for word in words) or not any(word.loose for word in words[1:])
            return is_firm and len(terms) <= self.longest_once

        return [
            terms
            for terms, starts in self.starts.items()
            if self.tokens[self.words[starts[-1]].at].in_text
            and not self.words[starts[0]].number
            and (len(starts) > 1 or may_occur_once(terms))
        ]

    def opens(self, position):
        return position == len(self.words) or self.words[position].opens

    def rarity(self, word):
        return next(token.rarity for token in self.text if token.term == word.term)

    def frequency(self, word):
        return math.floor(16 * math.log(max(1, self.term_counts[word.term])))

    def features(self, terms):
        starts, size, words = self.starts[terms], len(terms), self.members(terms)
        lead, head = self.last_occurrence(terms)[0], words[-1]
        extensions = [len(own) for longer, own in self.starts.items() if terms in (longer[1:], longer[:-1])]
        count, total, rarity = log(len(starts)), len(self.words) + 1, fmean(map(self.rarity, words))
        places = [(self.words[start].at, self.words[start + size - 1].at) for start in starts[-8:]]
        settings = [self.setting(*place) for place in places if self.tokens[place[0]].in_text]
        written = "".join(token.text for token in self.tokens[lead.at : head.at + 1])
        parts = [len(self.starts[part]) for part in (terms[1:], terms[:-1])] if size > 1 else [len(starts)]
        is_latin_text = 4 * sum(is_latin(token) for token in self.text[:64]) > len(self.text[:64])
        has_latin = any(map(is_latin, self.tokens[lead.at : head.at + 1]))
        return {
            "count": count,
            "phrase_count": count * (size > 1),
            "position": log(4 + starts[0]),
            "free": log(1 + len(starts) - max(extensions, default=0)),
            "opening": fmean(self.opens(start) for start in starts),
            "closing": fmean(self.opens(start + size) for start in starts),
            "whole": fmean(self.opens(start) and self.opens(start + size) for start in starts),
            "verb": fmean(word.verb for word in words),
            "rarity": rarity,
            "title": fmean(term in self.title_terms for term in terms),
            "name": fmean(word.name for word in words),
            "frequency": fmean(map(self.frequency, words)),
            "single": size == 1,
            "long": max(0, size - 2),
            "head_modifier": max(head.verb, head.modifier),
            "seams": sum(word.opens and not word.loose for word in words[1:]),
            "length": log(total),
            "has_title": self.title_words > 0,
            "words": size,
            "relative_count": count - log(total) / 2,
            "top_share": count - log(max(self.term_counts.values())),
            "keyness": count - log(total) + rarity / 8,
            "relative_position": starts[0] / total,
            "spread": (starts[-1] - starts[0]) / total,
            "term_position": log(4 + min(self.starts[(term,)][0] for term in terms)),
            "loose": sum(word.loose for word in words[1:]) + head.number,
            "head_verb": head.verb,
            "lead_verb": lead.verb,
            "lead_modifier": lead.modifier,
            "head_rarity": self.rarity(head),
            "head_frequency": self.frequency(head),
            "top_rarity": max(map(self.rarity, words)),
            "top_frequency": max(map(self.frequency, words)),
            "lead_rarity": self.rarity(lead),
            "low_rarity": min(map(self.rarity, words)),
            "title_phrase": starts[0] < self.title_words,
            "first_whole": self.opens(starts[0]) and self.opens(starts[0] + size),
            "heading": fmean(term in self.heading_terms for term in terms),
            "cohesion": len(starts) / min(parts),
            "weak_cohesion": len(starts) / max(parts),
            "unspaced": self.language == "zh",
            "letters": len(written) * (self.language == "zh"),
            "digits": any(letter.isdigit() for letter in written),
            "foreign": has_latin and not is_latin_text and self.language not in ("en", "ug"),
        } | {name: fmean(setting[name] for setting in settings) for name in settings[0]}

    def is_acronym(self, token):
        return not self.reader.uyghur and any(letter.isupper() for letter in token.text[1:])

    def neighbour(self, token, step):
        """The token before or after, whatever stands between them."""
        place = self.text.index(token) + step
        return self.text[place] if 0 <= place < len(self.text) else None

    def setting(self, start, end):
        first, last = self.tokens[start], self.tokens[end]
        earlier, later = self.neighbour(first, -1), self.neighbour(last, 1)
        previous = None if first.after_mark or first.elided else self.tokens[start - 1]
        following = next((token for token in self.tokens[end + 1 : end + 2] if not token.after_mark), None)
        before = self.reader.own_levels(start - bool(previous)) if previous or first.elided else (0, 0)
        after = self.reader.own_levels(end + 1) if following else (0, 0)
        return {
            "after_mark": first.after_mark,
            "before_mark": not following,
            "after_word": bool(previous and previous.content),
            "before_word": bool(following and following.content and not following.elided),
            "after_number": bool(earlier and earlier.number and not first.elided),
            "previous_verb": before[0],
            "previous_modifier": before[1],
            "next_verb": after[0],
            "next_modifier": after[1],
            "acronym": self.is_acronym(first),
            "case": last.case,
            "possessive": last.possessive,
            "bare": last.suffixes == 0,
            "suffixes": min(8, last.suffixes),
            "lead_suffixes": min(8, first.suffixes),
            "before_acronym": bool(later and later.after_mark and self.is_acronym(later)),
        }
