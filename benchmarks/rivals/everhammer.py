"""An Everhammer pool under the usual rulings. Its dice are blue, yellow, white, black, purple.

A yellow die's run of hammer+ is cut off where more hammers can change no result, so every
answer is exact.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any

from icepool import Die, Vector

from benchmarks import Answer

GREAT_SUCCESS = 3

Counts = Sequence[int]


def _enough(counts: Counts) -> int:
    """So many hammers are a great success whatever the other dice show."""
    *_, black, purple = counts
    return GREAT_SUCCESS + black + 2 * purple


def _yellow_hammers(most: int) -> Die[int]:
    """A die stops at 0 in 4 ways of 6, and at each number after that in 10 ways of 36 * 6**n."""
    ways = {0: 4 * 6**most} | {n: 10 * 6 ** (most - n) for n in range(1, most)}
    return Die(ways | {most: 6 ** (most + 1) - sum(ways.values())})


def _thrown(dice: Sequence[Die[Any]], counts: Counts) -> Die[Any]:
    return reduce(add, (n @ die for n, die in zip(counts, dice, strict=True) if n))


def _hammers(counts: Counts, yellow: Die[int]) -> Die[int]:
    blue, yellows, white, black, purple = counts
    good = blue @ Die([0, 1]) + white @ Die({0: 2, 1: 1})
    bad = black @ Die({0: 2, 1: 1}) + purple @ Die({0: 2, 1: 1, 2: 1})
    return good - bad + yellows @ yellow


def _by_marginals(counts: Counts, hammers: Die[int]) -> Answer:
    omens = _thrown(
        [
            Die({0: 3, 1: 1}),
            Die({0: 3, 1: 2}),
            Die({0: 5, 1: 1}),
            Die({0: 5, -1: 1}),
            Die({0: 6, -1: 1, -2: 1}),
        ],
        counts,
    )
    return _results(counts, hammers, omens)


def _results(counts: Counts, hammers: Die[int], omens: Die[int]) -> Answer:
    _, yellow, _, _, purple = counts
    return {
        "success": hammers.probability(">=", 1),
        "two_wounds": hammers.probability(">=", GREAT_SUCCESS),
        "eagle": omens.probability(">", 0),
        "skull": omens.probability("<", 0),
        "comet": 1 - Fraction(4, 5) ** yellow,
        "chaos_star": 1 - Fraction(7, 8) ** purple,
    }


def marginals(*counts: int) -> Answer:
    """A sum of dice for each symbol, with hammer+ written out"""
    return _by_marginals(counts, _hammers(counts, _yellow_hammers(_enough(counts))))


def clipped_marginals(*counts: int) -> Answer:
    """A sum of dice for each symbol, with hammer+ written out and clipped"""
    blue, yellows, *others = counts
    most = _enough(counts)
    yellow, run = _yellow_hammers(most), Die([0])
    for _ in range(yellows):
        run = (run + yellow).clip(None, most)
    return _by_marginals(counts, _hammers((blue, 0, *others), yellow) + run)


def vectors(*counts: int) -> Answer:
    """One sum of dice, with a `Vector` of hammers and omens"""

    def die(*faces: tuple[int, int]) -> Die[Any]:
        return Die([Vector(face) for face in faces])

    blank, hammer, eagle, swords, skull = (0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)
    yellow = stops = die(blank, blank, hammer, eagle, eagle)
    for _ in range(_enough(counts)):
        yellow = Die([stops, yellow + Vector(hammer)], [5, 1])
    dice = [
        die(blank, eagle, hammer, hammer),
        yellow,
        die(blank, blank, blank, eagle, hammer, hammer),
        die(blank, blank, blank, skull, swords, swords),
        die(blank, blank, skull, (0, -2), swords, swords, (-2, 0), (-2, 0)),
    ]
    thrown = _thrown(dice, counts)
    return _results(counts, thrown.marginals[0], thrown.marginals[1])


METHODS = (marginals, clipped_marginals, vectors)
