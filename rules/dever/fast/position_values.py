"""A fast way to what every position against one enemy is worth, for maps of a fight.

It works up from the endings, in whole multiples of one tiny unit.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from rules.core.prompts import STALEMATE
from rules.dever import blows
from rules.dever.fast.transitions import Transitions, common_denominator
from rules.dever.fight import Setup
from rules.dever.luck import LUCK_WAYS, luck_after_test, lucky_ways


class PositionValues:
    """The worth of each position at or below a setup's scores.

    `worth` says what endings are worth; the rest count for nothing. The hero flees whenever
    that is better, or no worse and there is no way to win, but only if `worth` names `fled`.
    """

    def __init__(self, setup: Setup, worth: Mapping[str, Fraction]) -> None:
        (enemy,), (faces,) = setup.enemies, setup.faces
        self._whole = common_denominator(setup) * lcm(*(w.denominator for w in worth.values()))
        self._prizes = {name: int(value * self._whole) for name, value in worth.items()}
        self._transitions = Transitions(faces, enemy.stamina, setup.rulings)
        self._luck = setup.hero.luck
        self._hopeless = enemy.immune
        self._columns = range(1, enemy.stamina + 1)
        # rows[hero STAMINA, LUCK][enemy STAMINA] is the worth of a position.
        self._rows: dict[tuple[int, int], list[int]] = {}
        self._rolls: dict[tuple[int, int], list[int]] = {}
        self._flights: set[tuple[int, int, int]] = set()

        self._ended = [
            [
                self._prizes.get(blows.ending(stamina, left) or STALEMATE, 0)
                for left in (0, *self._columns)
            ]
            for stamina in range(setup.hero.stamina + 1)
        ]
        """The worth of each pair of STAMINAs if the fight goes no further, whatever the LUCK."""

        luck_matters = "fled" in worth or any(blow.kills_hero for blow in faces)
        for luck in range(0 if luck_matters else self._luck, self._luck + 1):
            for stamina in range(setup.hero.stamina + 1):
                self._fill_row(stamina, luck)

    def worth(self, stamina: int, enemy_stamina: int) -> Fraction:
        """What a position is worth to a hero whose LUCK is unspent."""
        return Fraction(self._rows[stamina, self._luck][enemy_stamina], self._whole)

    def flees(self, stamina: int, luck: int, enemy_stamina: int) -> bool:
        """Whether trying to flee is better than fighting the round."""
        return (stamina, luck, enemy_stamina) in self._flights

    def _fill_row(self, stamina: int, luck: int) -> None:
        transitions = self._transitions
        row = self._rows[stamina, luck] = self._ended[stamina].copy()
        if not stamina or not transitions.harmful:
            return

        branches = [
            (
                transition.enemy_after,
                transition.ways,
                self._rows[transition.hero],
                self._rows[transition.hero_if_enemy_dies],
            )
            for transition in transitions.at(stamina, luck)
        ]
        escapes = lucky_ways(luck) if "fled" in self._prizes else 0
        # The worth of having to roll, which is what a failed escape leaves you with.
        rolls = self._rolls[stamina, luck] = [0] * len(row)
        cornered = self._rolls[stamina, luck_after_test(luck)] if escapes else rolls
        escaped, harmful = escapes * self._prizes.get("fled", 0), transitions.harmful
        for enemy in self._columns:
            harm = 0
            for enemy_after, ways, fought_on, killed in branches:
                left = enemy_after[enemy]
                harm += ways * (fought_on if left else killed)[left]
            harm //= LUCK_WAYS
            row[enemy] = harm // harmful
            if escapes:
                flight = (escaped + (LUCK_WAYS - escapes) * cornered[enemy]) // LUCK_WAYS
                if flight > row[enemy] or (self._hopeless and flight == row[enemy]):
                    row[enemy] = flight
                    self._flights.add((stamina, luck, enemy))
            rolls[enemy] = (harm + (blows.SIDES - harmful) * row[enemy]) // blows.SIDES
