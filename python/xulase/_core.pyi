from collections.abc import Sequence
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from .document import Text

__version__: str

# Source, start, end.
_Span: TypeAlias = tuple[int, int, int]
# The language's id; the index, source, start, end and score of each pick; whether the query matched.
_Picked: TypeAlias = tuple[int, list[tuple[int, int, int, int, float]], bool | None]
# Score, the spelling to show, spans, their sources.
_Phrase: TypeAlias = tuple[float, _Span, list[tuple[int, int]], list[int]]

@final
class Engine:
    def __new__(cls, config: object, language: int | None, stop_words: str | None, replace: bool) -> Self: ...
    def summary_job(self, method: str, unit: str, amount: int, ratio: float, query: str | None) -> Job: ...
    def keyphrase_job(self, method: str, top: int) -> Job: ...
    def sentences(self, sources: Sequence[Text]) -> list[_Span]: ...
    def tokens(self, sources: Sequence[Text]) -> list[tuple[int, int, int, int, int, int, bool]]:
        """For each word: its term, sentence, start, end, word class, traits, and whether a barrier precedes it."""
    def themes(
        self, sources: Sequence[Text]
    ) -> tuple[list[tuple[list[int], float, _Span | None]], list[tuple[int, float]]]: ...
    def signals(
        self, sources: Sequence[Text], query: str | None
    ) -> tuple[list[float], list[float], list[bool], list[float]]:
        """By sentence: centrality, share of the title, cue word, and match to the query (empty without one)."""

@final
class Job:
    def run(self, sources: Sequence[Text], /) -> Any:
        """A `_Picked` or a list of `_Phrase`."""

@final
class Pool:
    def __new__(cls, threads: int) -> Self: ...
    def submit(self, job: Job, sources: Sequence[Text]) -> Pending: ...

@final
class Pending:
    def wait(self) -> list[Any]: ...

def languages() -> list[tuple[str, str]]: ...
def detect_language(text: str) -> str: ...
def cosine_matrix(vectors: NDArray[np.float64], count: int) -> NDArray[np.float64]: ...
def maximum_spanning_tree(matrix: NDArray[np.float64], count: int) -> list[tuple[int, int]]: ...
def subthemes(matrix: NDArray[np.float64], count: int, themes: int | None, rounds: int) -> list[int]: ...
def lexrank(
    matrix: NDArray[np.float64], count: int, damping: float, tolerance: float, max_rounds: int
) -> list[float]: ...
def inverted_index(stream: NDArray[np.uint32], terms: int) -> list[list[int]]: ...
def grow(
    stream: NDArray[np.uint32], adjectives: list[bool], min_count: int, min_confidence: float, max_words: int
) -> list[tuple[int, int, int, float, float]]: ...
