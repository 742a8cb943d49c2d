"""Places the spanning tree in a picture: a node a sentence where that is legible, else a row a sub-theme."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from math import hypot
from typing import NamedTuple

WIDTH = 400
MOST_SENTENCES = 300
_MOST_NUMBERED = 48
_MOST_HEIGHT = 760
_LEAST_STEP = 14
_MARGIN = 22
_ROW = 28
_LETTER_HEIGHT = 12
_COLOURS = 8

Edges = Sequence[tuple[int, float]]


class Node(NamedTuple):
    """`key` is the index of a sentence or of a sub-theme. `similarity` is to the node that it hangs from."""

    key: int
    x: float
    y: float
    radius: float
    parent: "Node | None"
    similarity: float


class Picture(NamedTuple):
    sentences: range
    height: float
    nodes: list[Node]


class _Rooted:
    """A tree hung from its centre, which makes it as shallow as it can be."""

    def __init__(self, first: int, links: Iterable[tuple[int, int, float]]) -> None:
        self._neighbours: dict[int, dict[int, float]] = defaultdict(dict)
        for one, other, similarity in links:
            self._neighbours[one][other] = self._neighbours[other][one] = similarity
        for _ in range(2):  # the farthest node from the farthest node ends a longest path
            self._hang(first)
            first = max(self.order, key=self.depths.__getitem__)
        for _ in range((self.depths[first] + 1) // 2):
            first = self.parents[first]
        self._hang(first)

    def _hang(self, root: int) -> None:
        self.order: list[int] = []
        self.parents: dict[int, int] = {}
        self.children: dict[int, list[int]] = {}
        self.depths = {root: 0}
        waiting = [root]
        while waiting:
            self.order.append(key := waiting.pop())
            self.children[key] = sorted(other for other in self._neighbours[key] if other not in self.depths)
            for child in reversed(self.children[key]):
                self.parents[child], self.depths[child] = key, self.depths[key] + 1
                waiting.append(child)

    def nodes(self, step: float, ys: Mapping[int, float], radii: Mapping[int, float], rtl: bool) -> list[Node]:
        placed: dict[int, Node] = {}
        for key in self.order:
            x, parent = _MARGIN + step * self.depths[key], placed.get(self.parents.get(key, -1))
            similarity = self._neighbours[key][parent.key] if parent else 0.0
            placed[key] = Node(
                key, round(WIDTH - x if rtl else x, 1), round(ys[key], 1), radii[key], parent, similarity
            )
        return list(placed.values())


def parts(edges: Edges) -> list[range]:
    """The sentences of each tree of the forest. A root is its own parent, and only its own leaves precede it."""
    starts = []
    for root in (index for index, (parent, _) in enumerate(edges) if parent == index):
        start = root
        while start and edges[start - 1][0] == root:
            start -= 1
        starts.append(start)
    return [range(start, end) for start, end in pairwise([*starts, len(edges)])]


def colours(edges: Edges, theme_of: Sequence[int]) -> list[int]:
    """For each sub-theme, the next colour that no more important neighbour has."""
    neighbours: list[list[int]] = [[] for _ in set(theme_of)]
    for index, (parent, _) in enumerate(edges):
        earlier, later = sorted((theme_of[index], theme_of[parent]))
        if earlier != later:
            neighbours[later].append(earlier)
    given: list[int] = []
    for rank, own in enumerate(neighbours):
        taken = {given[other] for other in own}
        given.append(min(((rank + step) % _COLOURS for step in range(_COLOURS)), key=taken.__contains__))
    return given


def of_sentences(edges: Edges, theme_of: Sequence[int], chosen: Collection[int], rtl: bool) -> Picture | None:
    """A tidy drawing (Reingold and Tilford, 1981) of a single tree, or None if it would be too crowded to read."""
    if not 0 < len(edges) <= MOST_SENTENCES:
        return None
    tree = _Rooted(0, ((index, *edge) for index, edge in enumerate(edges) if index != edge[0]))
    step = (WIDTH - 2 * _MARGIN) / max(1, *tree.depths.values())
    if step < _LEAST_STEP:
        return None
    plain = 10 if len(edges) <= _MOST_NUMBERED and step >= 30 else 3.5
    radii = {key: min(13, plain + 7.5, step - plain) if key in chosen else plain for key in tree.order}
    gap = 10 if plain == 10 else 3

    # For each subtree: how far it reaches up and down at each depth, measured from its own root.
    reaches: dict[int, list[tuple[float, float]]] = {}
    ys: dict[int, float] = {}
    for key in reversed(tree.order):
        children, reach = tree.children[key], list[tuple[float, float]]()
        for child in children:
            own = reaches.pop(child)
            shift = ys[child] = max(
                (above[1] + gap - below[0] for above, below in zip(reach, own, strict=False)), default=0
            )
            own = [(top + shift, bottom + shift) for top, bottom in own]
            both = [(above[0], below[1]) for above, below in zip(reach, own, strict=False)]
            reach = both + reach[len(both) :] + own[len(both) :]
        middle = ys[children[-1]] / 2 if children else 0
        ys.update({child: ys[child] - middle for child in children})
        heads_theme = key not in tree.parents or theme_of[key] != theme_of[tree.parents[key]]
        reaches[key] = [
            (-radii[key] - _LETTER_HEIGHT * heads_theme, radii[key]),
            *((top - middle, bottom - middle) for top, bottom in reach),
        ]
    tops, bottoms = zip(*reaches[tree.order[0]], strict=True)
    height = max(bottoms) - min(tops) + _MARGIN
    if height > _MOST_HEIGHT:
        return None
    ys[tree.order[0]] = _MARGIN / 2 - min(tops)
    for key in tree.order[1:]:
        ys[key] += ys[tree.parents[key]]
    stretch = max(1, min(1.4, WIDTH / height))
    ys = {key: y * stretch for key, y in ys.items()}
    for one, other in combinations(chosen, 2):  # large nodes in neighbouring columns may touch
        room = hypot(step * (tree.depths[one] - tree.depths[other]), ys[one] - ys[other]) / 2
        radii[one], radii[other] = min(radii[one], room), min(radii[other], room)
    return Picture(range(len(edges)), round(height * stretch), tree.nodes(step, ys, radii, rtl))


def of_themes(part: range, edges: Edges, theme_of: Sequence[int], rtl: bool) -> Picture:
    """One part's tree with each sub-theme, which is connected, drawn as a single node."""
    links = ((theme_of[index], theme_of[edges[index][0]], edges[index][1]) for index in part)
    tree = _Rooted(theme_of[part.start], (link for link in links if link[0] != link[1]))
    deepest = max(tree.depths.values())
    ys = {key: _ROW * (row + 0.6) for row, key in enumerate(tree.order)}
    nodes = tree.nodes(min(22, 120 / deepest) if deepest else 0, ys, dict.fromkeys(ys, 11), rtl)
    return Picture(part, round(_ROW * (len(ys) + 0.2)), nodes)
