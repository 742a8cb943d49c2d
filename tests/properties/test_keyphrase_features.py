"""The core's keyphrase candidates and features against the reference. The word lists are model-written."""

from array import array

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import xulase
from reference.keyphrase_features import Candidates
from reference.keyphrase_words import Token
from xulase import _core

PREDICATE, CASE, POSSESSIVE, LINK = (1 << bit for bit in (5, 6, 7, 14))
VOCABULARIES = {
    "en": "river rivers Bank NATO town's large raised protect controls flooding quickly of the is 12",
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


@given(cases())
@example(("en", "large river Bank NATO town's rivers of NATO 12 raised 12 controls, " * 9, "river", 8))
@example(("fr", "Claire ont publié signal de la ONU d'eau, l'ONU traitement 12 signaux! " * 2, None, 8))
def test_candidates_and_their_features(case):
    language, text, title, longest = case
    engine = xulase.Summarizer(language=language, max_phrase_words=longest).engine
    source = xulase.Document(text, title)
    tokens = tokens_of(engine, source)
    title_terms = {token.term for token in tokens_of(engine, xulase.Document(title or "")) if token.content}
    title_terms &= {token.term for token in tokens}
    reference = Candidates(tokens, language, title_terms, bool(title_terms), longest)

    _, spans, rows = _core.phrase_rows(engine, [source], False)
    values = iter(array("f", rows))
    found = {}
    for _, start, end in spans:
        terms = tuple(word.term for word in reference.words if start <= tokens[word.at].span[0] < end)
        found[terms] = {name: next(values) for name in _core.PHRASE_FEATURES}

    assert sorted(found) == sorted(reference.listable())
    for terms, features in found.items():
        expected = {name: float(value) for name, value in reference.features(terms).items()}
        assert features == pytest.approx(expected | {"quick_score": 0}, abs=1e-4)
