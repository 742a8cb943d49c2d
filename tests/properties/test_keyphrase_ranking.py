"""The core's keyphrase candidates, features and list against the reference. The word lists are model-written."""

import random
from array import array

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import xulase
from reference.keyphrase_features import Candidates
from reference.keyphrase_list import given_title_credit, listed
from reference.keyphrase_words import Token
from xulase import _core

PREDICATE, CASE, POSSESSIVE, LINK = (1 << bit for bit in (5, 6, 7, 14))
VOCABULARIES = {
    "en": "river rivers Bank Zorb NATO town's large raised protect controls flooding quickly of the is 12",
    "fr": "signal signaux Claire ONU l'eau d'eau l'ONU traitement publié de la du ont et 12",
    "tr": "köy köyde üzümü Ankara Ankara'da geldi büyük ve 12",
    "ug": "دەريا دەريانىڭ شەھىرى چوڭ كەلگەن كەلدى قۇتقۇزۇش مەكتەپ مەكتىپى Linux ۋە بۇ 12",
}


@st.composite
def cases(draw):
    """Texts are made of a few runs, so that long phrases repeat."""
    language = draw(st.sampled_from(list(VOCABULARIES)))
    run = st.lists(st.sampled_from(VOCABULARIES[language].split()), min_size=1, max_size=6).map(" ".join)
    runs = draw(st.lists(run, min_size=1, max_size=6))
    pieces = st.lists(st.tuples(st.sampled_from(runs), st.sampled_from([" ", ", ", "! "])).map("".join), min_size=3)
    return language, "".join(draw(pieces)), draw(st.none() | run), draw(st.sampled_from([8, 2, 5]))


def tokens_of(engine, source):
    tokens, latest = [], None
    for found, facts in zip(engine.tokens([source]), _core.word_facts(engine, [source]), strict=True):
        (term, sentence, start, end, word_class, traits, after_mark), (rarity, suffixes, elided) = found, facts
        flags = (bool(traits & flag) for flag in (PREDICATE, CASE, POSSESSIVE, LINK))
        place = (source.text[start:end], (start + elided, end), sentence != latest, after_mark)
        levels = (traits >> 10 & 3, traits >> 12 & 3)
        tokens.append(Token(term, *place, word_class, *flags, levels, rarity, suffixes, elided > 0))
        latest = sentence
    return tokens


class Both:
    """A text as the reference and the core see it."""

    def __init__(self, language, text, title, longest):
        self.engine = xulase.Summarizer(language=language, max_phrase_words=longest).engine
        self.source = xulase.Document(text, title)
        tokens = tokens_of(self.engine, self.source)
        title_terms = {token.term for token in tokens_of(self.engine, xulase.Document(title or "")) if token.content}
        title_terms &= {token.term for token in tokens}
        self.reference = Candidates(tokens, language, title_terms, bool(title_terms), longest)
        _, spans, self.rows = _core.phrase_rows(self.engine, [self.source], False)
        self.candidates = list(map(self.terms, spans))

    def terms(self, span):
        tokens = self.reference.tokens
        return tuple(word.term for word in self.reference.words if span[1] <= tokens[word.at].span[0] < span[2])


@given(cases())
@example(("en", "large river Bank NATO town's rivers of NATO 12 raised 12 controls, " * 9, "river", 8))
@example(("fr", "Claire ont publié signal de la ONU d'eau, l'ONU traitement 12 signaux! " * 2, None, 8))
def test_candidates_and_their_features(case):
    both = Both(*case)
    assert sorted(both.candidates) == sorted(both.reference.listable())
    values = iter(array("f", both.rows))
    for terms in both.candidates:
        expected = {name: float(value) for name, value in both.reference.features(terms).items()}
        found = {name: next(values) for name in _core.PHRASE_FEATURES}
        assert found == pytest.approx(expected | {"quick_score": 0}, abs=1e-4)


def arbitrary_ranker(seed, **numbers):
    """Gives each pair of first position and size its own odds."""
    generator, column = random.Random(seed), _core.PHRASE_FEATURES.index
    splits = [("words", size) for size in range(1, 8)] + [("position", step / 16) for step in range(32, 112)]
    trees = [(column(name), threshold, 0.0, generator.gauss(0, 0.4)) for name, threshold in splits]
    linear = {"quick": {}, "quick_per_length": {}}
    return _core.Ranker(_core.PHRASE_FEATURES, trees, numbers | {"shortlist": 10**6}, linear)


@given(cases(), st.integers(0, 99), st.integers(1, 20), st.sampled_from([0, 0.6]), st.sampled_from([2, 3]))
@example(
    ("en", "the Bank Zorb, Zorb, river, Zorb of NATO, large river, large, controls, flooding", None, 8), 0, 9, 0.6, 2
)
def test_the_list(case, seed, top, crowding, completing_count):
    both = Both(*case)
    ranker = arbitrary_ranker(seed, crowding=crowding, completing_count=completing_count)
    odds = dict(zip(both.candidates, array("f", ranker.scores(both.rows)), strict=True))
    odds = {terms: own + given_title_credit(both.reference, terms) for terms, own in odds.items()}
    found = _core.phrase_trial(both.engine, [both.source], False, ranker, top)
    assert list(map(both.terms, found)) == listed(both.reference, odds, top, crowding, completing_count)
