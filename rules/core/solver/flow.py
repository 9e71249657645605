"""Chance flowing through a graph that has no choices left in it."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core.solver.graph import Edges
from rules.core.solver.loops import Pour, elimination, poured
from rules.core.words import Chance


class Flow:
    """The graph, with its loops solved once so that it can be run many times."""

    def __init__(self, edges: Edges, order: Sequence[list[int]]) -> None:
        """`order` is its components, each after all those it leads to."""
        self._edges = edges
        self._pours = [
            pour for nodes in reversed(order) if nodes[0] in edges for pour in _pours(edges, nodes)
        ]

    def visits(self, inflow: Mapping[int, Chance]) -> dict[int, Chance]:
        """How often each node is visited. For a dead end, that is the chance of stopping there."""
        return poured(self._pours, inflow)

    def stops(self, inflow: Mapping[int, Chance]) -> dict[int, Chance]:
        """The visits to the dead ends alone."""
        visits = self.visits(inflow)
        return {node: visits[node] for node in visits.keys() - self._edges.keys()}


def _pours(edges: Edges, nodes: list[int]) -> Iterable[Pour]:
    """Go round a component's loops, and then leave it."""
    inside = set(nodes)
    loops = [(t, node, p) for node in nodes for t, p in edges[node] if t in inside]
    if not loops:
        return [(nodes[0], edges[nodes[0]])]
    exits = [(node, [edge for edge in edges[node] if edge[0] not in inside]) for node in nodes]
    return elimination(loops, nodes) + exits
