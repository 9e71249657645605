"""What a fight is like to play: its rounds, rolls and decisions, and the rounds that are wasted."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from rules.core.position import Position
from rules.core.prompts import NEW_ROUND, Choice, Ending, Phase, Roll, S, Setup
from rules.core.solver.flow import Flow
from rules.core.solver.graph import Tactic, carry_on, explore
from rules.core.solver.loops import components_of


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
    watched = _Watched(setup, tactic, health)
    graph = explore(watched, Position(watched.start), carry_on, exact=False)
    visits = Flow(graph.chances, components_of(graph.chances, [0])).visits({0: 1.0})
    rounds = rolls = decisions = bloody = 0.0
    for node, place in enumerate(graph.places):
        times = float(visits[node])
        rounds += times * (node in graph.opens_round)
        rolls += times * float(graph.rolls.get(node, 0))
        if isinstance(place, Ending) or not place.given:
            decisions += times * place.state.decisions
            bloody += times * place.state.first_blood
    return Census(rounds, rolls, decisions, max(0, rounds - bloody))


class _Noted(NamedTuple, Generic[S]):
    """A state, with what happened in the phase that led to it."""

    state: S
    decisions: int = 0
    first_blood: bool = False
    bloody_round: bool = False


@dataclass(frozen=True)
class _Watched(Generic[S]):
    """The same fight, with its choices made and its wounds noted."""

    setup: Setup[S]
    tactic: Tactic[S]
    health: Callable[[S], int]

    endings = ()

    @property
    def start(self) -> _Noted[S]:
        return _Noted(self.setup.start)

    def phase(self, noted: _Noted[S]) -> Phase[_Noted[S]]:
        phase, position = self.setup.phase(noted.state), Position(noted.state)
        decisions, bloody = 0, noted.bloody_round
        answer: Hashable = None
        try:
            while True:
                step, answer = phase.send(answer), None
                if isinstance(step, Choice):
                    decisions += step.side == 1
                    position = position.after(answer := self.tactic(position, step))
                elif isinstance(step, Roll):
                    position = position.after(answer := (yield from step))
                elif step is NEW_ROUND:
                    bloody = False
                    yield step
        except StopIteration as stop:
            result: S | Ending[S] = stop.value
        state = result.state if isinstance(result, Ending) else result
        hurt = self.health(state) < self.health(noted.state)
        after = _Noted(state, decisions, hurt and not bloody, hurt or bloody)
        return Ending(result.name, after) if isinstance(result, Ending) else after
