"""Measuring any system's fights alike, so that they can be compared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from rules.core.errors import RulesError
from rules.core.solver.census import Census
from rules.core.work import Progress, Work
from rules.studies.fight_adapter import F, FightAdapter, gain

USUAL_TARGET = 0.8


class FightFigures(NamedTuple):
    """One fight, measured."""

    points: int
    """The hero's edge, counted from the even fight."""
    success: float
    rounds: float
    rolls: float
    decisions: float
    quiet_share: float
    """Of the rounds, those in which nobody is hurt."""
    both_fall: float
    edge: float | None
    """What one more point adds to the chance of success, or None if the scores go no higher."""


@dataclass(frozen=True)
class ComparedSystem(Generic[F]):
    """A system, its even fight, and how to count through one."""

    adapter: FightAdapter[F]
    even: F
    count: Callable[[F], Census]
    both_fall: Callable[[F], float] = lambda _fight: 0
    """Where sides take turns, the first to fall ends the fight."""

    def figures_at(self, points: int) -> Work[FightFigures]:
        fight = self.adapter.with_edge(self.even, points)
        success = yield from self._success(points)
        edge = None
        if self._is_legal(points + 1):
            edge = gain((yield from self._success(points + 1)), success)
        yield Progress("Counting the rounds")
        rounds, rolls, decisions, quiet = self.count(fight)
        share = gain(quiet / rounds, 0)
        return FightFigures(
            points, success, rounds, rolls, decisions, share, self.both_fall(fight), edge
        )

    def uneven(self, target: float) -> Work[FightFigures]:
        """The legal fight nearest the target. Near 50%, that is the even fight itself."""
        points, success = 0, (yield from self._success(0))
        misses = {points: abs(success - target)}
        # More edge never lowers the chance, so no fight beyond the first to pass it is nearer.
        step = 1 if success < target else -1
        while step * (target - success) > 0 and self._is_legal(points + step):
            points += step
            success = yield from self._success(points)
            misses[points] = abs(success - target)
        return (yield from self.figures_at(min(misses, key=misses.__getitem__)))

    def _is_legal(self, points: int) -> bool:
        try:
            self.adapter.with_edge(self.even, points)
        except RulesError:
            return False
        return True

    def _success(self, points: int) -> Work[float]:
        return (yield from self.adapter.odds(self.adapter.with_edge(self.even, points))).success
