"""Chance flowing through a graph that has no choices left in it."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.solver.graph import Edges
from rules.core.solver.loops import eliminate
from rules.core.words import Chance


class _Basin(NamedTuple):
    """A component: the edges that loop within it, turned about, and those that leave."""

    nodes: list[int]
    loops: list[tuple[int, int, Chance]]
    exits: list[tuple[int, list[tuple[int, Chance]]]]


class Flow:
    """The graph, sorted once so that it can be run many times."""

    def __init__(self, edges: Edges, order: Iterable[list[int]]) -> None:
        """`order` is its components, each after all those it leads to."""
        self._basins = [_basin(edges, nodes) for nodes in order if nodes[0] in edges][::-1]

    def visits(self, inflow: dict[int, Chance]) -> dict[int, Chance]:
        """How often each node is visited. For a dead end, that is the chance of stopping there."""
        visits = dict(inflow)
        for nodes, loops, exits in self._basins:
            if loops and not visits.keys().isdisjoint(nodes):
                visits.update(eliminate(loops, {node: visits.get(node, 0) for node in nodes}))
            for node, targets in exits:
                if (here := visits.get(node)) is not None:
                    for target, chance in targets:
                        visits[target] = visits.get(target, 0) + here * chance
        return visits


def _basin(edges: Edges, nodes: list[int]) -> _Basin:
    inside = set(nodes)
    loops = [(t, node, p) for node in nodes for t, p in edges[node] if t in inside]
    exits = [(node, [edge for edge in edges[node] if edge[0] not in inside]) for node in nodes]
    return _Basin(nodes, loops, exits)
