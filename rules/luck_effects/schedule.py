"""A stroke of luck, as a fight feels it: an edge for one fighter, round by round.

Each system reads the numbers in its own units.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Edge(NamedTuple):
    """What is added to one fighter's attacks in one round."""

    aim: int = 0
    damage: int = 0
    idle: bool = False
    """They make no attack at all."""


LEVEL = Edge()


class Stroke(NamedTuple):
    """It is part of a fight's state. Once it has run out, it equals `NO_STROKE`."""

    on_hero: bool = False
    now: Edge = LEVEL
    coming: tuple[Edge, ...] = ()
    """An edge for each round to come. The last one stays."""

    @property
    def hero(self) -> Edge:
        return self.now if self.on_hero else LEVEL

    @property
    def foe(self) -> Edge:
        return LEVEL if self.on_hero else self.now

    @property
    def on_foe(self) -> bool:
        return not self.on_hero and self != NO_STROKE

    @property
    def lasting(self) -> "Stroke":
        """What is left when the opening rounds are over."""
        return self.next_round().lasting if self.coming else self

    def next_round(self) -> "Stroke":
        if not self.coming:
            return self
        now, coming = self.coming[0], self.coming[1:]
        return Stroke(self.on_hero, now, coming) if coming or now != LEVEL else NO_STROKE


NO_STROKE = Stroke()


def stroke_of(edges: Sequence[Edge], *, on_hero: bool) -> Stroke:
    """A stroke before the first round, from an edge for each round. The last edge stays."""
    coming = tuple(edges)
    while coming[1:] and coming[-1] == coming[-2]:
        coming = coming[:-1]
    return NO_STROKE if coming == (LEVEL,) else Stroke(on_hero, LEVEL, coming)
