"""Texts of any size in shapes that have made summarizers slow or greedy. The scaling benchmark uses them too."""

import random
from itertools import islice, product


def _repeat(piece):
    return lambda size: (piece * (size // len(piece) + 1))[:size]


def _words(letters, length):
    return map("".join, product(letters, repeat=length))


def _distinct(size):
    return " ".join(islice(_words("bdfgklmnprstaeiou", 7), size // 8))


def _distinct_sentences(size):
    return "".join(f"{word.title()}. " for word in islice(_words("bdfgklmnprstaeiou", 6), size // 8))


def _few_words(size):
    choices = random.Random(0).choices
    return " ".join(choices(["river", "town", "flood", "wall", "rain", "Stone."], k=size // 6))


def _one_shared_word(size):
    return "".join(f"River {word} flood. " for word in islice(_words("bdfgklmnprstaeiou", 6), size // 20))


SHAPES = {
    "no punctuation": _repeat("the river flooded the town and rain kept feeding it "),
    "only punctuation": _repeat("?!.,;: … "),
    "only full stops": _repeat("."),
    "only line breaks": _repeat("\n"),
    "one huge word": _repeat("ئا"),
    "one hyphenated word": _repeat("ab-"),
    "one word repeated": _repeat("river "),
    "all words distinct": _distinct,
    "few words shuffled": _few_words,
    "one word in every sentence": _one_shared_word,
    "tiny equal sentences": _repeat("Go. "),
    "tiny distinct sentences": _distinct_sentences,
    "tiny lines": _repeat("ab\n"),
    "endless quotes": _repeat('«"ئۆرۈك. '),
    "endless brackets": _repeat("([{Rain. "),
    "only closers": _repeat('.")» '),
    "initials": _repeat("A. "),
    "dotted run": _repeat("a.b"),
    "addresses": _repeat("a@b://"),
    "combining marks": _repeat("\u0301"),
    "invisible characters": _repeat("\u200f\u200c"),
    "unspaced script": _repeat("河水淹没了城镇"),
    "astral letters": _repeat("𝐚𝐛𝐜 "),
}
