"""Between fights."""

from rules.dever.combatants import Fight, Hero

MEAL = 4
"""The STAMINA that a meal gives back."""


def rested(hero: Hero, fight: Fight, stamina: int, luck: int) -> Fight:
    """No rest takes a score past its start."""
    return fight._replace(
        stamina=min(fight.stamina + stamina, hero.stamina), luck=min(fight.luck + luck, hero.luck)
    )
