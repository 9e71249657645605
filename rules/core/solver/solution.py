"""Where a fight ends up, and how long it takes to get there."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic

from rules.core.position import Position
from rules.core.prompts import STALEMATE, Ending, S, Setup
from rules.core.solver.best_play import Worth, best_picks
from rules.core.solver.flow import Flow
from rules.core.solver.graph import Edges, Graph, Tactic, carry_on, explore
from rules.core.solver.loops import components_of, stuck_in
from rules.core.words import Chance


@dataclass(frozen=True)
class Solution(Generic[S]):
    """A solved fight. A stalemate's length is the time until nothing can end the fight."""

    finals: Mapping[Ending[S], Chance]
    """Every ending that can happen, with its chance."""
    mean_rounds: Chance
    mean_rolls: Chance
    by_round: Callable[[], Iterator[tuple[Chance, Chance]]]
    """From round 0: the chance of ending in that round, and of going on past it."""
    simulated: int = 0
    """If the numbers are estimates, how many fights they come from."""
    tolerance: float = 0
    """If an endless loop was cut off, the most by which a chance can be wrong."""


def solve(
    setup: Setup[S],
    *,
    tactic: Tactic[S] = carry_on,
    worth: Worth[S] | None = None,
    start: Position[S] | None = None,
    exact: bool = True,
) -> Solution[S]:
    """Solve a fight. The choices that `tactic` leaves open are played for the best `worth`."""
    graph = explore(setup, start or Position(setup.start), tactic, exact=exact)
    return solve_graph(graph, worth)


def solve_graph(graph: Graph[S], worth: Worth[S] | None = None) -> Solution[S]:
    """Solve a fight's graph, however it was found."""
    edges = dict(graph.chances)
    if graph.options:
        if worth is None:
            raise TypeError("The tactic leaves a choice open, so best play needs a worth.")
        edges |= {node: [(pick, graph.certain)] for node, pick in best_picks(graph, worth).items()}

    order = components_of(edges, [0])
    stuck = stuck_in(edges, order)
    for node in stuck:
        del edges[node]

    visits = Flow(edges, order).visits({0: graph.certain})
    finals: dict[Ending[S], Chance] = {}
    for node in sorted(visits.keys() - edges.keys()):
        ending = graph.ending(node) or Ending(STALEMATE, graph.places[node].state)
        finals[ending] = finals.get(ending, 0) + visits[node]

    def mean(amounts: Mapping[int, Chance]) -> Chance:
        passed = (amounts.keys() & visits.keys()) - stuck
        return sum((visits[node] * amounts[node] for node in passed), graph.certain * 0)

    rounds = mean(dict.fromkeys(graph.opens_round, 1))
    return Solution(finals, rounds, mean(graph.rolls), partial(_by_round, graph, edges))


def _by_round(graph: Graph[S], edges: Edges) -> Iterator[tuple[Chance, Chance]]:
    """Let the fight flow one round at a time, holding it at the door of the next."""
    openers = graph.opens_round & edges.keys()

    def door(node: int) -> int:
        return ~node if node in openers else node  # A negative number is a dead end.

    held = {node: [(door(t), p) for t, p in targets] for node, targets in edges.items()}
    flow = Flow(held, components_of(held, [0, *openers]))
    zero = graph.certain * 0
    inflow = {door(0): graph.certain}
    while inflow:
        stops = flow.stops(inflow)
        inflow = {~node: chance for node, chance in stops.items() if node < 0}
        ended = (chance for node, chance in stops.items() if node >= 0)
        yield sum(ended, zero), sum(inflow.values(), zero)
