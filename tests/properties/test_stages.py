"""Each stage on its own, against the reference."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from reference import graph, phrases
from reference.text import Settings
from xulase import kernels

from .inputs import SHARES, growth_thresholds, similarity_matrices, token_streams, vector_lists

matrices = similarity_matrices() | vector_lists().map(graph.cosine_matrix)


def stream_of(tokens):
    return [None if token < 0 else token for token in tokens]


@given(token_streams())
def test_index(tokens):
    found = {term: positions.tolist() for term, positions in kernels.inverted_index(tokens).items()}
    assert found == phrases.inverted_index(stream_of(tokens))


@given(token_streams(), st.sets(st.integers(0, 11), max_size=3), growth_thresholds)
def test_growth(tokens, adjectives, thresholds):
    expected = phrases.grow(stream_of(tokens), adjectives, Settings(**thresholds))
    found = kernels.grow_patterns(tokens, adjectives=adjectives, **thresholds)
    assert sorted((pattern.terms, pattern.occurrences) for pattern in found) == sorted(
        (string, len(starts)) for string, starts in expected.items()
    )
    assert [len(pattern.terms) for pattern in found] == sorted(map(len, expected))


@given(token_streams(), growth_thresholds)
def test_entropy(tokens, thresholds):
    stream = stream_of(tokens)
    strings = {length: phrases.strings_of(stream, length) for length in range(1, 9)}
    found = kernels.grow_patterns(tokens, **thresholds)
    expected = [phrases.side_entropies(stream, terms, strings[len(terms)][terms]) for terms, *_ in found]
    np.testing.assert_allclose([pattern[2:] for pattern in found], expected, atol=1e-12)


@given(vector_lists(), st.sampled_from([0, 0.5, 1]))
def test_cosine(vectors, shift):
    vectors = [[value - shift for value in vector] for vector in vectors]
    np.testing.assert_allclose(kernels.cosine_matrix(vectors), graph.cosine_matrix(vectors), atol=1e-12)


@given(matrices)
def test_tree(similarity):
    assert list(map(tuple, kernels.maximum_spanning_tree(similarity))) == graph.maximum_spanning_tree(similarity)


@given(matrices, st.none() | st.integers(1, 8))
def test_subthemes(similarity, themes):
    assert kernels.subthemes(similarity, themes).tolist() == graph.subthemes(similarity, themes)


@given(matrices, st.integers(1, 30))
def test_each_subtheme_is_a_connected_subtree(similarity, themes):
    centres = kernels.subthemes(similarity, themes)
    cuts = sum(centres[parent] != centres[child] for parent, child in kernels.maximum_spanning_tree(similarity))
    assert len(set(centres)) == cuts + 1 == min(themes, len(similarity))


@given(matrices, SHARES, st.sampled_from([1e-4, 1e-9, 0.0123]))
def test_lexrank(similarity, damping, tolerance):
    expected = graph.lexrank(similarity, damping, tolerance)
    np.testing.assert_allclose(kernels.lexrank(similarity, damping, tolerance), expected, atol=1e-12)
