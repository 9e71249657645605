"""Chance flowing through a graph that has no choices left in it."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm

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


class WholeFlow(Flow):
    """A flow of fractions that counts in one tiny unit, to spare a gcd at every step.

    It suits short loops. The unit for a long one is far finer than its answer needs.
    """

    def stops(self, inflow: Mapping[int, Chance]) -> dict[int, Chance]:
        chances = {node: Fraction(chance) for node, chance in inflow.items()}
        whole = lcm(*(p.denominator * self._grains.get(node, 1) for node, p in chances.items()))
        held = {node: whole // p.denominator * p.numerator for node, p in chances.items()}
        for node, targets in self._ratios:
            if here := held.get(node):
                for target, ways, out_of in targets:
                    held[target] = held.get(target, 0) + here // out_of * ways
        return {node: Fraction(held[node], whole) for node in held.keys() - self._edges.keys()}

    @cached_property
    def _ratios(self) -> list[tuple[int, list[tuple[int, int, int]]]]:
        return [
            (node, [(target, *share.as_integer_ratio()) for target, share in targets])
            for node, targets in self._pours
        ]

    @cached_property
    def _grains(self) -> dict[int, int]:
        """What each node's inflow must be a multiple of, for every later division to be exact."""
        grains: dict[int, int] = {}
        for node, targets in reversed(self._ratios):
            needs = [grains.get(node, 1)]
            for target, ways, out_of in targets:
                grain = grains.get(target, 1)
                needs.append(grain // gcd(grain, ways) * out_of)
            grains[node] = lcm(*needs)
        return grains


def _pours(edges: Edges, nodes: list[int]) -> Iterable[Pour]:
    """Go round a component's loops, and then leave it."""
    inside = set(nodes)
    loops = [(t, node, p) for node in nodes for t, p in edges[node] if t in inside]
    if not loops:
        return [(nodes[0], edges[nodes[0]])]
    exits = [(node, [edge for edge in edges[node] if edge[0] not in inside]) for node in nodes]
    return elimination(loops, nodes) + exits
