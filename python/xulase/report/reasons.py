"""Why each sentence was chosen: facts measured on the text, of the kinds that the method looks at."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from ..results.extract import Extract, Sentence
from .markup import Mark

NOTES = {
    "auto": "The auto method weighs many signals. The notes are measured facts, not shares of the score.",
    "semantic": "The semantic method adds up the weights of a sentence's keywords, and prefers those not yet covered.",
    "subtheme": "The subtheme method takes the best sentence of each sub-theme in turn.",
    "lexrank": "The lexrank method takes the sentences that most resemble the rest of the text.",
    "lead": "The lead method takes the opening sentences that fit.",
}
# A fact that a method does not look at is no reason for its choice.
_SIGNALS = {
    "auto": {"query", "position", "centrality", "title", "cue", "keyphrases", "score"},
    "semantic": {"query", "keyphrases", "score"},
    "subtheme": {"query", "theme", "position", "title", "cue", "score"},
    "lexrank": {"query", "centrality", "score"},
    "lead": {"query", "position"},
}
_EARLY = 3
_CENTRAL_SHARE = 0.25
_NAMED_RANKS = 10


def explain(summary: Extract, firsts: Sequence[int], marks: Mapping[int, list[Mark]]) -> list[list[str]]:
    """For each chosen sentence. `firsts` is the index of each text's first sentence."""
    request, method = summary.subject.request, summary.method
    centrality, title_shares, cues, matches = request.engine.signals(summary.subject.sources, request.query)
    centralities, scores = sorted(centrality), sorted(sentence.score for sentence in summary.sentences)
    best_match, count = max(matches, default=0), len(centrality)
    picks_in_theme = Counter(sentence.theme for sentence in summary.sentences)
    whole = "its text" if len(firsts) > 1 else "the text"

    def facts(sentence: Sentence) -> Iterator[tuple[str, str]]:
        index = sentence.index
        if best_match and matches[index]:
            yield "query", "Matches the query best" if matches[index] == best_match else "Matches the query"
        place = index - firsts[sentence.source] + 1
        if place <= _EARLY or method == "lead":
            yield "position", f"Opens {whole}" if place == 1 else f"{_ordinal(place)} sentence of {whole}"
        size, picks = len(summary.themes[sentence.theme].sentences), picks_in_theme[sentence.theme]
        share = "The pick" if picks == 1 else f"One of {picks:,} picks"
        yield "theme", f"{share} from a sub-theme of {counted(size, 'sentence')}"
        rank = _rank(centralities, centrality[index])
        # 1 is the average: where all are alike, none is central.
        if centrality[index] > 1.001 and (rank <= _CENTRAL_SHARE * count or method == "lexrank"):
            if rank <= _NAMED_RANKS:
                yield "centrality", _placed(centralities, centrality[index], "most central sentence")
            else:
                yield "centrality", f"Among the {ceil(100 * rank / count)}% most central"
        if title_shares[index]:
            yield "title", f"Has {title_shares[index]:.0%} of the title's words"
        if cues[index]:
            yield "cue", "Has a concluding word"
        if numbers := {number for _, _, number in marks.get(index, ())}:
            yield "keyphrases", f"Has {counted(len(numbers), 'keyphrase')}"
        if scores[0] != scores[-1]:
            yield "score", _placed(scores, sentence.score, f"best score of the {len(scores):,} chosen")

    def reasons(sentence: Sentence) -> list[str]:
        found = [fact for signal, fact in facts(sentence) if signal in _SIGNALS[method]]
        return found or ["The only sentence" if count == 1 else f"Scores {sentence.score:.3g} and fits the budget"]

    return [reasons(sentence) for sentence in summary.sentences]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _rank(ascending: Sequence[float], value: float) -> int:
    """Equal values share the better rank."""
    return 1 + len(ascending) - bisect_right(ascending, value)


def _placed(ascending: Sequence[float], value: float, superlative: str) -> str:
    rank = _rank(ascending, value)
    shared = bisect_right(ascending, value) - bisect_left(ascending, value) > 1
    return f"{'joint ' if shared else ''}{f'{_ordinal(rank)} ' if rank > 1 else ''}{superlative}".capitalize()


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"
