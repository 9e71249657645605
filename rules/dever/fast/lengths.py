"""A fast way to how long a fight lasts, if the hero never flees."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from rules.core.prompts import Ending
from rules.core.words import Chance
from rules.dever import blows
from rules.dever.combatants import Fight
from rules.dever.fast.transitions import Transitions
from rules.dever.fight import Setup
from rules.dever.luck import LUCK_WAYS

_WAYS = blows.SIDES * LUCK_WAYS


def by_round(setup: Setup) -> Iterator[tuple[Chance, Chance]]:
    """From round 0: the chance of ending in that round, and of going on past it."""
    stuck = [blows.is_stalemate(faces) for faces in setup.faces]
    tables = [
        Transitions(faces, enemy.stamina, setup.rulings)
        for enemy, faces in zip(setup.enemies, setup.faces, strict=True)
    ]

    @cache
    def onward(fight: Fight) -> list[tuple[Fight, int]]:
        """Where a round can leave the fight still going, and in how many of its `_WAYS`."""
        transitions = tables[fight.beaten]
        ways = Counter({fight: (blows.SIDES - transitions.harmful) * LUCK_WAYS})
        for transition in transitions.at(fight.stamina, fight.luck):
            enemy = transition.enemy_after[fight.enemy_stamina]
            hero = transition.hero if enemy else transition.hero_if_enemy_dies
            after = setup.aftermath(Fight(*hero, enemy, fight.beaten))
            if not isinstance(after, Ending) and not stuck[after.beaten]:
                ways[after] += transition.ways
        return list((+ways).items())

    weights = {} if stuck[0] else {setup.start: 1}
    began = whole = 1
    while True:
        going = sum(weights.values())
        yield Fraction(began - going, whole), Fraction(going, whole)
        if not going:
            return
        before, weights = weights, defaultdict(int)
        for fight, weight in before.items():
            for after, ways in onward(fight):
                weights[after] += weight * ways
        began, whole = going * _WAYS, whole * _WAYS
