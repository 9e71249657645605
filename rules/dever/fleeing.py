"""When to stop fighting and run."""

from fractions import Fraction
from functools import cached_property

from rules.core.errors import instance, is_number, refusal, whole_number
from rules.core.prompts import STALEMATE
from rules.dever.combatants import Enemy, Hero
from rules.dever.fast.forward import solve_forward
from rules.dever.fast.position_values import PositionValues
from rules.dever.fight import Setup
from rules.dever.fight_odds import FightOdds
from rules.dever.rulings import Rulings

MAX_ADVISED_STAMINA = 100


class FleeAdvice:
    """The best plan for one fight, given what an escape is worth beside a win."""

    def __init__(self, setup: Setup, escape_worth: Fraction) -> None:
        self._setup = setup
        worth = {"win": Fraction(1), "fled": escape_worth, STALEMATE: escape_worth}
        self._values = PositionValues(setup, worth)

    def should_flee(self, stamina: int, enemy_stamina: int, luck: int | None = None) -> bool:
        """Whether to try to flee at this point in the fight.

        Args:
            stamina: What the hero has left.
            enemy_stamina: What the enemy has left.
            luck: The hero's LUCK now, if any has been spent.
        """
        start = self._setup.start
        return self._values.flees(
            whole_number("Hero STAMINA", stamina, 1, start.stamina),
            start.luck if luck is None else whole_number("Hero LUCK", luck, 0, start.luck),
            whole_number("Enemy STAMINA", enemy_stamina, 1, start.enemy_stamina),
        )

    @cached_property
    def odds(self) -> FightOdds:
        """The odds for a hero who follows the plan."""
        return FightOdds(self._setup, solve_forward(self._setup, self._values.flees), exact=True)

    def __repr__(self) -> str:
        start = self._setup.start
        now = "Flee now" if self.should_flee(start.stamina, start.enemy_stamina) else "Fight"
        return f"{now}. Following the plan: {self.odds}"


def flee_advice(
    hero: Hero,
    enemy: Enemy,
    rulings: Rulings | None = None,
    *,
    escape_worth: Fraction | float = Fraction(1, 2),
) -> FleeAdvice:
    """Work out when to flee.

    Args:
        hero: Who fights.
        enemy: One enemy.
        rulings: The rulings in force. The defaults, if there are none.
        escape_worth: What living without a win is worth, if a win is 1 and dying is 0. It is taken
            to the nearest thousandth or simple fraction.
    """
    setup = Setup.of(hero, instance("The enemy", enemy, Enemy), rulings)
    for role, fighter in (("Hero", hero), ("Enemy", enemy)):
        whole_number(f"For advice, {role} STAMINA", fighter.stamina, 1, MAX_ADVISED_STAMINA)
    if not (is_number(escape_worth) and 0 <= escape_worth <= 1):
        raise refusal("escape_worth", "a number from 0 to 1", escape_worth)
    return FleeAdvice(setup, Fraction(escape_worth).limit_denominator(1000))
