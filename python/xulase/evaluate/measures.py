"""ROUGE (Lin, 2004), sentence precision and recall (Yan, eq. 5), and keyphrase F1."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from .._engine.options import language_code
from ..api import detect_language, shared_summarizer
from ..document import Document, checked_text, iterate, require_text
from ..errors import OptionError
from ..results.extract import Sentence
from ..results.parts import Keyphrase, Span
from ..summary import Summary
from .subsequence import common_length

Passage = str | Document | Summary
Piece = str | Sentence | Span | Keyphrase
Terms = tuple[int, ...]

_ARABIC = re.compile("[\u0600-\u06ff\ufb50-\ufefc]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")


class Score(NamedTuple):
    """Each from 0 to 1."""

    precision: float
    recall: float
    f1: float

    def to_dict(self) -> dict[str, float]:
        return self._asdict()


class Rouge(NamedTuple):
    """Shared words, shared pairs of words, and the longest common subsequence."""

    rouge1: Score
    rouge2: Score
    rouge_l: Score

    def to_dict(self) -> dict[str, dict[str, float]]:
        return {name: score.to_dict() for name, score in self._asdict().items()}


def rouge(summary: Passage, references: Passage | Iterable[Passage], language: str = "auto") -> Rouge:
    """ROUGE-1, -2 and -L on stems, stop words included. With several references, each figure is their mean."""
    text = _text(summary, "the summary")
    several = [references] if isinstance(references, Passage) else iterate(references, "references")
    wanted = [_text(reference, "each reference") for reference in several]
    if not wanted:
        raise OptionError("references is empty; give at least one")
    language = _shared_language(language, summary, [*wanted, text])
    return rouge_of_terms(terms(text, language), [terms(reference, language) for reference in wanted])


def sentence_score(
    summary: Passage | Iterable[Piece], reference: Passage | Iterable[Piece], language: str = "auto"
) -> Score:
    """How many of the chosen sentences a person chose too. Each side is a list of sentences, or a text to split."""
    sides = [_as_document(summary, "the summary"), _as_document(reference, "the reference")]
    language = _shared_language(language, summary, [side.text for side in sides])
    found, wanted = (set(sentence_terms(side, language)) for side in sides)
    return set_score(found, wanted)


def keyphrase_score(keyphrases: Iterable[Piece], reference: Iterable[Piece], language: str = "auto") -> Score:
    """How many keyphrases have the same stems, in the same order, as one in `reference`. Each counts once."""
    sides = [_pieces(keyphrases, "keyphrases"), _pieces(reference, "the reference")]
    language = _shared_language(language, None, ["\n".join(side) for side in sides])
    found, wanted = ({terms(phrase, language) for phrase in side} - {()} for side in sides)
    return set_score(found, wanted)


def terms(text: str, language: str) -> Terms:
    return tuple(token[0] for token in shared_summarizer("auto", language).engine.all_tokens(text))


def sentence_terms(text: str | Document, language: str) -> list[Terms]:
    tokens = shared_summarizer("auto", language).engine.all_tokens(text)
    return [tuple(token[0] for token in sentence) for _, sentence in groupby(tokens, itemgetter(1))]


def rouge_of_terms(found: Terms, references: Sequence[Terms]) -> Rouge:
    words, pairs = Counter(found), Counter(pairwise(found))

    def against(wanted: Terms) -> Rouge:
        if found and found == wanted:  # even a single word, which has no pair to share
            return Rouge(*[Score(1.0, 1.0, 1.0)] * 3)
        return Rouge(
            _score((Counter(wanted) & words).total(), len(found), len(wanted)),
            _score((Counter(pairwise(wanted)) & pairs).total(), len(found) - 1, len(wanted) - 1),
            _score(common_length(found, wanted), len(found), len(wanted)),
        )

    return Rouge(*map(mean_score, zip(*map(against, references), strict=True)))


def set_score(found: Set[Terms], wanted: Set[Terms]) -> Score:
    return _score(len(found & wanted), len(found), len(wanted))


def mean_score(scores: Sequence[Score]) -> Score:
    return Score(*(sum(column) / len(scores) for column in zip(*scores, strict=True)))


def _score(shared: int, found: int, wanted: int) -> Score:
    return Score(shared / found, shared / wanted, 2 * shared / (found + wanted)) if shared else Score(0.0, 0.0, 0.0)


def _shared_language(language: str, summary: object, sides: Sequence[str]) -> str:
    """One language for both sides, so that the same word gets the same stem."""
    if (code := language_code(language)) != "auto":
        return code
    if isinstance(summary, Summary):
        return summary.language
    samples = [side[:10_000] for side in sides[:100]]
    scripts = {(bool(_ARABIC.search(sample)), bool(_CYRILLIC.search(sample))) for sample in samples}
    # Only Uyghur matches across scripts, and the letters of one script may show it where those of another do not.
    if len(scripts) > 1 and "ug" in map(detect_language, samples):
        return "ug"
    return detect_language("\n".join(samples))


def _text(passage: object, name: str) -> str:
    return checked_text(passage.text if isinstance(passage, Document | Summary) else require_text(passage, name))


def _pieces(pieces: Iterable[Piece], name: str) -> list[str]:
    return [
        piece.text if isinstance(piece, Sentence | Span | Keyphrase) else _text(piece, f"each item of {name}")
        for piece in iterate(pieces, name)
    ]


def _as_document(sentences: Passage | Iterable[Piece], name: str) -> Document:
    if isinstance(sentences, str | Document):
        text = checked_text(sentences)
        return sentences if isinstance(sentences, Document) else Document(text)
    return Document.from_sentences(_pieces(sentences.sentences if isinstance(sentences, Summary) else sentences, name))
