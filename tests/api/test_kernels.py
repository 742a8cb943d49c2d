"""The NumPy kernels against SciPy and NetworkX, and on awkward and bad arrays."""

import networkx as nx
import numpy as np
import pytest
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist
from scipy.stats import entropy

from xulase import XulaseError, kernels

SQUARE_KERNELS = [kernels.maximum_spanning_tree, kernels.subthemes, kernels.lexrank]


@pytest.fixture(params=[2, 15, 16, 17, 33, 150])
def vectors(request):
    """Sparse, with some rows that share nothing with any other."""
    random = np.random.default_rng(request.param)
    shared = random.random((request.param, 40)) * (random.random((request.param, 40)) < 0.08)
    return np.hstack([shared, np.eye(request.param)])


@pytest.fixture
def similarity(vectors):
    return np.clip(1 - cdist(vectors, vectors, "cosine"), 0, 1)


def graph_of(matrix, kind=nx.Graph):
    return nx.from_numpy_array(matrix - np.diag(np.diag(matrix)), create_using=kind)


def test_cosine_is_scipys(vectors, similarity):
    np.testing.assert_allclose(kernels.cosine_matrix(vectors), similarity, atol=1e-12)


def test_the_tree_spans_and_weighs_as_much_as_scipys(similarity):
    edges = kernels.maximum_spanning_tree(similarity)
    assert edges.shape == (len(similarity) - 1, 2)
    assert nx.is_tree(nx.Graph(edges.tolist()))
    assert sum(2 - similarity[a, b] for a, b in edges) == pytest.approx(
        csgraph.minimum_spanning_tree(2 - similarity).sum()
    )


def test_without_ties_the_tree_is_that_of_networkx(vectors):
    weights = np.random.default_rng(0).normal(size=(len(vectors),) * 2)
    weights += weights.T
    expected = nx.maximum_spanning_tree(graph_of(weights)).edges
    assert set(map(frozenset, kernels.maximum_spanning_tree(weights).tolist())) == set(map(frozenset, expected))


def test_each_centre_is_the_barycentre_of_its_subtheme(similarity):
    tree = nx.Graph()
    for a, b in kernels.maximum_spanning_tree(similarity).tolist():
        tree.add_edge(a, b, length=1 + round(2**20 * (1 - similarity[a, b])))
    centres = kernels.subthemes(similarity)
    assert len(set(centres)) == round((len(similarity) / 2) ** 0.5)
    for centre in set(centres):
        assert centre == min(nx.barycenter(tree.subgraph(np.flatnonzero(centres == centre)), weight="length"))


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("damping", [0.15, 0.5])
def test_lexrank_is_the_pagerank_of_networkx(similarity, damping, directed):
    matrix = np.triu(similarity) + np.tril(similarity) ** 2 if directed else similarity
    expected = nx.pagerank(graph_of(matrix, nx.DiGraph), alpha=1 - damping, tol=1e-14, max_iter=1000)
    np.testing.assert_allclose(kernels.lexrank(matrix, damping, 1e-12), list(expected.values()), atol=1e-10)


def test_entropy_is_scipys():
    first = kernels.grow_patterns([1, 0, 3, 1, 0, 3, 2, 0, 3, -1, 0, 4, -1, 0])[0]
    assert first == ((0,), 5, pytest.approx(entropy([2, 1, 1, 1])), pytest.approx(entropy([3, 1, 1])))


def test_terms_may_be_any_size():
    index = kernels.inverted_index([2**62, -7, 5, 2**62])
    assert {term: positions.tolist() for term, positions in index.items()} == {5: [2], 2**62: [0, 3]}


def test_no_vertex_and_one_vertex():
    for size in (0, 1):
        assert kernels.cosine_matrix(np.ones((size, 3))).tolist() == [[1.0]] * size
        assert kernels.maximum_spanning_tree(np.ones((size, size))).shape == (0, 2)
        assert kernels.subthemes(np.ones((size, size))).tolist() == [0] * size
        assert kernels.lexrank(np.ones((size, size))).tolist() == [1.0] * size
    assert kernels.cosine_matrix(np.ones((2, 0))).tolist() == [[0, 0], [0, 0]]
    assert kernels.inverted_index([]) == {}
    assert kernels.grow_patterns([-1, -1]) == []


@pytest.mark.parametrize("scale", [1e-300, 1e308])
def test_the_scale_of_the_values_does_not_matter(similarity, scale):
    for kernel in (kernels.cosine_matrix, kernels.lexrank, kernels.maximum_spanning_tree):
        np.testing.assert_allclose(kernel(similarity * scale), kernel(similarity), atol=1e-9)


@pytest.mark.parametrize("kernel", [kernels.cosine_matrix, *SQUARE_KERNELS])
def test_any_layout_and_number_type_is_read_and_left_unchanged(kernel):
    matrix = np.array([[1, 0, 1, 1], [0, 1, 1, 0], [1, 1, 1, 0], [1, 0, 0, 1]], float)
    forms = [matrix.astype(kind) for kind in (bool, np.int8, np.uint64, np.float32, ">f8")]
    strided = np.repeat(matrix, 2, axis=1)[:, ::2]
    expected = kernel(matrix.tolist())
    for form in [*forms, matrix.copy(), np.asfortranarray(matrix), strided]:
        np.testing.assert_array_equal(kernel(form), expected)
        np.testing.assert_array_equal(form, matrix)


@pytest.mark.parametrize("kernel", [kernels.cosine_matrix, *SQUARE_KERNELS])
@pytest.mark.parametrize(
    ("matrix", "error", "cause"),
    [
        ([[1, np.nan], [np.nan, 1]], ValueError, "NaN"),
        ([[1, np.inf], [np.inf, 1]], ValueError, "infinite"),
        ([1, 2], ValueError, "two dimensions"),
        ([[1, 2], [1]], ValueError, "matrix"),
        ([["a"]], TypeError, "real numbers"),
        ([[1j]], TypeError, "real numbers"),
        (None, TypeError, "real numbers"),
    ],
)
def test_what_is_no_matrix_of_numbers_is_refused(kernel, matrix, error, cause):
    with pytest.raises(error, match=cause) as caught:
        kernel(matrix)
    assert isinstance(caught.value, XulaseError)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kernels.maximum_spanning_tree(np.ones((2, 3))), "square"),
        (lambda: kernels.maximum_spanning_tree([[1, 0], [1, 1]]), "symmetric"),
        (lambda: kernels.subthemes([[1, 2], [2, 1]]), "from 0 to 1"),
        (lambda: kernels.subthemes([[1]], themes=0), "themes"),
        (lambda: kernels.lexrank([[1]], damping=1.5), "damping"),
        (lambda: kernels.lexrank([[1]], tolerance=-1), "tolerance"),
        (lambda: kernels.grow_patterns([1], min_count=0), "min_count"),
        (lambda: kernels.inverted_index([0.5]), "integers"),
        (lambda: kernels.inverted_index([[1]]), "integers"),
        (lambda: kernels.inverted_index([[1], [1, 2]]), "integers"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(XulaseError, match=cause):
        call()
