"""The stages of both methods, on NumPy arrays.

In an array of tokens, each term is a number from 0 up, and any negative number is a barrier: a stop word, a
punctuation mark or a sentence edge.
"""

from collections.abc import Iterable
from typing import NamedTuple

from . import _core
from ._engine import options
from ._engine.config import Config
from .errors import InputTypeError, MissingExtraError, OptionError

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise MissingExtraError("xulase.kernels needs NumPy; install it with: pip install numpy") from error

_BARRIER = 2**32 - 1


class Pattern(NamedTuple):
    """An accepted string, with the entropy of the words before it and of those after it."""

    terms: tuple[int, ...]
    occurrences: int
    preceding_entropy: float
    following_entropy: float


def cosine_matrix(vectors: ArrayLike) -> NDArray[np.float64]:
    """The cosine of each pair of rows: (n, m) -> (n, n). A row of zeros has similarity 0, even to itself."""
    matrix = _matrix(vectors, "vectors")
    return _core.cosine_matrix(matrix.ravel(), len(matrix)).reshape(len(matrix), len(matrix))


def maximum_spanning_tree(similarity: ArrayLike) -> NDArray[np.int64]:
    """Prim's tree from vertex 0, as (parent, child) pairs in the order of joining: (n, n) -> (n - 1, 2)."""
    matrix = _symmetric(similarity)
    return np.array(_core.maximum_spanning_tree(matrix.ravel(), len(matrix)), np.int64).reshape(-1, 2)


def subthemes(similarity: ArrayLike, themes: int | None = None) -> NDArray[np.int64]:
    """K-means on the spanning tree, as the centre of each vertex's sub-theme: (n, n) -> (n,)."""
    matrix = _symmetric(similarity)
    if matrix.size and not (matrix.min() >= 0 and matrix.max() <= 1 + 1e-6):
        raise OptionError("similarities must be from 0 to 1")
    count = None if themes is None else options.count("themes", themes)
    return np.array(_core.subthemes(matrix.ravel(), len(matrix), count, Config.theme_rounds), np.int64)


def lexrank(
    similarity: ArrayLike,
    damping: float = Config.damping,
    tolerance: float = Config.tolerance,
    max_rounds: int = Config.lexrank_rounds,
) -> NDArray[np.float64]:
    """Ranks that sum to 1: (n, n) -> (n,). `damping` is the probability of a jump. The diagonal is ignored."""
    config = Config(damping=damping, tolerance=tolerance, lexrank_rounds=max_rounds)
    matrix = _square(similarity).copy()
    if (matrix < 0).any():
        raise OptionError("similarity must have no negative entries")
    np.fill_diagonal(matrix, 0)
    # Only the proportions within a row matter, and these keep its sum within the range of a float.
    largest = matrix.max(axis=1, keepdims=True, initial=0)
    matrix /= np.where(largest > 0, largest, 1)
    ranks = _core.lexrank(matrix.ravel(), len(matrix), config.damping, config.tolerance, config.lexrank_rounds)
    return np.array(ranks, np.float64)


def inverted_index(tokens: ArrayLike) -> dict[int, NDArray[np.int64]]:
    """The positions of each term, ascending."""
    terms, stream = _stream(tokens)
    lists = _core.inverted_index(stream, len(terms))
    return {term: np.array(positions, np.int64) - 1 for term, positions in zip(terms, lists, strict=True)}


def grow_patterns(
    tokens: ArrayLike,
    *,
    min_count: int = Config.min_count,
    min_confidence: float = Config.min_confidence,
    max_phrase_words: int = Config.max_phrase_words,
    adjectives: Iterable[int] = (),
) -> list[Pattern]:
    """The strings that pattern growth accepts, shorter ones first. Adjacency entropy is the smaller of the two."""
    config = Config(min_count=min_count, min_confidence=min_confidence, max_phrase_words=max_phrase_words)
    terms, stream = _stream(tokens)
    flagged = set(adjectives)
    flags = [term in flagged for term in terms]
    accepted = _core.grow(stream, flags, config.min_count, config.min_confidence, config.max_phrase_words)
    return [
        Pattern(tuple(terms[number] for number in stream[first : first + words].tolist()), count, before, after)
        for first, words, count, before, after in accepted
    ]


def _matrix(values: ArrayLike, name: str) -> NDArray[np.float64]:
    try:
        matrix = np.asarray(values)
    except ValueError as error:
        raise OptionError(f"{name} must be a matrix: {error}") from None
    if matrix.dtype.kind not in "biuf":
        raise InputTypeError(f"{name} must hold real numbers, not {matrix.dtype}")
    if matrix.ndim != 2:
        raise OptionError(f"{name} must have two dimensions, not shape {matrix.shape}")
    matrix = np.require(matrix, np.float64, ["C", "A"])
    if not np.isfinite(matrix).all():
        raise OptionError(f"{name} must have no NaN or infinite entries")
    return matrix


def _square(values: ArrayLike) -> NDArray[np.float64]:
    matrix = _matrix(values, "similarity")
    if matrix.shape[0] != matrix.shape[1]:
        raise OptionError(f"similarity must be square, not of shape {matrix.shape}")
    return matrix


def _symmetric(values: ArrayLike) -> NDArray[np.float64]:
    matrix = _square(values)
    if not (np.array_equal(matrix, matrix.T) or np.allclose(matrix, matrix.T, atol=1e-6)):
        raise OptionError("similarity must be symmetric")
    return matrix


def _stream(tokens: ArrayLike) -> tuple[list[int], NDArray[np.uint32]]:
    """The distinct terms, and the tokens as indices into them, with a barrier added at each end."""
    try:
        array = np.asarray(tokens)
    except ValueError as error:
        raise InputTypeError(f"tokens must be a list of integers: {error}") from None
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise InputTypeError(f"tokens must be a list of integers, not {array.dtype} of shape {array.shape}")
    terms, numbers = np.unique(array[array >= 0], return_inverse=True)
    stream = np.full(len(array) + 2, _BARRIER, np.uint32)
    stream[1:-1][array >= 0] = numbers
    return terms.tolist(), stream
