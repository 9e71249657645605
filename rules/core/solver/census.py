"""What a fight is like to play: its rounds, rolls and decisions, and the rounds that are wasted."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import NamedTuple

from rules.core.position import Position
from rules.core.prompts import NEW_ROUND, Choice, Ending, Roll, S, Setup, Steps
from rules.core.solver.flow import Flow
from rules.core.solver.graph import Edges, Tactic
from rules.core.solver.loops import components_of
from rules.core.solver.spread import spread_of

# Dead ends that count what passes by.
_ROUNDS, _ROLLS, _DECISIONS, _BLOODY_ROUNDS = _TALLIES = -1, -2, -3, -4


class Census(NamedTuple):
    """The mean number of each in a whole fight."""

    rounds: float
    rolls: float
    decisions: float
    """Those that are put to side 1."""
    quiet_rounds: float
    """Those in which nobody is hurt."""


def census(setup: Setup[S], tactic: Tactic[S], health: Callable[[S], int]) -> Census:
    """Count through a fight that must end. `health` adds up what both sides have left."""
    spread_from = cache(lambda state: spread_of(partial(_decided, setup, tactic, state)))
    # A place is a state, and whether anybody has been hurt so far in its round.
    places = [(setup.start, False)]
    numbers = {places[0]: 0}
    edges: Edges = {}
    for node, (state, was_bloody) in enumerate(places):  # The list grows as we go.
        results, rolls, whole, opens_round = spread_from(state)
        bloody, before = was_bloody and not opens_round, health(state)
        onward = edges[node] = [(_ROUNDS, 1 if opens_round else 0), (_ROLLS, rolls / whole)]
        for (after, decisions), ways in results.items():
            chance = ways / whole
            hurt = health(after.state if isinstance(after, Ending) else after) < before
            if decisions:
                onward.append((_DECISIONS, chance * decisions))
            if hurt and not bloody:
                onward.append((_BLOODY_ROUNDS, chance))
            if not isinstance(after, Ending):
                target = numbers.setdefault((after, bloody or hurt), len(places))
                if target == len(places):
                    places.append((after, bloody or hurt))
                onward.append((target, chance))

    stops = Flow(edges, components_of(edges, [0])).stops({0: 1.0})
    rounds, throws, choices, bloody_rounds = (float(stops.get(each, 0)) for each in _TALLIES)
    return Census(rounds, throws, choices, max(0, rounds - bloody_rounds))


def _decided(setup: Setup[S], tactic: Tactic[S], state: S) -> Steps[tuple[S | Ending[S], int]]:
    """A phase with its choices made. It also returns how many of them were side 1's."""
    phase, given, decisions = setup.phase(state), [], 0
    answer: Hashable = None
    try:
        while True:
            step, answer = phase.send(answer), None
            if isinstance(step, Roll):
                given.append(answer := (yield step))
            elif isinstance(step, Choice):
                if step.side == 1:
                    decisions += 1
                given.append(answer := tactic(Position(state, tuple(given)), step))
            elif step is NEW_ROUND:
                yield step
    except StopIteration as stop:
        return stop.value, decisions
