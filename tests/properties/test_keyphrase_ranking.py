"""The core's keyphrase candidates, features and list against the reference. The word lists are model-written."""

import random
from array import array
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import xulase
from reference.keyphrase_features import Candidates
from reference.keyphrase_list import first_pass, listed
from reference.keyphrase_words import Token
from xulase import _core
from xulase.readers.builder import DocumentBuilder

PREDICATE, CASE, POSSESSIVE, LINK = (1 << bit for bit in (5, 6, 7, 14))
VOCABULARIES = {
    "en": "river rivers Bank Zorb NATO town's large raised protect controls flooding quickly of the is 12",
    "fr": "signal signaux Claire ONU l'eau d'eau l'ONU traitement publié de la du ont et 12",
    "ru": "река реки Амударья ООН горная горной является течёт разливается Linux и в 12",
    "zh": "地震 救援 村庄 的 和 GPS 12",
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
    title, heading = (draw(st.none() | st.sampled_from(runs)) for _ in range(2))
    return language, "".join(draw(pieces)), title, draw(st.booleans()), heading, draw(st.sampled_from([8, 2, 5]))


def tokens_of(engine, source):
    tokens, latest = [], None
    for found, facts in zip(engine.tokens([source]), _core.word_facts(engine, source), strict=True):
        (term, sentence, start, end, word_class, traits, after_mark), (rarity, suffixes, elided) = found, facts
        flags = (bool(traits & flag) for flag in (PREDICATE, CASE, POSSESSIVE, LINK))
        place = (source.text[start:end], (start + elided, end), sentence != latest, after_mark)
        levels = (traits >> 10 & 3, traits >> 12 & 3)
        tokens.append(Token(term, *place, word_class, *flags, levels, rarity, suffixes, elided > 0))
        latest = sentence
    return tokens


class Both:
    """A text as the reference and the core see it."""

    def __init__(self, language, text, title, is_apart, heading, longest):
        self.engine = xulase.Summarizer(language=language, max_phrase_words=longest).engine
        builder = DocumentBuilder()
        if title and not is_apart:
            builder.add("heading", title)
        # Too long for an opening paragraph to pass for a title.
        builder.add("paragraph", "7, " * 31 + text + f", {title or ''}, {VOCABULARIES[language].split()[0]}!")
        builder.add("heading", heading or "")
        builder.add("paragraph", VOCABULARIES[language].split()[0] + "!")
        self.source = builder.finish(title)
        tokens = tokens_of(self.engine, self.source)
        parts = [
            [token for token in tokens if block.start <= token.span[0] < block.end] for block in self.source.blocks
        ]
        headings = parts.pop(-2) if heading else []
        if title and is_apart:
            own_title = [replace(token, in_text=False) for token in tokens_of(self.engine, xulase.Document(title))]
        else:
            own_title = parts.pop(0) if title else []
        has_content = any(token.content for token in own_title)
        body = [token for part in parts for token in part]
        self.reference = Candidates(own_title if has_content or not is_apart else [], body, headings, language, longest)
        _, _, spans, self.rows, keys = _core.phrase_rows(self.engine, self.source, False)
        self.candidates = list(map(self.terms, spans))
        self.keys = [keys[at : at + _core.PHRASE_KEYS] for at in range(0, len(keys), _core.PHRASE_KEYS)]

    def terms(self, span):
        tokens = self.reference.tokens
        words = (word for word in self.reference.words if tokens[word.at].in_text)
        return tuple(word.term for word in words if span[0] <= tokens[word.at].span[0] < span[1])


@given(cases())
@example(("en", "large river Bank NATO town's rivers of NATO 12 raised 12 controls, " * 9, "river", True, "Bank", 8))
@example(("fr", "Claire ont publié signal de la ONU d'eau, l'ONU traitement 12 signaux! " * 2, None, False, None, 8))
def test_candidates_and_their_features(case):
    both = Both(*case)
    assert sorted(both.candidates) == sorted(both.reference.listable())
    values = iter(array("f", both.rows))
    for terms in both.candidates:
        expected = {name: float(value) for name, value in both.reference.features(terms).items()}
        found = {name: next(values) for name in _core.PHRASE_FEATURES}
        assert found == pytest.approx(expected, abs=1e-4)


@given(cases())
def test_candidates_share_a_key_where_they_share_the_phrase_its_first_word_or_its_last(case):
    both = Both(*case)
    parts = [(("whole", terms), ("lead", terms[0]), ("head", terms[-1])) for terms in both.candidates]
    pairs = {pair for own, keys in zip(parts, both.keys, strict=True) for pair in zip(own, keys, strict=True)}
    assert len(pairs) == len({part for part, _ in pairs}) == len({key for _, key in pairs})


def arbitrary_ranker(seed, keys, **numbers):
    """Gives each pair of first position and size its own odds, with a share from each part of a ranker."""
    generator, column = random.Random(seed), _core.PHRASE_FEATURES.index
    splits = [("words", size) for size in range(1, 8)] + [("position", step / 16) for step in range(32, 112)]
    trees = [(column(name), threshold, 0.0, generator.gauss(0, 0.4)) for name, threshold in splits]
    names = _core.PHRASE_FEATURES[: _core.FIRST_PASS_FEATURES]
    linear = {part: {name: generator.gauss(0, 0.01) for name in names} for part in ("quick", "quick_per_length")}
    words = {"words": {key: generator.gauss(0, 0.6) for own in keys for key in own}}
    return _core.Ranker(_core.PHRASE_FEATURES, trees, numbers | {"shortlist": 10**6}, linear, words)


@given(cases(), st.integers(0, 99), st.integers(1, 20), st.sampled_from([0.5, 2]), st.sampled_from([2, 3]))
@example(("en", "the Bank Zorb, Zorb, river, Zorb of NATO, large river, controls", None, False, None, 8), 0, 9, 0.6, 2)
def test_scores_and_the_list(case, seed, top, overlap, completing_count):
    both = Both(*case)
    ranker = arbitrary_ranker(seed, both.keys, overlap=overlap, completing_count=completing_count)
    linear, words, odds, weights = ranker.linear, ranker.words["words"], {}, {}
    for terms, keys, trees in zip(both.candidates, both.keys, array("f", ranker.scores(both.rows)), strict=True):
        weights[terms] = sum(words.get(key, 0) for key in keys)
        odds[terms] = first_pass(linear, both.reference.features(terms)) + trees + weights[terms]
    found = _core.phrase_trial(both.engine, both.source, False, ranker, top)
    expected = listed(both.reference, odds, weights, top, overlap, completing_count)
    assert [both.terms(phrase.spans[0]) for phrase in found] == expected
