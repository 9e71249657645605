"""The odds to within `TOLERANCE`, where a loop in a phase has no end of positions.

Each phase is followed only as far as a *reach*: minus the log of the chance of the likeliest way
to a position. The reach grows until no way of playing has more than a tiny chance of going past it.
That chance is worked out, not estimated, and no ending's chance can be wrong by more.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Context, Decimal, localcontext
from heapq import heappop, heappush
from math import inf, log
from typing import NamedTuple, cast

from rules.core.house.budget import PATIENT, QUICK, Budget, OverBudgetError, UnsolvableError
from rules.core.house.loop_cost import loop_cost
from rules.core.house.positions import CUT_OFF, Positions
from rules.core.prompts import Ending, S
from rules.core.solver.best_play import Worth, best_worth
from rules.core.solver.graph import Graph
from rules.core.solver.solution import Solution, solve_graph
from rules.core.words import Chance

TOLERANCE = 1e-12

_ENOUGH = TOLERANCE / 2  # The rest allows for rounding to floats.
_ENOUGH_FOR_A_PHASE = TOLERANCE / 20  # A fight has many.
_FIRST_REACH = 4.0
_GROWTH = 1.5
_LEAST_STEP = 0.01
"""What an answer adds to the reach even if it is certain, so that every loop is cut off."""
_WHOLE_FIGHT_TRIES = 4


class _EndlessLoopError(UnsolvableError):
    def __init__(self) -> None:
        super().__init__(
            "A loop in a phase keeps reaching new positions, and is too likely to go on for the "
            "odds to be worked out. Make sure that it ends whatever is chosen. Cap each number "
            "that grows in it where more makes no difference, as in score = min(score, 20), and "
            "keep no list of past rolls. If the loop is the whole fight, return a state after "
            "each round instead."
        )


class _Attempt(NamedTuple):
    progress: float
    """The share of the wanted decimal places that are sure."""
    spent: int


def reach_needed(positions: Positions[S], budget: Budget) -> float:
    """The reach that the first phase needs. A loop that cannot be solved is soon refused here."""
    reach, budget.limit = _FIRST_REACH, QUICK
    last: _Attempt | None = None
    try:
        while True:
            with localcontext(_digits_for(reach)):
                lost = _chance_of_cut(_graph(positions, reach, one_phase=True), budget)
            if lost <= _ENOUGH_FOR_A_PHASE:
                return reach
            now = _Attempt(log(lost) / log(_ENOUGH_FOR_A_PHASE), budget.spent)
            if now.progress > (last.progress if last else 0):
                budget.limit = PATIENT if last and _is_on_course(last, now) else QUICK
                last = now
            reach = _further(reach, lost, _ENOUGH_FOR_A_PHASE)
    except OverBudgetError:
        raise _EndlessLoopError from None


def _is_on_course(last: _Attempt, now: _Attempt) -> bool:
    """Whether the work may fit the larger budget, if it grows as the same power of the progress."""
    gained, to_gain = log(now.progress / last.progress), -log(now.progress)
    return log(now.spent / last.spent) * to_gain <= log(2 * PATIENT / now.spent) * gained


def solve_cut_off(
    positions: Positions[S], budget: Budget, reach: float, worth: Worth[S]
) -> Solution[S] | None:
    """Solve the whole fight, starting with this reach. None means that nothing had to be cut."""
    for _ in range(_WHOLE_FIGHT_TRIES):
        with localcontext(_digits_for(reach)):
            graph = _graph(positions, reach, one_phase=False)
            if not any(isinstance(end, Ending) and end.name == CUT_OFF for end in graph.places):
                return None
            if (lost := _chance_of_cut(graph, budget)) <= _ENOUGH:
                return _in_floats(solve_graph(graph, worth), _digits_for(reach))
        reach = _further(reach, lost, _ENOUGH)
    raise _EndlessLoopError


def _further(reach: float, lost: float, wanted: float) -> float:
    """The next reach to try, if the chance of being cut off goes on falling at the same rate."""
    growth = min(_GROWTH, log(wanted) / log(lost)) if lost < 1 else _GROWTH
    return reach * growth + 1


def _digits_for(reach: float) -> Context:
    """Floats would not do: a loop's only way out may be a cut-off with a chance of e**-reach."""
    return Context(prec=40 + int(reach / 2))


def _decimal(ways: int, throws: int) -> Chance:
    return cast("Chance", Decimal(ways) / throws)  # The solver needs only its arithmetic.


def _graph(positions: Positions[S], reach: float, *, one_phase: bool) -> Graph[S]:
    graph = positions.graph(_decimal, _within(positions, reach, one_phase=one_phase))
    graph.noise = _decimal(1, 10**25)
    return graph


def _within(positions: Positions[S], reach: float, *, one_phase: bool) -> Collection[int]:
    """The nodes that are within reach of the start of a phase."""
    distances = {0: 0.0}
    waiting = [(0.0, 0)]
    while waiting:
        distance, number = heappop(waiting)
        if distance > distances[number]:
            continue
        node = positions.nodes[number]
        ways = node.ways or (1,) * len(node.answers)  # For this, all options are equally likely.
        throws = sum(ways)
        for answer, its_ways in enumerate(ways):
            target = positions.follow(node, answer)
            further = distance + max(_LEAST_STEP, log(throws) - log(its_ways))
            if positions.nodes[target].phase == target:
                further = inf if one_phase else 0
            if further <= reach and further < distances.get(target, inf):
                distances[target] = further
                heappush(waiting, (further, target))
    return distances


def _chance_of_cut(graph: Graph[S], budget: Budget) -> float:
    """The chance of leaving the graph, if every choice on both sides is made so as to leave it."""
    budget.spend(4 * len(graph.places) + loop_cost(graph, 2 * budget.limit) // 2)
    reckless = replace(graph, sides=dict.fromkeys(graph.sides, 1))
    return min(1.0, float(best_worth(reckless, lambda ending: ending.name == CUT_OFF)))


def _in_floats(solution: Solution[S], digits: Context) -> Solution[S]:
    def by_round() -> Iterator[tuple[Chance, Chance]]:
        rounds = solution.by_round()
        while True:
            with localcontext(digits):
                chances = next(rounds, None)
            if chances is None:
                return
            yield float(chances[0]), float(chances[1])

    finals: dict[Ending[S], Chance] = {end: float(p) for end, p in solution.finals.items()}
    means = float(solution.mean_rounds), float(solution.mean_rolls)
    return Solution(finals, *means, by_round, tolerance=TOLERANCE)
