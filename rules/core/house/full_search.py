"""Finding every position of a reader's system, or that a loop in a phase makes them endless."""

from collections import deque
from collections.abc import Hashable, Iterator
from math import inf
from typing import Generic

from rules.core.house.budget import PATIENT, Budget, OverBudgetError
from rules.core.house.positions import Positions
from rules.core.position import Position
from rules.core.prompts import S
from rules.core.solver import graph

MAX_PROMPTS = 600
"""A phase that asks this many, each from a new position, is taken to have no end of positions."""

_MANY_POSITIONS = 2000

_Visit = tuple[int, Iterator[int], int, int]
"""A node, its answers still to follow, its depth in its phase, and how many may find nothing."""


def search_all(positions: Positions[S], budget: Budget) -> Position[S] | None:
    """Follow every answer. If a phase has no end of positions, stop and return where it begins."""
    return _Search(positions, budget).run()


class _Search(Generic[S]):
    """It looks first where new positions are likeliest, so as to see soon if there are too many.

    So it goes depth first, and in a large system it puts off a node that leads to known ones.
    """

    def __init__(self, positions: Positions[S], budget: Budget) -> None:
        self._positions, self._budget, self._nodes = positions, budget, positions.nodes
        self._kept_going: dict[str | None, Hashable] = {}
        """For each prompt, the answer that last led to a new position in the same phase."""
        self._unmerged: dict[int, float] = {}
        """How many positions each node and the rest of its phase would be without merging."""
        self._spared = 0.0
        self._put_off: deque[_Visit] = deque()

    def run(self) -> Position[S] | None:
        stack = [self._visit(0, depth=0)]
        while stack or self._put_off:
            visit = stack[-1] if stack else self._put_off.popleft()
            number, _, depth, _ = visit
            if depth == MAX_PROMPTS:
                start = self._nodes[self._nodes[number].phase].place
                assert isinstance(start, Position)
                return start
            if not stack:
                stack.append(visit)
            if deeper := self._next_new(visit):
                stack.append(deeper)
            else:
                self._leave(stack.pop()[0])
            # A system that would be small enough without merging has all the time it needs.
            if self._budget.spent > PATIENT and (
                len(self._positions) + self._spared > graph.MAX_POSITIONS
            ):
                raise OverBudgetError
        return None

    def _visit(self, number: int, depth: int) -> _Visit:
        node = self._nodes[number]
        places = range(len(node.answers))
        if node.ids_so_far is not None or node.prompt_id not in self._kept_going:
            return number, iter(places), depth, 1
        # Going round the loop again comes first, since that needs no rerun of the phase.
        again = self._kept_going[node.prompt_id]
        return number, iter(sorted(places, key=lambda n: node.answers[n] != again)), depth, 1

    def _next_new(self, visit: _Visit) -> _Visit | None:
        number, answers, depth, patience = visit
        nodes = self._nodes
        node, known = nodes[number], len(nodes)
        for misses, answer in enumerate(answers, start=1):
            target = self._positions.follow(node, answer)
            in_phase = nodes[target].phase != target
            if target >= known:
                if in_phase:
                    self._kept_going[node.prompt_id] = node.answers[answer]
                return self._visit(target, depth + 1 if in_phase else 0)
            if in_phase:  # One that has not been left yet is further back round a loop.
                self._spared += self._unmerged.get(target, inf)
            if misses >= patience and known > _MANY_POSITIONS:
                self._put_off.append((number, answers, depth, 4 * patience))
                break
        return None

    def _leave(self, number: int) -> None:
        node = self._nodes[number]
        if node.ids_so_far is None:
            onward = (t for t in (node.targets or {}).values() if self._nodes[t].phase != t)
            self._unmerged[number] = 1 + sum(self._unmerged.get(t, inf) for t in onward)
