"""What holds for every shortened summary."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

import xulase
from xulase._engine.config import METHODS

from .test_always import PIECES, UNSPACED, anything, joined, languages, stretches

CLAUSES = [
    ", which ",
    " if ",
    " not ",
    " said",
    " (AP) ",
    " [1]",
    "But ",
    " -- ",
    ", the ",
    " قىلىپ، ",
    " ناھىيەسى ",
    ": ",
]
texts = joined(stretches([*PIECES, *UNSPACED, *CLAUSES * 4]) | anything)


@settings(max_examples=settings().max_examples * 6)
@given(texts, languages, st.sampled_from(METHODS), st.integers(1, 120), st.none() | st.integers(1, 20))
def test_any_text_gets_its_own_words_within_the_budget(text, language, method, chars, words):
    summary = xulase.summarize(text, chars=chars, words=words, shorten=True, method=method, language=language)
    assert bool(summary.text.strip()) == bool(text.strip())
    assert len(summary.text) <= chars
    assert len(summary.text.split()) <= (words or chars)
    assert summary.text == "\n".join(map(str, summary.sentences))
    for sentence in summary.sentences:
        kept = sentence.kept
        assert all(text[span.start : span.end] == span.text != "" for span in kept)
        assert sentence.start <= kept[0].start < kept[-1].end <= sentence.end
        assert all(before.end <= after.start for before, after in pairwise(kept))
        own = "".join(span.text for span in kept)
        assert "".join(str(sentence).replace("…", "").split()) == "".join(own.replace("…", "").split())
        # A tatweel outside a word is a dash, though Python counts it as a letter.
        cuts = sum(any(map(str.isalpha, text[a.end : b.start].replace("ـ", ""))) for a, b in pairwise(kept))
        assert str(sentence).count("…") >= cuts


def test_dropping_a_citation_mark_never_joins_two_words():
    assert (
        xulase.summarize("The river [1]rose all night.", chars=99, shorten=True).text == "The river [1]rose all night."
    )
    assert xulase.summarize("The river [1] rose all night.", chars=99, shorten=True).text == "The river rose all night."
