"""Counting the ways that a pool can fall, with no cut-off for hammer+.

A yellow die is a run of hammer+ faces and then one other face, and the two are independent.
So a pool is a finite throw, in which yellow dice lack that face, plus one long run of hammers.
The run has no longest, but a chance of *at least* so many needs only the short runs.
"""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import TypeVar

from rules.core.dice import Die
from rules.everhammer.dice import DICE, FACES, YELLOW, Symbols
from rules.everhammer.pool import Pool

K = TypeVar("K", bound=Hashable)
F = TypeVar("F", bound=Hashable)


def last_faces(die: Die) -> list[Symbols]:
    """The faces that a die can finish on."""
    return [FACES[face] for face in die.faces if not FACES[face].extra_dice]


_RUNS_ON = 1 - Fraction(len(last_faces(YELLOW)), YELLOW.sides)


def with_die(ways: Mapping[K, int], faces: Iterable[F], add: Callable[[K, F], K]) -> Counter[K]:
    """The ways of getting each result, after one more die with these faces."""
    after: Counter[K] = Counter()
    for face, copies in Counter(faces).items():
        for result, count in ways.items():
            after[add(result, face)] += count * copies
    return after


def totals(pool: Pool, score: Callable[[Symbols], int]) -> Counter[int]:
    """The ways of getting each total score from the finite throw."""
    ways = Counter({0: 1})
    for colour, count in pool.counts().items():
        scores = [score(face) for face in last_faces(DICE[colour])]
        for _ in range(count if any(scores) else 0):
            ways = with_die(ways, scores, operator.add)
    return ways


@lru_cache(maxsize=4096)
def run_at_least(yellow: int, hammers: int) -> Fraction:
    """The chance that so many yellow dice show hammer+ at least so many times between them."""
    if hammers <= 0 or not yellow:
        return Fraction(hammers <= 0)
    # That is, of the first `throws` throws, fewer than `yellow` end a die's run.
    throws = hammers + yellow - 1
    on, off = _RUNS_ON.numerator, _RUNS_ON.denominator - _RUNS_ON.numerator
    ways = sum(comb(throws, ends) * off**ends * on ** (throws - ends) for ends in range(yellow))
    return Fraction(ways, _RUNS_ON.denominator**throws)


def at_least(nets: Mapping[int, int], yellow: int, net: int) -> Fraction:
    """The ways of reaching `net` hammers, from the finite throw's `nets` and the run."""
    sure = sum(ways for base, ways in nets.items() if base >= net)
    short = (ways * run_at_least(yellow, net - base) for base, ways in nets.items() if base < net)
    return sum(short, Fraction(sure))
