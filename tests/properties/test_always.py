"""The rules that hold for any text, with every method."""

import json
import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from xulase._engine.config import KEYPHRASE_METHODS, METHODS

from .inputs import VOCABULARIES, budgets, thresholds

# What tokenisers and sentence splitters treat specially, so that it meets far more often than chance would have it.
PIECES = [
    *" ".join(VOCABULARIES.values()).split(),
    *" " * 20,
    *[". ", ". ", ". ", "? ", "\n", "\n\n", "\r\n", "...", "- ", "1. ", "# ", "Dr. ", "3.5", "a@b.org", "http://a.b/c"],
    *".!?؟،,;:«»\"'’()[]-–ـ…。、\t\x00\x0b\x1c\x1f\x85\xa0\xad\u2028\u3000\u200b\u200c\u200d\u200f\ufeff\u0301",
    *["\ud800", "\udfff", "😀", "👩‍👧", "ﻻ", "ﷺ", "ﬁ", "İ", "ß", "l'eau", "River", "RIVER", "река", "x" * 300],
]
UNSPACED = ["河水", "城市", "かわ", "แม่น้ำ"]

anything = st.text(st.characters(exclude_categories=()), max_size=30)
surrogates = st.text(st.characters(categories=["Cs"]), max_size=2)


def joined(pieces):
    return st.lists(pieces, max_size=12).map("".join)


def stretches(pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=25).map("".join)


texts = joined(stretches(PIECES + UNSPACED) | anything | surrogates)
languages = st.sampled_from(["auto", "auto", "ug", "en", "und", "zh", "tr", "ar", "fr", "th"])
every_method = pytest.mark.parametrize("method", METHODS)


def check_summary(summary, sources, splits, budget):
    """`splits` has the source and the span of every sentence of the input."""
    chosen = summary.sentences
    for sentence in chosen:
        assert sources[sentence.source][sentence.start : sentence.end] == sentence.text
        assert splits[sentence.index] == (sentence.source, (sentence.text, sentence.start, sentence.end))
        assert math.isfinite(sentence.score)
        assert sentence.index in summary.themes[sentence.theme].sentences
    assert all(before.index < after.index for before, after in pairwise(chosen))
    assert len({sentence.text for sentence in chosen}) == len(chosen)
    assert summary.text == "\n".join(sentence.text for sentence in chosen)
    assert sorted(index for theme in summary.themes for index in theme.sentences) == list(range(len(splits)))
    json.dumps(summary.to_dict(), allow_nan=False)

    if "words" in budget:
        assert len(summary.text.split()) <= budget["words"]
        # Scripts without spaces count more words than `split` does, but never more than their characters.
        assert chosen or not any(len(span.text) <= budget["words"] for _, span in splits)
    elif "chars" in budget:
        assert len(summary.text) <= budget["chars"]
        assert bool(chosen) == any(len(span.text) <= budget["chars"] for _, span in splits)
    else:
        share = max(1, math.floor(budget.get("ratio", 0.2) * len(splits) + 0.500001))
        assert bool(splits) <= len(chosen) <= budget.get("sentences", share if budget else min(share, 10))


@given(texts, languages, st.sampled_from([1, 3, 120]))
def test_sentences_hold_every_character_but_white_space(text, language, longest):
    spans = xulase.Summarizer(language=language, max_sentence_words=longest).split_sentences(text)
    assert all(span.text == text[span.start : span.end] == span.text.strip() != "" for span in spans)
    assert all(before.end <= after.start for before, after in pairwise(spans))
    assert "".join("".join(span.text for span in spans).split()) == "".join(text.split())


@given(st.lists(texts, max_size=5), languages)
def test_given_sentences_are_never_split_or_merged(sentences, language):
    spans = xulase.split_sentences(xulase.Document.from_sentences(sentences), language)
    assert [span.text for span in spans] == [sentence.strip() for sentence in sentences if sentence.strip()]


@every_method
@given(texts, languages, budgets, thresholds, st.none() | texts, st.none() | texts)
def test_any_text(method, text, language, budget, thresholds, title, query):
    def summarize():
        summarizer = xulase.Summarizer(method=method, language=language, **thresholds)
        return summarizer.summarize(text, title=title, query=query, **budget)

    summary = summarize()
    check_summary(summary, [text], [(0, span) for span in xulase.split_sentences(text, language)], budget)
    assert summarize().to_dict() == summary.to_dict(), "a second run, with warm caches, differs"


@every_method
@given(st.lists(texts, max_size=4), languages, budgets, st.none() | texts)
def test_any_texts_together(method, sources, language, budget, query):
    sources += sources[:1]
    summary = xulase.summarize_together(sources, method=method, language=language, query=query, **budget)
    splits = [(source, span) for source, text in enumerate(sources) for span in xulase.split_sentences(text, language)]
    check_summary(summary, sources, splits, budget)


@every_method
@given(joined(stretches(PIECES)), st.integers(1, 12))
def test_a_word_budget_counts_as_split_does(method, text, words):
    fitting = [span for span in xulase.split_sentences(text) if len(span.text.split()) <= words]
    assert bool(xulase.summarize(text, words=words, method=method).sentences) == bool(fitting)


@every_method
@given(st.lists(texts, max_size=5), budgets, st.integers(1, 3))
def test_threads_change_nothing(method, sources, budget, threads):
    expected = [xulase.summarize(text, method=method, **budget) for text in sources]
    assert list(xulase.summarize_many(sources, method=method, threads=threads, **budget)) == expected


def is_written_as(entry, written):
    """The same words, but that the last may lack a Uyghur suffix, or a Turkish one after an apostrophe."""
    if written.split() == entry.split() or written.startswith((entry + "'", entry + "’")):
        return True
    (*start, head), (*own_start, own_head) = (xulase.uyghur.normalize(it).split() for it in (entry, written))
    is_cut = len(head) <= len(own_head) and xulase.uyghur.stem(own_head) != own_head
    return start == own_start and (head == own_head or is_cut)


@pytest.mark.parametrize("method", KEYPHRASE_METHODS)
@given(texts, languages, st.integers(1, 20))
def test_keyphrases_of_any_text(method, text, language, top):
    phrases = xulase.keyphrases(text, top, method=method, language=language)
    sentences = xulase.split_sentences(text, language)
    assert len({phrase.spans for phrase in phrases}) == len(phrases) <= top
    for phrase in phrases:
        assert math.isfinite(phrase.score)
        assert any(is_written_as(phrase.text, text[start:end]) for start, end in phrase.spans), (phrase, text)
        assert list(phrase.spans) == sorted(set(phrase.spans))
        assert all(any(s.start <= start < end <= s.end for s in sentences) for start, end in phrase.spans)
    assert xulase.keyphrases(text, top, method=method, language=language) == phrases
