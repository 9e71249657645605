"""A duel with equal wounds in which both sides reroll their own misses.

icepool has no way to search for best play, so the tactic is fixed.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import icepool
from icepool import Die, d6

from benchmarks import Answer
from benchmarks.rivals import answer

ENDINGS = {"attacker": (0, 0, 1), "defender": (0, 0, -1), "both": (0, 0, 0)}

Triple = tuple[int, int, int]
Exchanges = Callable[[int], Die[Triple]]
"""From the Advantage held: the wounds that each side takes, and the next Advantage."""


def _exchanges() -> Exchanges:
    @cache
    def die(points: int) -> Die[int]:
        return d6.reroll([1, 2, 3], depth=points) if points > 0 else d6

    def land(attacker: int, defender: int) -> Triple:
        points = min(2, (abs(attacker - defender) + 1) // 2)
        return defender > 3, attacker > 3, points if attacker > defender else -points

    return cache(lambda lead: icepool.map(land, die(lead), die(-lead), star=False))


def _until_blood() -> Exchanges:
    exchange = _exchanges()

    def step(taken: int, dealt: int, lead: int) -> Die[Triple] | Triple:
        return (taken, dealt, lead) if taken or dealt else exchange(lead)

    return cache(lambda lead: Die([(0, 0, lead)]).map(step, star=True, repeat="inf"))


def _after(exchanges: Exchanges, mine: int, theirs: int, lead: int) -> dict[Triple, int]:
    ways: dict[Triple, int] = {}
    for (taken, dealt, onward), n in exchanges(lead).items():
        left, its_left = mine - taken, theirs - dealt
        over = 0, 0, bool(left) - bool(its_left)
        state = (left, its_left, onward) if left and its_left else over
        ways[state] = ways.get(state, 0) + n
    return ways


def _repeated(exchanges: Exchanges, wounds: int, repeat: Any) -> Answer:
    @cache
    def step(*state: int) -> Any:
        return Die(_after(exchanges, *state)) if state[0] else state

    return answer(Die([(wounds, wounds, 0)]).map(step, star=True, repeat=repeat), ENDINGS)


def unbounded(wounds: int) -> Answer:
    """`map` with `repeat="inf"`"""
    return _repeated(_exchanges(), wounds, "inf")


def bounded(wounds: int) -> Answer:
    """`repeat="inf"` up to the next wound, then a bounded `repeat`"""
    return _repeated(_until_blood(), wounds, 2 * wounds - 1)


def recursive(wounds: int) -> Answer:
    """`repeat="inf"` up to the next wound, then a cached `Die` of endings for each position"""
    until_blood = _until_blood()

    @cache
    def ending(*state: int) -> Die[int] | int:
        if not state[0]:
            return state[2]
        ways = _after(until_blood, *state)
        return Die([ending(*after) for after in ways], list(ways.values()))

    return answer(Die([ending(wounds, wounds, 0)]), {name: at[2] for name, at in ENDINGS.items()})


METHODS = (recursive, bounded, unbounded)
