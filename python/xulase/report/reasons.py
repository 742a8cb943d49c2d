"""Why each sentence was chosen: facts measured on the text, of the kinds that the method looks at."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from ..results.extract import Extract, Sentence
from .markup import Mark
from .words import Words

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


def explain(summary: Extract, firsts: Sequence[int], marks: Mapping[int, list[Mark]], say: Words) -> list[list[str]]:
    """For each chosen sentence. `firsts` is the index of each text's first sentence."""
    request, method = summary.subject.request, summary.method
    centrality, title_shares, cues, matches = request.engine.signals(summary.subject.sources, request.query)
    centralities, scores = sorted(centrality), sorted(sentence.score for sentence in summary.sentences)
    best_match, count = max(matches, default=0), len(centrality)
    picks_in_theme = Counter(sentence.theme for sentence in summary.sentences)

    def placed(ascending: Sequence[float], value: float, first: str, later: str) -> str:
        rank = _rank(ascending, value)
        fact = say(first if rank == 1 else later, rank=rank, count=len(ascending))
        return say("tied", fact=fact) if bisect_right(ascending, value) - bisect_left(ascending, value) > 1 else fact

    def facts(sentence: Sentence) -> Iterator[tuple[str, str]]:
        index = sentence.index
        if best_match and matches[index]:
            yield "query", say("matches_best" if matches[index] == best_match else "matches")
        place = index - firsts[sentence.source] + 1
        if place <= _EARLY or method == "lead":
            yield "position", say("opens" if place == 1 else "early", place=place)
        size, picks = len(summary.themes[sentence.theme].sentences), picks_in_theme[sentence.theme]
        yield "theme", say("only_pick" if picks == 1 else "one_pick", picks=picks, size=size)
        rank = _rank(centralities, centrality[index])
        # 1 is the average: where all are alike, none is central.
        if centrality[index] > 1.001 and (rank <= _CENTRAL_SHARE * count or method == "lexrank"):
            if rank <= _NAMED_RANKS:
                yield "centrality", placed(centralities, centrality[index], "most_central", "central")
            else:
                yield "centrality", say("among_central", percent=ceil(100 * rank / count))
        if title_shares[index]:
            yield "title", say("has_title", percent=round(100 * title_shares[index]))
        if cues[index]:
            yield "cue", say("has_cue")
        if numbers := {number for _, _, number in marks.get(index, ())}:
            yield "keyphrases", say("has_keyphrases", count=len(numbers))
        if scores[0] != scores[-1]:
            yield "score", placed(scores, sentence.score, "best_score", "score")

    def reasons(sentence: Sentence) -> list[str]:
        found = [fact for signal, fact in facts(sentence) if signal in _SIGNALS[method]]
        return found or [say("only_sentence" if count == 1 else "fits")]

    return [reasons(sentence) for sentence in summary.sentences]


def _rank(ascending: Sequence[float], value: float) -> int:
    """Equal values share the better rank."""
    return 1 + len(ascending) - bisect_right(ascending, value)
