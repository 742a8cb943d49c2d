"""Whole methods against the reference, over thresholds, budgets, titles and queries."""

from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import methods
from reference.phrases import Phrases
from reference.text import ADJECTIVE, FUNCTION, NOUN, VERB, Settings
from xulase import Corpus, Document, Summarizer

from .bridge import analysed, content_terms
from .inputs import VOCABULARIES, budgets, longer_texts, sentence_lists, thresholds, word_lists
from .queries import core_relevance

every_language = pytest.mark.parametrize("language", VOCABULARIES)
every_method = pytest.mark.parametrize("method", methods.METHODS)


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-12)


def scores(summary):
    return {sentence.index: sentence.score for sentence in summary.sentences}


def test_the_defaults_are_the_documented_ones():
    assert asdict(Settings()).items() <= (asdict(Summarizer()) | {"corpus": None}).items()


@every_language
@given(data=st.data(), thresholds=thresholds, top=st.integers(1, 40))
def test_keyphrase_weights(language, data, thresholds, top):
    document = Document.from_sentences(data.draw(sentence_lists(language)))
    summarizer = Summarizer(method="semantic", language=language, **thresholds)
    phrases = Phrases(analysed(summarizer, [document]), Settings(**thresholds))
    expected = phrases.keyphrases()[:top]

    found = summarizer.keyphrases(document, top)
    assert [list(phrase.spans) for phrase in found] == [phrases.spans(string) for string in expected]
    assert [phrase.score for phrase in found] == close([phrases.weight(string) for string in expected])


@every_language
@given(data=st.data(), thresholds=thresholds)
def test_themes(language, data, thresholds):
    title = data.draw(st.none() | word_lists(language))
    document = Document.from_sentences(data.draw(sentence_lists(language)), title)
    summarizer = Summarizer(method="subtheme", language=language, **thresholds)
    sentences = analysed(summarizer, [document])
    expected = methods.Subtheme(sentences, content_terms(summarizer, title), Settings(**thresholds))

    found = summarizer.summarize(document).themes
    assert [list(theme.sentences) for theme in found] == expected.themes
    assert [theme.score for theme in found] == close([expected.theme_score(theme) for theme in expected.themes])


@every_method
@every_language
@given(data=st.data(), thresholds=thresholds, budget=budgets)
def test_summary(method, language, data, thresholds, budget):
    title, query = (data.draw(st.none() | word_lists(language)) for _ in range(2))
    document = Document.from_sentences(data.draw(sentence_lists(language)))
    summarizer = Summarizer(method=method, language=language, **thresholds)
    sentences = analysed(summarizer, [document])
    probes = content_terms(summarizer, title), core_relevance(summarizer.engine, [document], query)

    expected = methods.summarize(sentences, method, Settings(**thresholds), budget, *probes)
    assert scores(summarizer.summarize(document, title=title, query=query, **budget)) == close(expected)


@every_method
@given(data=st.data(), thresholds=thresholds, budget=budgets)
def test_summary_of_several_texts(method, data, thresholds, budget):
    documents = data.draw(st.lists(sentence_lists("en", most=8).map(Document.from_sentences), min_size=2, max_size=4))
    query = data.draw(st.none() | word_lists("en"))
    summarizer = Summarizer(method=method, language="en", **thresholds)
    sentences, relevance = analysed(summarizer, documents), core_relevance(summarizer.engine, documents, query)

    expected = methods.summarize(sentences, method, Settings(**thresholds), budget, relevance=relevance, together=True)
    assert scores(summarizer.summarize_together(documents, query=query, **budget)) == close(expected)


@pytest.mark.parametrize("method", ["lexrank", "semantic", "subtheme"])
@given(data=st.data(), thresholds=thresholds, budget=budgets)
def test_summary_with_a_corpus(method, data, thresholds, budget):
    """The corpus lends only its idf here: it has no phrases, and it counts strings of up to three words exactly."""
    document, *others = data.draw(
        st.lists(sentence_lists("ug", 10).map(Document.from_sentences), min_size=1, max_size=5)
    )
    corpus = Corpus.build(others, language="ug", threads=1, min_count=1, min_entropy=1000)
    query, thresholds = data.draw(st.none() | word_lists("ug")), thresholds | {"max_phrase_words": 3}
    summarizer = Summarizer(method=method, language="ug", **thresholds)
    sentences = analysed(summarizer, [document])
    relevance = core_relevance(summarizer.engine.with_corpus(corpus.core), [document], query)
    with_corpus = Settings(**thresholds, corpus=[analysed(summarizer, [other]) for other in others])

    expected = methods.summarize(sentences, method, with_corpus, budget, relevance=relevance)
    assert scores(summarizer.summarize(document, query=query, corpus=corpus, **budget)) == close(expected)


@every_method
@settings(max_examples=settings().max_examples // 20)
@given(text=longer_texts(), budget=budgets)
def test_summary_of_a_longer_text(method, text, budget):
    """Default thresholds, a wider vocabulary and the core's own sentence splitting."""
    summarizer = Summarizer(method=method, language="und")

    expected = methods.summarize(analysed(summarizer, [text]), method, Settings(), budget)
    assert scores(summarizer.summarize(text, **budget)) == close(expected)


def test_the_vocabularies_hold_every_kind_of_word():
    """Or a change in a language could quietly take a rule out of these comparisons."""
    [sentence] = analysed(Summarizer(language="ug"), [Document.from_sentences([VOCABULARIES["ug"]])])
    assert {word.word_class for word in sentence.words} == {NOUN, VERB, ADJECTIVE, FUNCTION}
    assert any(word.cue for word in sentence.words)
    predicates = {word.term for word in sentence.words if word.predicate}
    assert any(word.term in predicates and not word.predicate for word in sentence.words)
