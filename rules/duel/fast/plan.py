"""Both sides' moves in every position, worked out back from the endings."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm
from typing import NamedTuple

from rules.duel import blows
from rules.duel.blows import ADVANTAGES, Outcome
from rules.duel.fast.exchange import WAYS, Picks, best_picker, choices, count_exchange, outcomes
from rules.duel.fast.round_chain import RoundChain, chain_for, dot
from rules.duel.moves import moves
from rules.duel.rulings import Rulings
from rules.duel.sides import ATTACKER, DEFENDER, ENDINGS, SIDES, Duel, Hand, Side, Wounds
from rules.duel.tactics import BEST, PLAIN, rule_of_thumb

Shares = Sequence[int]
"""The chance of each of the `ENDINGS`, out of some whole."""


class _EndingChances(NamedTuple):
    """How the duel ends from some wounds, for each Advantage."""

    shares: dict[int, Shares]
    whole: int


class Plan:
    """It grows to fit the largest duel that it is asked about.

    A chance is an integer out of a growing whole. That is nearly as quick as a float, since it
    needs no greatest common divisor, and equal moves come out exactly equal.
    """

    def __init__(self, rulings: Rulings, tactics: tuple[str, str]) -> None:
        self._rulings = rulings
        attacker, defender = map(self._first_picks, SIDES, tactics)
        self._first_guess = chain_for((attacker, defender), rulings)
        # The attacker moves only against a finished reply; if both move at once, they can cycle.
        self._best_players = [side for side in SIDES[::-1] if tactics[SIDES.index(side)] == BEST]
        self._chains: dict[Wounds, RoundChain] = {}
        self._ending_chances: dict[Wounds, _EndingChances] = {}

    def chain(self, wounds: Wounds) -> RoundChain:
        """How the sides play while they have these wounds left."""
        if wounds not in self._chains:
            attacker, defender = (range(1, left + 1) for left in wounds)
            for smaller in product(attacker, defender):
                if smaller not in self._chains:
                    self._settle(smaller)
        return self._chains[wounds]

    def move(self, duel: Duel) -> str:
        """What the holder of Advantage does with the dice as they lie."""
        return self.chain(duel.wounds).moves[duel.hand]

    def whole(self, wounds: Wounds) -> int:
        """A number that every chance from here on can be written over."""
        self.chain(wounds)
        return self._ending_chances[wounds].whole

    def chances(self, duel: Duel, move: str | None = None) -> dict[str, Fraction]:
        """The chance of each ending from any moment of a duel, or after making a move there."""
        start: Hand | Outcome = moves(duel.hand, self._rulings)[move] if move else duel.hand
        ends = count_exchange(start, self.chain(duel.wounds).moves, self._rulings).outcomes
        shares, whole = self._following(duel.wounds, list(ends))
        return {
            name: Fraction(dot(list(ends.values()), column), WAYS * whole)
            for name, column in zip(ENDINGS, zip(*shares, strict=True), strict=True)
        }

    def _first_picks(self, side: Side, tactic: str) -> Picks:
        pick = PLAIN.get(tactic, rule_of_thumb)
        return tuple(pick(hand, moves(hand, self._rulings)) for hand in choices(side))

    def _settle(self, wounds: Wounds) -> None:
        """Policy iteration, starting from what was best one wound each further on."""
        attacker, defender = wounds
        chain = self._chains.get((attacker - 1, defender - 1), self._first_guess)
        exits, whole = self._following(wounds, chain.wounding)
        columns = list(zip(*exits, strict=True))
        while True:
            self._ending_chances[wounds] = _through(chain, columns, whole)
            if not (better := self._improved(chain, wounds)):
                break
            chain = better
        self._chains[wounds] = chain

    def _improved(self, chain: RoundChain, wounds: Wounds) -> RoundChain | None:
        """The chain after one side has bettered its picks, if either can."""
        if not self._best_players:
            return None
        # With both falling as half a win, a side's score rises and falls with its lead.
        shares, _ = self._following(wounds, outcomes(self._rulings))
        leads = [attacker - defender for attacker, defender, _both in shares]
        picks = dict(zip(SIDES, chain.picks, strict=True))
        for side in self._best_players:
            best = best_picker(side, self._rulings)([side * lead for lead in leads])
            if best != picks[side]:
                picks[side] = best
                return chain_for((picks[ATTACKER], picks[DEFENDER]), self._rulings)
        return None

    def _following(self, wounds: Wounds, ends: Sequence[Outcome]) -> tuple[list[Shares], int]:
        """The shares after each of these outcomes, all out of one whole."""
        duels = [blows.after(wounds, end) for end in ends]
        ahead = [self._ending_chances.get(duel.wounds) or _fallen(duel.wounds) for duel in duels]
        wholes = {each.whole for each in ahead}
        whole = lcm(*wholes)
        scales = {each: whole // each for each in wholes}
        return [
            [share * scales[each.whole] for share in each.shares[duel.advantage]]
            for duel, each in zip(duels, ahead, strict=True)
        ], whole


def _through(chain: RoundChain, columns: Sequence[Shares], whole: int) -> _EndingChances:
    """The chances before a chain, from each ending's share after each way out of it."""
    shares: dict[int, Shares] = {
        advantage: [dot(exits, column) for column in columns]
        for advantage, exits in zip(ADVANTAGES, chain.exits, strict=True)
    }
    return _EndingChances(shares, whole * chain.divisor)


def _fallen(wounds: Wounds) -> _EndingChances:
    return _EndingChances({0: [1 if name == blows.ending(wounds) else 0 for name in ENDINGS]}, 1)


plan_for = lru_cache(maxsize=8)(Plan)
"""A plan is kept, so that the next question costs only the positions that it adds."""
