"""The rounds from one wound to the next."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from operator import mul
from typing import TypeVar

from rules.core.solver.loops import elimination, poured
from rules.duel.blows import ADVANTAGES
from rules.duel.fast.exchange import WAYS, Picks, choices, count_exchange, outcomes
from rules.duel.rulings import Rulings
from rules.duel.sides import SIDES, Hand

N = TypeVar("N", int, float)


def dot(weights: Sequence[int], values: Sequence[N]) -> N:
    total: N = sum(map(mul, weights, values))
    return total


class RoundChain:
    """Bloodless rounds pass the Advantage about until a wound: an absorbing Markov chain.

    Nobody can stall for ever, since a reroll may land as the die lay before. Lists that go by
    Advantage are in the order of `ADVANTAGES`.
    """

    def __init__(self, picks: tuple[Picks, Picks], rulings: Rulings) -> None:
        self.picks = picks
        self.moves = {
            hand: move
            for side, its_picks in zip(SIDES, picks, strict=True)
            for hand, move in zip(choices(side), its_picks, strict=True)
        }
        rounds = [count_exchange(Hand(advantage), self.moves, rulings) for advantage in ADVANTAGES]
        self.ways = {end: [each.outcomes[end] for each in rounds] for end in outcomes(rulings)}
        """For each outcome and each Advantage, its ways in one round."""
        self.rolls = [each.rolls for each in rounds]
        """For each Advantage, the throws in one round, over all its ways."""

        visits = self._visits()
        self.divisor = lcm(*(visit.denominator for row in visits for visit in row))
        self.visits = [[int(visit * self.divisor) for visit in row] for row in visits]
        """The mean rounds at each Advantage, from each at the start, over `divisor` / `WAYS`."""
        self.wounding = [end for end in self.ways if not end.bloodless]
        self.exits = [
            [dot(start, self.ways[end]) for end in self.wounding]
            for start in zip(*self.visits, strict=True)
        ]
        """From each Advantage, the chance to end in each of `wounding`, over `divisor`."""

    def _visits(self) -> list[list[Fraction]]:
        loops = [
            (before, end.advantage, Fraction(n, WAYS))
            for end, ways in self.ways.items()
            if end.bloodless
            for before, n in zip(ADVANTAGES, ways, strict=True)
        ]
        pours = elimination(loops, ADVANTAGES)
        rows = (poured(pours, {at: Fraction(1, WAYS)}) for at in ADVANTAGES)
        return [[Fraction(row.get(start, 0)) for start in ADVANTAGES] for row in rows]


chain_for = lru_cache(maxsize=1024)(RoundChain)
"""Few sets of picks are ever best, so most chains are met many times."""
