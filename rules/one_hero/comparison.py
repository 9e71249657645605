"""The even fight that stands for this system in the comparison."""

from functools import cache

from rules.core.solver.census import Census, census
from rules.one_hero import MIRA, WARDEN, tactics
from rules.one_hero.bench import OneHeroAdapter
from rules.one_hero.fight import Setup
from rules.studies.comparison import ComparedSystem


@cache
def _count(fight: Setup) -> Census:
    tactic = tactics.as_tactic(fight, tactics.attack)
    return census(fight, tactic, lambda state: state.hp + sum(state.enemy_hp))


COMPARED = ComparedSystem(OneHeroAdapter(), Setup.of(MIRA, WARDEN), _count)
