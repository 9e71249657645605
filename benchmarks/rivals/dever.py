"""A Dever fight with equal STAMINA, no LUCK, and sides too near in SKILL to kill outright."""

from fractions import Fraction
from functools import cache
from typing import Any

from icepool import Die, d6

from benchmarks import Answer
from benchmarks.rivals import answer

WIN, LOSE, BOTH = -1, -2, -3
ENDINGS = {"win": WIN, "lose": LOSE, "both": BOTH}
BALANCE = 5

_BITS = 10
_LOW = (1 << _BITS) - 1


def _blows(gap: int) -> list[tuple[int, int]]:
    """What is taken and dealt, for each face."""
    return [(max(0, BALANCE - face - gap), max(0, face + gap)) for face in d6.outcomes()]


def _longest(stamina: int) -> int:
    """Every round takes at least `BALANCE` from the two sides together."""
    return (2 * stamina - 2) // BALANCE + 1


def _ending(mine: int, theirs: int) -> int:
    return WIN if mine > 0 else LOSE if theirs > 0 else BOTH


def _on_pairs(stamina: int, gap: int, repeat: Any) -> Answer:
    blows = _blows(gap)

    def settled(mine: int, theirs: int) -> tuple[int, int]:
        return (mine, theirs) if mine > 0 and theirs > 0 else (0, _ending(mine, theirs))

    @cache
    def step(mine: int, theirs: int) -> Any:
        if not mine:
            return mine, theirs
        return Die([settled(mine - taken, theirs - dealt) for taken, dealt in blows])

    end = Die([(stamina, stamina)]).map(step, star=True, repeat=repeat)
    return answer(end.marginals[1], ENDINGS)


def unbounded(stamina: int, gap: int) -> Answer:
    """`map` with `repeat="inf"`"""
    return _on_pairs(stamina, gap, "inf")


def bounded(stamina: int, gap: int) -> Answer:
    """`map` with a bounded `repeat`, on pairs"""
    return _on_pairs(stamina, gap, _longest(stamina))


def bounded_on_integers(stamina: int, gap: int) -> Answer:
    """`map` with a bounded `repeat`, on integers"""
    blows = _blows(gap)

    def packed(mine: int, theirs: int) -> int:
        return mine << _BITS | theirs if mine > 0 and theirs > 0 else _ending(mine, theirs)

    @cache
    def step(state: int) -> Die[int] | int:
        if state < 0:
            return state
        mine, theirs = state >> _BITS, state & _LOW
        return Die([packed(mine - taken, theirs - dealt) for taken, dealt in blows])

    start = Die([packed(stamina, stamina)])
    return answer(start.map(step, star=False, repeat=_longest(stamina)), ENDINGS)


def recursive(stamina: int, gap: int) -> Answer:
    """A cached `Die` of endings for each position"""
    blows = _blows(gap)

    @cache
    def ending(mine: int, theirs: int) -> Die[int] | int:
        if mine <= 0 or theirs <= 0:
            return _ending(mine, theirs)
        return Die([ending(mine - taken, theirs - dealt) for taken, dealt in blows])

    return answer(Die([ending(stamina, stamina)]), ENDINGS)


def by_sums(stamina: int, gap: int) -> Answer:
    """Adding a `Die` of damage each round, and taking out the dead"""
    blow = Die([taken << _BITS | dealt for taken, dealt in _blows(gap)])
    going, whole = Die([0]), 1
    ways = dict.fromkeys(ENDINGS.values(), 0)
    while len(going):
        whole *= blow.denominator()
        ways = {ending: n * blow.denominator() for ending, n in ways.items()}
        alive = {}
        for harm, n in (going + blow).items():
            mine, theirs = stamina - (harm >> _BITS), stamina - (harm & _LOW)
            if mine > 0 and theirs > 0:
                alive[harm] = n
            else:
                ways[_ending(mine, theirs)] += n
        going = Die(alive)
    return {name: Fraction(ways[ending], whole) for name, ending in ENDINGS.items()}


METHODS = (by_sums, bounded_on_integers, bounded, recursive, unbounded)
