"""Cosine, the maximum spanning tree, k-means on it and LexRank (Yan, eq. 1-3). Matrices are lists of rows."""

import math

from .ties import best, equal, reaches, round_half_up


def cosine_matrix(vectors):
    """Eq. 1. A vector of zeros is similar to nothing."""

    def dot(a, b):
        return sum(x * y for x, y in zip(a, b, strict=True))

    norms = [math.sqrt(dot(vector, vector)) for vector in vectors]
    rows = list(zip(vectors, norms, strict=True))
    return [[dot(a, b) / (p * q) if p and q else 0.0 for b, q in rows] for a, p in rows]


def submatrix(matrix, members):
    return [[matrix[row][column] for column in members] for row in members]


def maximum_spanning_tree(similarity):
    """Prim from vertex 0, as (parent, child) pairs. Ties go to the lowest child, then to the lowest parent."""
    inside, edges = [0], []
    while len(inside) < len(similarity):
        outside = [vertex for vertex in range(len(similarity)) if vertex not in inside]
        crossing = [(parent, child) for child in outside for parent in sorted(inside)]
        edges.append(best(crossing, lambda edge: similarity[edge[0]][edge[1]]))
        inside.append(edges[-1][1])
    return edges


def path_lengths(similarity, edges):
    """The distance along the tree between every two vertices."""
    distance = {0: {0: 0}}
    for parent, child in edges:
        length = 1 + round_half_up(2**20 * (1 - min(1, similarity[parent][child])))
        distance[child] = {child: 0}
        for other in distance.keys() - {child}:
            distance[child][other] = distance[other][child] = distance[parent][other] + length
    return distance


def subthemes(similarity, themes=None, rounds=20):
    """The centre of each vertex's sub-theme."""
    vertices = range(len(similarity))
    if not vertices:
        return []
    edges = maximum_spanning_tree(similarity)
    distance = path_lengths(similarity, edges)
    strength = [sum(similarity[a][b] for a, b in edges if vertex in (a, b)) for vertex in vertices]

    centres = [best(vertices, strength.__getitem__)]
    while len(centres) < min(len(vertices), themes or max(1, round_half_up(math.sqrt(len(vertices) / 2)))):
        others = [vertex for vertex in vertices if vertex not in centres]
        centres.append(best(others, lambda v: strength[v] * min(distance[v][centre] for centre in centres)))

    def assign(centres):
        return [min(sorted(centres), key=distance[vertex].get) for vertex in vertices]

    def medoid(members):
        return min(members, key=lambda member: sum(distance[member][other] for other in members))

    nearest = assign(centres)
    for _ in range(rounds):
        before, nearest = nearest, assign([medoid(members) for members in clusters(nearest)])
        if nearest == before:
            break
    return nearest


def clusters(labels):
    """The vertices that share each label, in the order of their first."""
    return [[vertex for vertex, own in enumerate(labels) if own == label] for label in dict.fromkeys(labels)]


def lexrank(similarity, damping=0.15, tolerance=1e-4, rounds=200):
    """Eq. 3, without self-loops. A vertex with no edges spreads its mass evenly."""
    size = len(similarity)
    steps = []
    for vertex, row in enumerate(similarity):
        weights = [0 if other == vertex else weight for other, weight in enumerate(row)]
        total = sum(weights)
        steps.append([weight / total if total else 1 / size for weight in weights])

    ranks = [1 / size for _ in similarity]
    for _ in range(rounds):
        before = ranks
        ranks = [
            damping / size + (1 - damping) * sum(steps[v][u] * before[v] for v in range(size)) for u in range(size)
        ]
        if not reaches(sum(abs(new - old) for new, old in zip(ranks, before, strict=True)), tolerance):
            break
    return ranks


def novelty(similarity):
    """What is left of a weight after a sentence this similar has been picked."""
    return 0.0 if equal(similarity, 1) else 1 - similarity
