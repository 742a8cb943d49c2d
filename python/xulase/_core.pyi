from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from .document import Text

__all__ = [
    "BLOCK_KINDS",
    "CORPUS_MAGIC",
    "FIRST_PASS_FEATURES",
    "FIRST_PASS_LENGTHS",
    "MAX_CHARS",
    "MODEL_MAGIC",
    "PHRASE_FEATURES",
    "PHRASE_KEYS",
    "SENTENCE_FEATURES",
    "SENTENCE_PRIOR",
    "SENTENCE_WORDS",
    "SERIOUS_FLAWS",
    "SHARPNESS",
    "THRESHOLDS",
    "TRAIT_BITS",
    "TREE_DEPTH",
    "UYGHUR_FIT_BITS",
    "Corpus",
    "Engine",
    "Job",
    "Keyphrase",
    "Model",
    "Pending",
    "Phrases",
    "Pool",
    "Ranker",
    "Reports",
    "Shard",
    "__version__",
    "as_compared",
    "built_in_phrase_rankers",
    "built_in_sentence_ranker",
    "chinese_table",
    "common_terms_table",
    "cosine_matrix",
    "detect_encoding",
    "detect_language",
    "detection_counts",
    "detection_table",
    "english_rarity_table",
    "english_uses_table",
    "forms_table",
    "grow",
    "inverted_index",
    "languages",
    "lexrank",
    "maximum_spanning_tree",
    "old_font_letters",
    "phrase_keys",
    "phrase_rows",
    "phrase_trial",
    "query_example",
    "read_chapter",
    "read_docx",
    "read_markdown",
    "read_model",
    "read_odt",
    "read_page",
    "read_pdf",
    "read_slide",
    "read_xml",
    "recognize",
    "sentence_example",
    "sentence_facts",
    "sentence_scores",
    "subthemes",
    "uyghur_convert",
    "uyghur_fits",
    "uyghur_normalize",
    "uyghur_stem",
    "uyghur_tables",
    "uyghur_word_class",
    "word_facts",
    "write_model",
]

__version__: str
BLOCK_KINDS: list[str]
CORPUS_MAGIC: bytes
MAX_CHARS: int
# The default, the least and the most of each.
THRESHOLDS: dict[str, tuple[float, float, float]]

# Source, start, end.
_Span: TypeAlias = tuple[int, int, int]
# The index, source, start, end and score of a pick; then the start and end of its heading and its speaker's label.
_Pick: TypeAlias = tuple[
    int, int, int, int, float, tuple[int, int] | None, tuple[int, int] | None, list[tuple[int, int] | str] | None
]
# The language's id, the picks, whether the query matched, and the receipt for a second look.
_Picked: TypeAlias = tuple[int, list[_Pick], bool | None, int]
# The sentences, score and label of each sub-theme; then each sentence's parent in the tree and their similarity.
_Themes: TypeAlias = tuple[list[tuple[list[int], float, str]], list[tuple[int, float]]]

@final
class Keyphrase:
    def __new__(cls, text: str, score: float, spans: Sequence[tuple[int, int]], sources: Sequence[int]) -> Self: ...
    @property
    def text(self) -> str: ...
    @property
    def score(self) -> float: ...
    @property
    def spans(self) -> tuple[tuple[int, int], ...]: ...
    @property
    def sources(self) -> tuple[int, ...]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Phrases:
    def align(self, texts: tuple[str, ...]) -> list[Keyphrase]: ...

@final
class Engine:
    def __new__(cls, config: object, language: int | None) -> Self: ...
    def with_model(self, model: Model) -> Engine: ...
    def with_corpus(self, corpus: Corpus) -> Engine: ...
    def summary_job(
        self,
        method: str,
        limits: tuple[int | None, int | None, int | None, float | None, bool],
        tokens: tuple[int, list[int]] | None,
        query: str | None,
    ) -> Job:
        """`limits` are sentences, words, chars, ratio, shorten; `tokens` is a limit and each ranked sentence's cost."""
    def keyphrase_job(self, method: str, top: int, words: tuple[int, int]) -> Job: ...
    def sentences(self, sources: Sequence[Text]) -> list[_Span]: ...
    def tokens(self, sources: Sequence[Text]) -> list[tuple[int, int, int, int, int, int, bool]]:
        """For each word: its term, sentence, start, end, word class, traits, and whether a barrier precedes it."""
    def all_tokens(self, source: Text) -> list[tuple[int, int, int, int, int, int, bool]]:
        """Like `tokens`, with no block set aside."""
    def ranked_sentences(self, sources: Sequence[Text]) -> list[tuple[int, int, int, int, bool]]:
        """The index, source, start and end of each sentence that the methods see, and whether it is a heading."""
    def signals(
        self, sources: Sequence[Text], query: str | None
    ) -> tuple[list[float], list[float], list[bool], list[float]]:
        """By sentence: centrality, share of the title, cue word, and match to the query (empty without one)."""

@final
class Job:
    def run(self, sources: tuple[Text, ...], /) -> Any:
        """A `_Picked` or `Phrases`."""
    def second_look(
        self,
        sources: tuple[Text, ...],
        texts: tuple[str, ...],
        receipt: int,
        wants_phrases: bool,
        wants_themes: bool,
        /,
    ) -> tuple[list[Keyphrase], _Themes | None]: ...

@final
class Reports:
    def __new__(cls) -> Self: ...
    def add(self, engine: Engine, source: Text) -> None: ...
    def take_stories(self) -> list[list[int]]: ...

@final
class Pool:
    def __new__(cls, threads: int) -> Self: ...
    def submit(self, tasks: Sequence[tuple[Any, ...]]) -> Pending: ...
    def index(self, engine: Engine, sources: Sequence[Text]) -> Pending: ...

@final
class Shard: ...

@final
class Corpus:
    def __new__(cls, config: object, shards: Iterable[Shard]) -> Self: ...
    @staticmethod
    def from_bytes(data: bytes) -> Corpus: ...
    def to_bytes(self) -> bytes: ...
    def pieces(self, parts: int) -> list[tuple[int, bytes]]: ...
    def count_part(self, pieces: Sequence[bytes]) -> Corpus: ...
    def merge(self, others: Sequence[Corpus]) -> Corpus: ...
    def phrases(self, top: int, min_words: int) -> list[tuple[str, float, int, int]]: ...
    def size(self) -> tuple[int, int]: ...
    def equals(self, other: Corpus) -> bool: ...

@final
class Pending:
    def wait(self) -> list[Any]: ...

def recognize(source: Text) -> tuple[list[tuple[str, int, int, int]], list[tuple[int, int]]]:
    """The kind, start, end and level of each block; and the start and end of each speaker's label."""

def languages() -> list[tuple[str, str]]: ...
def detect_encoding(data: bytes, label: bytes | None) -> str: ...

# A title; each block's kind, text, level and page turns; and the block at each anchor.
_Content: TypeAlias = tuple[str | None, list[tuple[str, str, int, list[tuple[int, int]] | None]], list[tuple[str, int]]]

def read_page(source: str) -> _Content: ...
def read_chapter(source: str, style_sheet: str) -> _Content: ...
def read_markdown(source: str, is_saved_page: bool) -> _Content: ...
def read_xml(source: str) -> _Content: ...
def read_docx(parts: list[str], page_count: int | None) -> _Content: ...
def read_odt(content: str, styles: str) -> _Content: ...
def read_slide(source: str) -> _Content: ...
def detect_language(text: str) -> str: ...
def detection_counts(words: list[tuple[str, float]]) -> list[float]: ...
def detection_table(lanes: list[tuple[str, float, list[float]]]) -> bytes: ...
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
def uyghur_normalize(text: str) -> str: ...
def uyghur_convert(text: str, to: str) -> str: ...
def uyghur_stem(word: str) -> str: ...
def old_font_letters(text: str) -> list[tuple[str, str]] | None: ...
def read_pdf(file: bytes) -> tuple[str | None, list[tuple[str, str, int, list[tuple[int, int]]]], list[int]]: ...
def uyghur_fits(stem: int, ending: int) -> bool: ...
def uyghur_tables(
    stems: Sequence[object], endings: Sequence[tuple[str, int, int, int, float, int]]
) -> dict[str, bytes]: ...
def english_rarity_table(shares: dict[str, float]) -> bytes: ...
def chinese_table(words: list[tuple[str, float]]) -> bytes: ...
def forms_table(code: str, forms: list[str], slots: int) -> bytes: ...
def english_uses_table(levels: dict[str, tuple[int, int]]) -> bytes: ...

TRAIT_BITS: dict[str, int]
UYGHUR_FIT_BITS: dict[str, int]

def uyghur_word_class(word: str) -> Literal["noun", "verb", "adjective", "function"]: ...

PHRASE_FEATURES: list[str]
PHRASE_KEYS: int
FIRST_PASS_FEATURES: int
FIRST_PASS_LENGTHS: tuple[float, float]

def phrase_rows(
    engine: Engine, source: Text, general: bool
) -> tuple[str, str, list[tuple[int, int]], bytes, list[int]]: ...
def phrase_keys(phrases: Sequence[str], code: str) -> list[int]: ...
def phrase_trial(engine: Engine, source: Text, general: bool, ranker: Ranker, top: int) -> Phrases: ...
def built_in_phrase_rankers() -> dict[str, Ranker]: ...
def word_facts(engine: Engine, source: Text) -> list[tuple[int, int, int]]: ...
def common_terms_table(code: str, shares: Sequence[tuple[int, float]]) -> bytes: ...

TREE_DEPTH: int
_Tree: TypeAlias = float | tuple[int, float, _Tree, _Tree]

@final
class Ranker:
    def __new__(
        cls,
        features: Sequence[str],
        trees: Sequence[_Tree],
        numbers: dict[str, float] | None = None,
        linear: dict[str, dict[str, float]] | None = None,
        words: dict[str, dict[int, float]] | None = None,
    ) -> Ranker: ...
    @property
    def features(self) -> list[str]: ...
    @property
    def trees(self) -> list[_Tree]: ...
    @property
    def numbers(self) -> dict[str, float]: ...
    @property
    def linear(self) -> dict[str, dict[str, float]]: ...
    @property
    def words(self) -> dict[str, dict[int, float]]: ...
    def with_numbers(self, numbers: dict[str, float]) -> Ranker: ...
    def scores(self, rows: bytes) -> bytes: ...

MODEL_MAGIC: bytes

@final
class Model:
    def __new__(cls, data: bytes) -> Model: ...

def as_compared(values: bytes) -> bytes: ...
def query_example(
    engine: Engine, sources: Sequence[Text], query: str
) -> tuple[list[list[float]], bytes, list[list[int]], list[list[int]], list[tuple[int, int]]] | None: ...
def write_model(rankers: dict[str, Ranker]) -> bytes: ...
def read_model(data: bytes) -> dict[str, Ranker]: ...

SENTENCE_FEATURES: list[str]
SERIOUS_FLAWS: float
SHARPNESS: float
SENTENCE_PRIOR: str
SENTENCE_WORDS: str

def sentence_scores(engine: Engine, source: Text) -> list[float]: ...
def sentence_facts(engine: Engine, sources: Sequence[Text]) -> list[tuple[int, list[tuple[int, int]]]]: ...
def sentence_example(engine: Engine, source: Text) -> tuple[str, bytes, bytes, tuple[bytes, bytes, bytes]]: ...
def built_in_sentence_ranker() -> Ranker: ...
