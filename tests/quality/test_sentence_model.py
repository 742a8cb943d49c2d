"""The built-in model finds the sentences that matter. The texts are model-written and model-labelled.

In marked_texts.txt a star stands before the two sentences of each text that sum it up.
"""

from itertools import product
from pathlib import Path

import xulase

TEXTS = Path(__file__).with_name("marked_texts.txt").read_text("utf8").strip().split("\n\n")
# At this length, standing first is not enough.
PADDING_WORDS = 500


def padded(text):
    """With closing remarks that share no word with anything."""
    words = list(map("".join, product("bdfgklmnprstvz", "aeiou", "bdgkmptz", ["ok"])))[:PADDING_WORDS]
    return " ".join([text, *(" ".join(words[at : at + 10]).capitalize() + "." for at in range(0, len(words), 10))])


def hits(marked, language):
    text = marked.replace("* ", "")
    picks = xulase.Summarizer(language=language).summarize(padded(text), 2).sentences
    return sum(f"* {pick.text}" in marked for pick in picks)


def test_most_picks_are_the_marked_sentences():
    found = [hits(text, xulase.detect_language(text)) for text in TEXTS]
    assert min(found) >= 1
    assert sum(found) >= 10
