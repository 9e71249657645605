"""Counting the ways that a pool can fall, with no cut-off for hammer+.

A yellow die is a run of hammer+ faces and then one other face, and the two are independent.
So a pool is a finite throw, in which yellow dice lack that face, plus one long run of hammers.
The run has no longest, but a chance of *at least* so many needs only the short runs.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import comb

from rules.core.dice import Die
from rules.everhammer.dice import DICE, FACES, YELLOW, Symbols
from rules.everhammer.pool import Pool


@cache
def last_faces(die: Die) -> tuple[Symbols, ...]:
    """The faces that a die can finish on."""
    return tuple(FACES[face] for face in die.faces if not FACES[face].extra_dice)


_STOPS = sum(not FACES[face].extra_dice for face in YELLOW.faces)
_RUNS_ON = YELLOW.sides - _STOPS


def totals(pool: Pool, score: Callable[[Symbols], int]) -> Counter[int]:
    """The ways of getting each total score from the finite throw."""
    ways = {0: 1}
    for colour, dice in pool.counts().items():
        if dice and any(scores := Counter(map(score, last_faces(DICE[colour])))):
            for _ in range(dice):
                before, ways = ways, defaultdict(int)
                for points, copies in scores.items():
                    for total, count in before.items():
                        ways[total + points] += count * copies
    return Counter(ways)


def at_least(nets: Mapping[int, int], yellow: int, net: int) -> Fraction:
    """The ways of reaching `net` hammers, from the finite throw's `nets` and the run."""
    sure = sum([ways for base, ways in nets.items() if base >= net])
    longest = net - min(nets)
    if not yellow or longest <= 0:
        return Fraction(sure)
    short = 0
    for hammers in range(1, longest + 1):
        short *= YELLOW.sides  # Each longer run is counted over one more throw.
        if ways := nets.get(net - hammers):
            short += ways * _runs_of_at_least(yellow, hammers)
    whole: int = YELLOW.sides ** (longest + yellow - 1)
    return Fraction(sure * whole + short, whole)


@lru_cache(maxsize=4096)
def _runs_of_at_least(yellow: int, hammers: int) -> int:
    """The ways for so many yellow dice to show hammer+ at least so many times between them."""
    # That is, of the first `throws` throws, fewer than `yellow` end a die's run.
    throws = hammers + yellow - 1
    return sum([comb(throws, n) * _STOPS**n * _RUNS_ON ** (throws - n) for n in range(yellow)])
