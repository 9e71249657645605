"""The four combat systems, measured alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic, NamedTuple

from rules import dever, everhammer, one_hero
from rules.core.errors import RulesError
from rules.core.solver import carry_on
from rules.core.solver.census import Census, census
from rules.core.work import Progress, Work
from rules.dever.bench import DeverAdapter
from rules.dever.fight import Setup as DeverSetup
from rules.duel.bench import DuelAdapter
from rules.duel.fight import Setup as DuelSetup
from rules.duel.fight_odds import DuelOdds
from rules.everhammer.bench import MatchupAdapter, plain_foe
from rules.everhammer.matchup import Matchup
from rules.everhammer.one_on_one import MAX_ROUNDS
from rules.one_hero import tactics
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup as OneHeroSetup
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

    name: str
    adapter: FightAdapter[F]
    even: F
    count: Callable[[F], Census]
    both_fall: Callable[[F], float] = lambda _fight: 0
    """Where sides take turns, the first to fall ends the fight."""

    def bout(self, points: int) -> Work[FightFigures]:
        fight = self.adapter.sharpened(self.even, points)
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
        return (yield from self.bout(min(misses, key=misses.__getitem__)))

    def _is_legal(self, points: int) -> bool:
        try:
            self.adapter.sharpened(self.even, points)
        except RulesError:
            return False
        return True

    def _success(self, points: int) -> Work[float]:
        return (yield from self.adapter.prospect(self.adapter.sharpened(self.even, points))).success


@cache
def _count_dever(fight: DeverSetup) -> Census:
    return census(fight, carry_on, lambda state: state.stamina + state.enemy_stamina)


@cache
def _both_die(fight: DeverSetup) -> float:
    return float(dever.odds(fight.hero, fight.enemies, fight.rulings).chance("both"))


@cache
def _count_one_hero(fight: OneHeroSetup) -> Census:
    tactic = tactics.as_tactic(fight, tactics.attack)
    return census(fight, tactic, lambda state: state.hp + sum(state.enemy_hp))


@cache
def _count_everhammer(fight: Matchup) -> Census:
    return fight.odds().census()


@cache
def _count_duel(fight: DuelSetup) -> Census:
    plan = fight.plan
    return census(fight, lambda at, _choice: plan.move(at.state), lambda duel: sum(duel.wounds))


@cache
def _both_fall(fight: DuelSetup) -> float:
    return float(DuelOdds(fight, exact=False).chance("both"))


_FIGHTER = plain_foe("fire", 4, 4)

CONTENDERS: tuple[ComparedSystem[Any], ...] = (
    ComparedSystem(
        "Dever",
        DeverAdapter(),
        DeverSetup.of(dever.Hero(9, 12, luck=9), dever.Enemy(10, 12), None),
        _count_dever,
        _both_die,
    ),
    ComparedSystem(
        "One Hero",
        OneHeroAdapter(),
        OneHeroSetup.of(one_hero.MIRA, one_hero.WARDEN),
        _count_one_hero,
    ),
    ComparedSystem(
        "Everhammer",
        MatchupAdapter(),
        Matchup(
            replace(_FIGHTER, name="a fighter with 4 in every Element", rank="player"),
            replace(_FIGHTER, name="their twin; both have a specialty"),
            everhammer.Rulings(),
            hero_uses="fire",
            foe_uses="fire",
            rounds=MAX_ROUNDS,
            fatigue=0,
        ),
        _count_everhammer,
    ),
    ComparedSystem("Duel", DuelAdapter(), DuelSetup(), _count_duel, _both_fall),
)
