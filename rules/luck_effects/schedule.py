"""A luck effect, as a fight takes it: a modifier for one fighter, round by round.

Each system reads the numbers in its own units.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Modifier(NamedTuple):
    """What is added to one fighter's attacks in one round."""

    aim: int = 0
    damage: int = 0
    idle: bool = False
    """They make no attack at all."""


NO_MODIFIER = Modifier()


class LuckSchedule(NamedTuple):
    """It is part of a fight's state. Once it has run out, it equals `NO_LUCK`."""

    on_hero: bool = False
    now: Modifier = NO_MODIFIER
    coming: tuple[Modifier, ...] = ()
    """A modifier for each round to come. The last one stays."""

    @property
    def hero(self) -> Modifier:
        return self.now if self.on_hero else NO_MODIFIER

    @property
    def foe(self) -> Modifier:
        return NO_MODIFIER if self.on_hero else self.now

    @property
    def on_foe(self) -> bool:
        return not self.on_hero and self != NO_LUCK

    @property
    def lasting(self) -> "LuckSchedule":
        """What is left when the opening rounds are over."""
        return self.next_round().lasting if self.coming else self

    def next_round(self) -> "LuckSchedule":
        if not self.coming:
            return self
        now, coming = self.coming[0], self.coming[1:]
        return LuckSchedule(self.on_hero, now, coming) if coming or now != NO_MODIFIER else NO_LUCK


NO_LUCK = LuckSchedule()


def schedule_of(modifiers: Sequence[Modifier], *, on_hero: bool) -> LuckSchedule:
    """The schedule before the first round, from a modifier for each round. The last one stays."""
    coming = tuple(modifiers)
    while coming[1:] and coming[-1] == coming[-2]:
        coming = coming[:-1]
    return NO_LUCK if coming == (NO_MODIFIER,) else LuckSchedule(on_hero, NO_MODIFIER, coming)
