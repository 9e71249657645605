"""Who fights, and how things stand between them."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from rules.core import errors
from rules.core.formula import score_dice
from rules.luck_effects.schedule import NO_LUCK, LuckSchedule

MAX_SKILL = 99
MAX_STAMINA = 500
MAX_LUCK = 24


@dataclass(frozen=True)
class Hero:
    """The player's character.

    Args:
        skill: SKILL. The difference from the enemy's is added to each combat roll.
        stamina: STAMINA. At 0 the hero is dead.
        luck: LUCK, which is tested to flee or to survive a deadly blow. 0 means none.
        name: What the log calls them.
    """

    skill: int
    stamina: int
    luck: int = 0
    name: str = "Hero"

    def __post_init__(self) -> None:
        _check_scores(self, "Hero")
        errors.settle(self, luck=errors.whole_number("Hero LUCK", self.luck, 0, MAX_LUCK))


@dataclass(frozen=True)
class Enemy:
    """A foe.

    Args:
        skill: SKILL. It is taken from the hero's on each combat roll.
        stamina: STAMINA. At 0 it is dead.
        immune: Whether nothing that the hero carries can hurt it.
        name: What the log calls them.
        stamina_dice: Dice such as "2d6+3", which a play page rolls for its STAMINA when it
            enters. The odds and `play` use `stamina`.
    """

    skill: int
    stamina: int
    immune: bool = False
    name: str = "Enemy"
    _: KW_ONLY
    stamina_dice: str = ""

    def __post_init__(self) -> None:
        _check_scores(self, "Enemy")
        errors.one_of("Enemy immune", self.immune, (True, False))
        dice = score_dice("Enemy STAMINA dice", self.stamina_dice, MAX_STAMINA)
        errors.settle(self, stamina_dice=dice)


class Fight(NamedTuple):
    """How things stand between rolls."""

    stamina: int
    luck: int
    enemy_stamina: int
    beaten: int = 0
    """How many enemies came before this one."""
    cornered: bool = False
    """The hero has just failed to flee, and must fight this round."""
    luck_schedule: LuckSchedule = NO_LUCK
    """The luck add-on's. Only `luck_adapter` reads it."""


def correspondence(hero: Hero, enemy: Enemy) -> int:
    """What the hero adds to every combat roll."""
    return hero.skill - enemy.skill


def summary(enemy: Enemy) -> str:
    """Its scores, as a stat block gives them."""
    stamina = enemy.stamina_dice or enemy.stamina
    return f"SKILL {enemy.skill}, STAMINA {stamina}{', immune' if enemy.immune else ''}"


def _check_scores(fighter: Hero | Enemy, role: str) -> None:
    errors.settle(
        fighter,
        skill=errors.whole_number(f"{role} SKILL", fighter.skill, 0, MAX_SKILL),
        stamina=errors.whole_number(f"{role} STAMINA", fighter.stamina, 1, MAX_STAMINA),
        name=errors.name(f"{role} name", fighter.name),
    )
