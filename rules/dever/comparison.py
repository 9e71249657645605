"""The even fight that stands for this system in the comparison."""

from functools import cache

from rules.core.solver import carry_on
from rules.core.solver.census import Census, census
from rules.dever import Enemy, Hero, odds
from rules.dever.bench import DeverAdapter
from rules.dever.fight import Setup
from rules.studies.comparison import ComparedSystem


@cache
def _count(fight: Setup) -> Census:
    return census(fight, carry_on, lambda state: state.stamina + state.enemy_stamina)


@cache
def _both_die(fight: Setup) -> float:
    return float(odds(fight.hero, fight.enemies, fight.rulings).chance("both"))


_EVEN = Setup.of(Hero(9, 12, luck=9), Enemy(10, 12), None)
COMPARED = ComparedSystem(DeverAdapter(), _EVEN, _count, _both_die)
