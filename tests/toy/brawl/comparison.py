"""The even fight that stands for this system in the comparison."""

from collections.abc import Iterator
from dataclasses import replace

from rules.brawl.fight import USUAL_GRIT, Setup, odds
from rules.core.solver.census import Census, census
from rules.core.work import Work, at_once
from rules.studies.comparison import ComparedSystem
from rules.studies.fight_adapter import FightAdapter, SuccessOdds


class BrawlAdapter(FightAdapter[Setup]):
    point_of_edge = "one more grit"

    def _solve(self, fight: Setup) -> Work[SuccessOdds]:
        win = odds(fight.grit, fight.rulings).chance("win")
        return at_once(SuccessOdds(float(win), "a few bruises"))

    def hero(self, fight: Setup) -> str:
        return f"a brawler with {fight.grit} grit"

    def opposition(self, _fight: Setup) -> str:
        return f"a foe with {USUAL_GRIT} grit"

    def fights_by_difficulty(self, fight: Setup) -> Iterator[list[Setup]]:
        yield [fight]  # There is only one foe.

    def with_edge(self, fight: Setup, points: int) -> Setup:
        return replace(fight, grit=fight.grit + points)


def _count(fight: Setup) -> Census:
    # A brawl has no choices, so the tactic is never asked.
    return census(fight, tactic=lambda _at, _choice: "", health=sum)


COMPARED = ComparedSystem(BrawlAdapter(), Setup(), _count)
