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
from rules.core.solver.loops import components_of, each_component_of, in_batches, stuck_in
from rules.core.words import Chance
from rules.core.work import Progress, Work, finish, gathered

ADDING_UP = Progress("Adding up the chances")

_ENDINGS_A_REPORT = 2000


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
    unfinished: int = 0
    """How many of those were given up as too long, and counted as stalemates."""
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
    return finish(solving_graph(graph, worth))


def solving_graph(graph: Graph[S], worth: Worth[S] | None = None) -> Work[Solution[S]]:
    """The same, as work that can be dropped part way."""
    edges = dict(graph.chances)
    if graph.options:
        if worth is None:
            raise TypeError("The tactic leaves a choice open, so best play needs a worth.")
        edges |= {node: [(pick, graph.certain)] for node, pick in best_picks(graph, worth).items()}

    batches = yield from gathered(in_batches(edges, each_component_of(edges, [0])), ADDING_UP, 1)
    stuck: set[int] = set()
    visits = {0: graph.certain}
    for batch in reversed(batches):
        for node in stuck_in(edges, batch):
            stuck.add(node)
            del edges[node]
        visits = Flow(edges, batch).visits(visits)
        yield ADDING_UP

    finals: dict[Ending[S], Chance] = {}
    for number, node in enumerate(sorted(visits.keys() - edges.keys()), start=1):
        if number % _ENDINGS_A_REPORT == 0:
            yield ADDING_UP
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
