"""One round's rules, looked up ahead of time for the fast paths.

A blow's effect on the enemy does not depend on the hero's STAMINA, nor the other way about,
so the rules need asking once for each row and each column, and not for every position.
"""

from typing import NamedTuple

from rules.dever import blows
from rules.dever.blows import Blow
from rules.dever.fight import Setup
from rules.dever.luck import LUCK_WAYS, luck_after_test, lucky_ways
from rules.dever.rulings import Rulings


class Transition(NamedTuple):
    """One way that a harmful face can go. The hero is a pair: STAMINA and LUCK."""

    enemy_after: list[int]
    """The enemy's STAMINA afterwards, for each STAMINA before."""
    ways: int
    """Out of `LUCK_WAYS`: all of them, unless LUCK is tested."""
    hero: tuple[int, int]
    hero_if_enemy_dies: tuple[int, int]


class Transitions:
    """The transitions against one enemy."""

    def __init__(self, faces: tuple[Blow, ...], enemy_stamina: int, rulings: Rulings) -> None:
        self._rulings = rulings
        self._harmful = [
            (blow, [blows.enemy_after(stamina, blow) for stamina in range(enemy_stamina + 1)])
            for blow in faces
            if not blow.harmless
        ]
        self.harmful = len(self._harmful)

    def at(self, stamina: int, luck: int) -> list[Transition]:
        """Every way that a round can go for a hero with this much STAMINA and LUCK."""
        rulings = self._rulings
        transitions = []
        for blow, enemy_after in self._harmful:
            tests, luck_left = {False: LUCK_WAYS}, luck
            if blows.luck_can_save(stamina, luck, blow, rulings):
                tests = {True: lucky_ways(luck), False: LUCK_WAYS - lucky_ways(luck)}
                luck_left = luck_after_test(luck)
            for lucky, ways in tests.items():
                hero = blows.hero_after(stamina, blow, rulings, lucky=lucky), luck_left
                if_killed = hero if blows.strikes_back(0, rulings) else (stamina, luck)
                transitions.append(Transition(enemy_after, ways, hero, if_killed))
        return transitions

    def luck_tests(self, stamina: int, luck: int) -> int:
        """How many faces call for a test of LUCK."""
        return sum(
            blows.luck_can_save(stamina, luck, blow, self._rulings) for blow, _ in self._harmful
        )


def common_denominator(setup: Setup) -> int:
    """A number that every chance in the fight can be written over."""
    hero = setup.hero
    # A round with a test of LUCK in it may do no harm at all, so each test pays for its round.
    denominator: int = (LUCK_WAYS * blows.SIDES) ** hero.luck
    for enemy, faces in zip(setup.enemies, setup.faces, strict=True):
        if harm := [blow.dealt + blow.taken for blow in faces if not blow.harmless]:
            denominator *= len(harm) ** ((hero.stamina + enemy.stamina) // min(harm) + 1)
    return denominator
