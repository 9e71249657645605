"""The even fight that stands for this system in the comparison."""

from dataclasses import replace
from functools import cache

from rules.core.solver.census import Census
from rules.everhammer import Rulings
from rules.everhammer.bench import MatchupAdapter, plain_foe
from rules.everhammer.matchup import Matchup
from rules.everhammer.one_on_one import MAX_ROUNDS
from rules.studies.comparison import ComparedSystem


@cache
def _count(fight: Matchup) -> Census:
    return fight.odds().census()


_FIGHTER = plain_foe("fire", 4, 4)
_EVEN = Matchup(
    replace(_FIGHTER, name="a fighter with 4 in every Element", rank="player"),
    replace(_FIGHTER, name="their twin; both have a specialty"),
    Rulings(),
    hero_uses="fire",
    foe_uses="fire",
    rounds=MAX_ROUNDS,
    fatigue=0,
)
COMPARED = ComparedSystem(MatchupAdapter(), _EVEN, _count)
