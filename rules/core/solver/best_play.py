"""The best option at every choice, for one decider or for two opposed."""

from collections.abc import Callable, Iterable
from typing import Generic

from rules.core.position import Position
from rules.core.prompts import STALEMATE, Ending, S, Setup
from rules.core.solver.graph import Edges, Graph, carry_on, explore
from rules.core.solver.loops import components, eliminate, is_endless
from rules.core.words import Chance

Worth = Callable[[Ending[S]], Chance]
"""What an ending is worth to side 1. Every stalemate must be worth the same."""

_FLOAT_NOISE = 1e-12


def best_picks(graph: Graph[S], worth: Worth[S]) -> dict[int, int]:
    """For each choice in the graph, the node that best play goes to."""
    return _planned(graph, worth, [0]).picks


def best_worth(graph: Graph[S], worth: Worth[S]) -> Chance:
    """What the start of the graph is worth under best play."""
    return _planned(graph, worth, [0]).values[0]


def worths(setup: Setup[S], starts: Iterable[S], worth: Worth[S]) -> dict[S, float]:
    """What each of several starts is worth. Whatever they lead to in common is solved once."""
    states = list(dict.fromkeys(starts))
    first, *others = map(Position, states)
    graph = explore(setup, first, carry_on, *others, exact=False)
    values = _planned(graph, worth, range(len(states))).values
    return {state: float(values[node]) for node, state in enumerate(states)}


def _planned(graph: Graph[S], worth: Worth[S], roots: Iterable[int]) -> "_Planner[S]":
    planner = _Planner(graph, worth)
    for component in components(roots, graph.successors):
        planner.settle(component)
    return planner


class _Planner(Generic[S]):
    """Policy iteration, one component at a time, from the endings back to the start."""

    def __init__(self, graph: Graph[S], worth: Worth[S]) -> None:
        self.graph = graph
        self.worth = worth
        self.noise = graph.noise or (_FLOAT_NOISE if isinstance(graph.certain, float) else 0)
        self.stalemate = graph.certain * worth(Ending(STALEMATE, graph.places[0].state))
        self.picks = {node: options[0] for node, options in graph.options.items()}
        self.values: dict[int, Chance] = {}

    def settle(self, component: list[int]) -> None:
        if ending := self.graph.ending(component[0]):
            self.values[component[0]] = self.graph.certain * self.worth(ending)
            return
        # Side 1 moves only against a finished reply; if both move at once, they can cycle.
        self._evaluate(component)
        while self._improve(component, side=-1) or self._improve(component, side=1):
            self._evaluate(component)

    def _evaluate(self, component: list[int]) -> None:
        """Work out the values that the present picks give."""
        graph, values = self.graph, self.values
        edges: Edges = {
            node: [(self.picks[node], graph.certain)] if node in self.picks else graph.chances[node]
            for node in component
        }
        for loop in components(component, lambda node: [t for t, _ in edges[node] if t in edges]):
            if is_endless(edges, loop):
                values.update(dict.fromkeys(loop, self.stalemate))
                continue
            inside = set(loop)
            terms = [(node, t, p) for node in loop for t, p in edges[node] if t in inside]
            exits: dict[int, Chance] = {
                node: sum(p * values[t] for t, p in edges[node] if t not in inside) for node in loop
            }
            values.update(eliminate(terms, exits))

    def _improve(self, component: list[int], side: int) -> bool:
        """Change the picks that `side` can better, and say whether there were any."""
        choices = [node for node in component if self.graph.sides.get(node) == side]
        better = {}
        for node in choices:
            best = max(self.graph.options[node], key=lambda target: side * self.values[target])
            if side * (self.values[best] - self.values[self.picks[node]]) > self.noise:
                better[node] = best
        if choices and not better:
            better = self._stalling_picks(component, side)
        self.picks.update(better)
        return bool(better)

    def _stalling_picks(self, component: list[int], side: int) -> dict[int, int]:
        """Picks that force a stalemate where `side` is doing worse than one.

        No single change shows this gain, since one more turn of a loop is worth the same.
        """
        values = self.values
        trap = {n for n in component if side * (self.stalemate - values[n]) > self.noise}

        def level(node: int) -> list[int]:
            options = self.graph.options[node]
            return [t for t in options if -self.noise <= values[t] - values[node] <= self.noise]

        def holds(node: int) -> bool:
            if node not in self.picks:
                return trap.issuperset(self.graph.successors(node))
            if self.graph.sides[node] == side:
                return not trap.isdisjoint(level(node))
            # Side -1 replies to fixed picks; side 1 must allow for every good reply.
            return self.picks[node] in trap if side == -1 else trap.issuperset(level(node))

        while leaks := {node for node in trap if not holds(node)}:
            trap -= leaks
        return {
            node: next(target for target in level(node) if target in trap)
            for node in trap
            if self.graph.sides.get(node) == side
        }
