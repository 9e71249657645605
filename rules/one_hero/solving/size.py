"""A quick count that shows many fights to be too large to plan, without mapping them.

A hero who may do anything can wait until every enemy is in reach, and then leave each with any
HP that the weapon can. The count is of those positions alone, so it is never too high.
"""

from collections import Counter
from functools import partial
from math import comb, prod

from rules.core.solver.spread import spread_of
from rules.core.stroke import LEVEL, NO_STROKE
from rules.one_hero.attacks import Swing, strike
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Foe, Stage

_FREE_HAND = (Stage.SURPRISE, Stage.AMBUSH, Stage.ROUND, Stage.PICK_ACTION)
_NODES_A_ROUND = 5
"""Its start, and a pick and an attack for each of two actions."""


def fewest_nodes(encounter: Encounter, field: Field) -> int:
    """Best play from this field has at least so many nodes."""
    if field.turn.stage not in _FREE_HAND or field.stroke != NO_STROKE:
        return 0
    healthiest: dict[int, int] = {}
    for kind, foe in zip(encounter.kinds, field.foes, strict=True):
        healthiest[kind] = max(foe.hp, healthiest.get(kind, 0))
    # Twins can swap places, so count only how many of them have each amount. Any that are more
    # hurt than the rest of their kind are left as they are.
    alike = Counter(zip(encounter.kinds, (foe.hp for foe in field.foes), strict=True))
    line_ups = prod(
        comb(len(_amounts_left(encounter, kind, hp)) + alike[kind, hp] - 1, alike[kind, hp])
        for kind, hp in healthiest.items()
    )
    once_a_fight = {"recover", *["morale"] * encounter.rulings.foes_listen} - field.spent
    return (line_ups - 1) * _NODES_A_ROUND << len(once_a_fight)


def _amounts_left(encounter: Encounter, place: int, hp: int) -> set[int]:
    """The HP that weapon attacks can leave an enemy with."""
    amounts = {hp}
    for each in range(hp, 0, -1):
        if each in amounts:
            swing = Swing("attack", place, Foe(each), LEVEL)
            results = spread_of(partial(strike, encounter, swing)).results
            amounts.update(left for left in results if left is not None)
    return amounts
