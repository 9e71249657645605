"""The opposed 2d6 combat that the Deviation replaces, for comparison."""

from dataclasses import dataclass, replace

from rules.core.dice import TWO_D6, Faces
from rules.core.errors import instance, one_of
from rules.core.prompts import NEW_ROUND, Phase, Roll
from rules.core.solver import solve
from rules.dever.combatants import Enemy, Fight, Hero, correspondence
from rules.dever.fight import Setup
from rules.dever.fight_odds import FightOdds

WOUND = 2
ROLLS_A_ROUND = 2


@dataclass(frozen=True)
class _Opposed:
    """Read two pairs of dice as 1 if the hero's side is higher, -1 if lower, and 0 for a tie."""

    correspondence: int

    def __call__(self, faces: Faces) -> int:
        lead = sum(faces[:2]) + self.correspondence - sum(faces[2:])
        return max(-1, min(lead, 1))


class ClassicSetup(Setup):
    """The same fighters under the classic rules."""

    def phase(self, fight: Fight) -> Phase[Fight]:
        enemy = self.enemies[fight.beaten]
        yield NEW_ROUND
        reading = _Opposed(correspondence(self.hero, enemy))
        lead = yield from Roll("attack", "Both attack rolls", TWO_D6 * ROLLS_A_ROUND, reading)
        if lead > 0 and not enemy.immune:
            fight = fight._replace(enemy_stamina=max(0, fight.enemy_stamina - WOUND))
        elif lead < 0:
            fight = fight._replace(stamina=max(0, fight.stamina - WOUND))
        return self.aftermath(fight)


def classic_odds(hero: Hero, enemy: Enemy, *, exact: bool = True) -> FightOdds:
    """The odds of the same fight under opposed 2d6.

    Args:
        hero: Who fights. Their LUCK plays no part.
        enemy: One enemy.
        exact: Whether to give chances as fractions. If not, they are floats.
    """
    setup = ClassicSetup.of(hero, instance("The enemy", enemy, Enemy), None)
    solution = solve(setup, exact=one_of("exact", exact, (True, False)))
    # The solver reads both sides' dice in one prompt; at the table they are two rolls.
    solution = replace(solution, mean_rolls=solution.mean_rolls * ROLLS_A_ROUND)
    return FightOdds(setup, solution, exact=exact)
