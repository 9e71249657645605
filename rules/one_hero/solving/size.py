"""A quick count that shows many fights to be too large to plan, without mapping them.

A hero who may do anything can wait until every enemy is in reach, and then leave each with any
HP that the weapon can. The count is of those positions alone, so it is never too high.
"""

from collections import Counter
from functools import partial
from math import comb, inf

from rules.core.solver.spread import spread_of
from rules.luck_effects.schedule import NO_LUCK, NO_MODIFIER
from rules.one_hero.attacks import Attack, strike
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Foe, Stage

_FREE_HAND = (Stage.SURPRISE, Stage.AMBUSH, Stage.ROUND, Stage.PICK_ACTION)
_NODES_A_ROUND = 5
"""Its start, and a pick and an attack for each of two actions."""


def fewest_nodes(encounter: Encounter, field: Field, enough: float = inf) -> int:
    """Best play from this field has at least so many nodes. It stops counting past `enough`."""
    if field.turn.stage not in _FREE_HAND or field.luck_schedule != NO_LUCK:
        return 0
    healthiest: dict[int, int] = {}
    for kind, foe in zip(encounter.kinds, field.foes, strict=True):
        healthiest[kind] = max(foe.hp, healthiest.get(kind, 0))
    # Twins can swap places, so count only how many of them have each amount. Any that are more
    # hurt than the rest of their kind are left as they are.
    alike = Counter(zip(encounter.kinds, (foe.hp for foe in field.foes), strict=True))
    line_ups = 1
    for kind, hp in healthiest.items():
        amounts, twins = _amounts_left(encounter, kind, hp), alike[kind, hp]
        line_ups *= comb(len(amounts) + twins - 1, twins)
        if line_ups > enough:
            break
    once_a_fight = {"recover", "morale"} if encounter.rulings.foes_listen else {"recover"}
    return (line_ups - 1) * _NODES_A_ROUND << len(once_a_fight - field.spent)


def _amounts_left(encounter: Encounter, place: int, hp: int) -> set[int]:
    """The HP that weapon attacks can leave an enemy with."""
    if not hp:
        return {0}
    # What a blow takes off does not depend on the HP left, so one attack shows every blow.
    results = spread_of(
        partial(strike, encounter, Attack("attack", place, Foe(hp), NO_MODIFIER))
    ).results
    blows = {hp - left for left in results if left is not None}
    amounts = {hp}
    for each in range(hp, 0, -1):
        if each in amounts:
            amounts.update([max(0, each - blow) for blow in blows])
    return amounts
