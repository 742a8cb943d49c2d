"""Hands the reference of the sentence ranker the marks and shapes that the core found."""

from itertools import islice

from reference.sentences import Look
from xulase import _core

OPENS_PARAGRAPH, FINAL_MARK, QUESTION, OPENS_QUOTED, ENDS_QUOTED, HEADING, ITEM = (1 << bit for bit in range(7))
AFTER_BARRIER, CAPITALIZED, HAS_DIGIT, OPAQUE = 1, 1 << 1, 1 << 3, 1 << 6
DANGLING, FIRST_PERSON = 1 << 1, 1 << 9


def looks(summarizer, documents):
    """One for each sentence that `bridge.analysed` gives."""
    all_traits = (token[5] for token in summarizer.engine.tokens(documents))
    has_capitals = summarizer.language != "ug"

    def look(layout, words):
        traits = list(islice(all_traits, len(words)))
        return Look(
            opens_paragraph=bool(layout & OPENS_PARAGRAPH),
            final_mark=bool(layout & FINAL_MARK),
            question=bool(layout & QUESTION),
            quoted_ends=bool(layout & OPENS_QUOTED) + bool(layout & ENDS_QUOTED),
            numbers=sum(bool(shape & HAS_DIGIT) for _, shape in words),
            address=any(shape & OPAQUE for _, shape in words),
            first_person=any(word & FIRST_PERSON for word in traits),
            dangles=any(word & DANGLING for word in traits[:1]),
            rarities=tuple(rarity for rarity, _ in words),
            heading=bool(layout & HEADING),
            item=bool(layout & ITEM),
            names=sum(shape & (AFTER_BARRIER | CAPITALIZED) == CAPITALIZED for _, shape in words) * has_capitals,
            pronouns=sum(bool(word & DANGLING) for word in traits),
        )

    return [look(*facts) for facts in _core.sentence_facts(summarizer.engine, documents)]
