"""For a fight too large to solve: play it many times with seeded dice, and count."""

import random
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import accumulate
from math import sqrt
from typing import Generic

from rules.core.dice import Dice, Reading, outcomes
from rules.core.errors import TooLongError
from rules.core.position import Position
from rules.core.prompts import NEW_ROUND, STALEMATE, Choice, Ending, Roll, S, Setup
from rules.core.solver.graph import Tactic
from rules.core.solver.solution import Solution
from rules.core.work import Progress, Work

MOST_FIGHTS = 4000
FEWEST_FIGHTS = 20
MOST_WORK = 250_000
"""In phases of a small fight. Long fights get fewer runs, and so a wider interval."""
LONGEST_FIGHT = 1000
"""A fight that passes this many rounds is given up, and counted as a stalemate."""

_OVERRUN = 1.25
"""How far past its budget a simulation may go, to finish a fight."""
_WORK_A_REPORT = 400
_Z95 = 1.959964


def simulate(
    setup: Setup[S],
    tactic: Tactic[S],
    start: S | None = None,
    *,
    phase_cost: Callable[[S], float] = lambda _state: 1,
    share: float = 1,
) -> Work[Solution[S]]:
    """Estimate a solution. `tactic` must make every choice. The answer is always the same.

    It stops at a `share` of `MOST_WORK`, and refuses if that is too little for `FEWEST_FIGHTS`.
    """
    table = _Table(setup, tactic)
    finals: Counter[Ending[S]] = Counter()
    lengths: Counter[int] = Counter()
    budget, work, reported = share * MOST_WORK, 0.0, 0.0
    fights = unfinished = rolls = 0
    while fights < MOST_FIGHTS and (fights < FEWEST_FIGHTS or work < budget):
        place: S | Ending[S] = setup.start if start is None else start
        table.round = 0
        # The first few fights may use only a part, so that a refusal comes early.
        limit = _OVERRUN * budget * min(1, (fights + 5) / FEWEST_FIGHTS)
        while not isinstance(place, Ending) and table.round <= LONGEST_FIGHT and work < limit:
            work += phase_cost(place)
            place = table.play(place)
            if work - reported >= _WORK_A_REPORT:
                reported, done = work, max(fights / MOST_FIGHTS, min(1, work / budget))
                yield Progress(f"Simulating fight {fights + 1:,}", done)
        if not isinstance(place, Ending):
            if table.round <= LONGEST_FIGHT:
                break
            place, unfinished = Ending(STALEMATE, place), unfinished + 1
        finals[place] += 1
        lengths[table.round] += 1
        fights, rolls = fights + 1, table.rolls
    if fights < FEWEST_FIGHTS:
        raise TooLongError

    def by_round() -> Iterator[tuple[float, float]]:
        going = fights
        for number in range(max(lengths) + 1):
            going -= lengths[number]
            yield lengths[number] / fights, going / fights

    return Solution(
        {ending: times / fights for ending, times in finals.items()},
        sum(lengths.elements()) / fights,
        rolls / fights,
        by_round,
        simulated=fights,
        unfinished=unfinished,
    )


def interval(share: float, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval, which still has a width when a thing always or never happened."""
    doubt = _Z95**2 / fights
    middle = share + doubt / 2
    spread = sqrt(doubt * share * (1 - share) + doubt**2 / 4)
    low, high = (middle - spread) / (1 + doubt), (middle + spread) / (1 + doubt)
    return max(0.0, min(low, share)), min(1.0, max(high, share))


class _Table(Generic[S]):
    """Plays phases, and keeps count."""

    def __init__(self, setup: Setup[S], tactic: Tactic[S]) -> None:
        self._setup = setup
        self._tactic = tactic
        self._draw = random.Random(0).random
        self._lottery = cache(_lottery)  # For one simulation only: a reading may change later.
        self.round = self.rolls = 0

    def play(self, state: S) -> S | Ending[S]:
        phase, given = self._setup.phase(state), []
        answer: Hashable = None
        try:
            while True:
                step, answer = phase.send(answer), None
                if isinstance(step, Roll):
                    readings, bounds = self._lottery(step.dice, step.reading)
                    given.append(answer := readings[bisect(bounds, self._draw())])
                    self.rolls += 1
                elif isinstance(step, Choice):
                    given.append(answer := self._tactic(Position(state, tuple(given)), step))
                elif step is NEW_ROUND:
                    self.round += 1
        except StopIteration as stop:
            result: S | Ending[S] = stop.value
            return result


def _lottery(dice: Dice, reading: Reading[Hashable]) -> tuple[list[Hashable], list[float]]:
    """The readings, and the points from 0 to 1 at which one gives way to the next."""
    ways = outcomes(dice, reading)
    return [result for result, _ in ways], [float(p) for p in accumulate(p for _, p in ways[:-1])]
