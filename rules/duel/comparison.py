"""The even fight that stands for this system in the comparison."""

from functools import cache

from rules.core.solver.census import Census, census
from rules.duel.bench import DuelAdapter
from rules.duel.fight import Setup
from rules.duel.fight_odds import DuelOdds
from rules.studies.comparison import ComparedSystem


@cache
def _count(fight: Setup) -> Census:
    plan = fight.plan
    return census(fight, lambda at, _choice: plan.move(at.state), lambda duel: sum(duel.wounds))


@cache
def _both_fall(fight: Setup) -> float:
    return float(DuelOdds(fight, exact=False).chance("both"))


COMPARED = ComparedSystem(DuelAdapter(), Setup(), _count, _both_fall)
