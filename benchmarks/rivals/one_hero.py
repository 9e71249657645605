"""Mira, just attacking, against a Bandit Raider and two Goblin Sneaks at Close.

Her Soak stops all of a goblin's damage and all but 1 of the bandit's, and she kills the goblins
first. So the enemy is one number, which counts down the goblins and then the bandit's HP. A
*field* is twice that, plus 1 if the bandit is pressing the gap.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from icepool import Die, Reroll, coin, d4, d6, d8, d20

from benchmarks import Answer
from benchmarks.rivals import answer

WIN, ROUT, DEFEATED = -1, -2, -3
ENDINGS = {"win": WIN, "rout": ROUT, "defeated": DEFEATED}

BANDIT_HP, GOBLINS = 6, 2
START = 2 * (BANDIT_HP + GOBLINS)
HURT = 32
"""Added to a field for each HP that Mira has lost."""


def _rounds() -> Callable[[int], Die[int]]:
    """A function from a field to a `Die` of where one round leads."""
    wound = Die([d8, d6, 0], [1, 13, 6])
    kill, fray = coin(16, 20), coin(3, 6)
    blow = Die([0, (d4 > 3).if_else(HURT + 1, 1)], [13, 7])
    pressed_blow = Die([0, (d4 > 3).if_else(HURT + 1, 1)], [11, 9])
    breaks = (d20.lowest(2) <= 11).simplify()

    @cache
    def attack(enemy: int) -> Die[int]:
        return enemy - kill if enemy > BANDIT_HP else (enemy - wound).clip(0)

    @cache
    def heros_turn(enemy: int) -> Die[int]:
        first = attack(enemy)
        if enemy > BANDIT_HP:
            first = first.map(lambda left: left - fray if left > BANDIT_HP else left, star=False)
        return first.map(attack, star=False).simplify()

    @cache
    def enemys_turn(goblins: int, pressing: int) -> Die[int]:
        if pressing or not goblins:
            return pressed_blow if pressing else blow
        unhit = coin(15, 20) if goblins == 1 else coin(13 * 15, 20 * 20)
        return Die([blow, pressed_blow], [unhit.quantity(True), unhit.quantity(False)])

    @cache
    def one_round(field: int) -> Die[int]:
        enemy, pressing = divmod(field, 2)

        def reply(left: int) -> Die[int] | int:
            if not left:
                return WIN
            after = enemys_turn(max(0, left - BANDIT_HP), pressing) + 2 * left
            if left <= BANDIT_HP < enemy:
                routed = after.map(lambda at: ROUT - at // HURT * HURT, star=False)
                return Die([routed, after], [breaks.quantity(True), breaks.quantity(False)])
            return after

        return heros_turn(enemy).map(reply, star=False).simplify()

    return one_round


def _landed(lost: int, step: int, hp: int) -> int:
    """The state after a step. A rout in a round that hurt her is `ROUT - HURT`."""
    if lost + (step >= HURT or step < -HURT) >= hp:
        return DEFEATED
    return lost * HURT + step if step >= 0 else ROUT if step < -HURT else step


def _chain(steps: Callable[[int], Die[int]], hp: int) -> Callable[[int], Any]:
    @cache
    def step(state: int) -> Die[int] | int:
        if state < 0:
            return state
        lost, field = divmod(state, HURT)
        die = steps(field)
        return Die([_landed(lost, each, hp) for each in die.outcomes()], die.quantities())

    return step


def _until_hurt() -> Callable[[int], Die[int]]:
    """A function from a field to a `Die` of where she next loses HP, or how the fight ends."""
    one_round = _rounds()

    @cache
    def leaving(field: int) -> Die[int]:
        """Of an enemy's two fields, the odd may lead to the even, and that to neither."""
        die = one_round(field)
        if not field % 2:
            die = die.map({field + 1: leaving(field + 1)})
        return die.map({field: Reroll})

    @cache
    def until_hurt(field: int) -> Die[int]:
        die = leaving(field)
        onward = [until_hurt(at) if 0 <= at < HURT else at for at in die.outcomes()]
        return Die(onward, die.quantities()).simplify()

    return until_hurt


def unbounded(hp: int) -> Answer:
    """`map` with `repeat="inf"`"""
    return answer(Die([START]).map(_chain(_rounds(), hp), star=False, repeat="inf"), ENDINGS)


def bounded(hp: int) -> Answer:
    """`Reroll` for the loops, then `map` with a `repeat` for each HP"""
    return answer(Die([START]).map(_chain(_until_hurt(), hp), star=False, repeat=hp), ENDINGS)


def recursive(hp: int) -> Answer:
    """`Reroll` for the loops, then a cached `Die` of endings for each position"""
    until_hurt = _until_hurt()

    @cache
    def ending(state: int) -> Die[int] | int:
        if state < 0:
            return state
        lost, field = divmod(state, HURT)
        die = until_hurt(field)
        return Die([ending(_landed(lost, each, hp)) for each in die.outcomes()], die.quantities())

    return answer(Die([ending(START)]), ENDINGS)


METHODS = (bounded, recursive, unbounded)
