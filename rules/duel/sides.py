"""The two sides, and how things stand between them."""

from typing import Final, Literal, NamedTuple

Side = Literal[1, -1]
"""The sign of the Advantage that a side holds."""

ATTACKER: Final = 1
DEFENDER: Final = -1
SIDES: tuple[Side, Side] = (ATTACKER, DEFENDER)
NAMES: dict[Side, str] = {ATTACKER: "attacker", DEFENDER: "defender"}
OPPONENTS: dict[Side, Side] = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
ENDINGS = (*NAMES.values(), "both")

Pair = tuple[int, int]
"""The attacker's die, then the defender's."""

Wounds = tuple[int, int]
"""How many more the attacker can take, then the defender."""

UNROLLED = 0
"""Stands for a die that is about to be thrown."""

NO_DICE: Pair = (UNROLLED, UNROLLED)


class Hand(NamedTuple):
    """A moment in one exchange: the Advantage still to spend, and the dice."""

    advantage: int
    dice: Pair = NO_DICE

    @property
    def holder(self) -> Side:
        """Who has the Advantage, if there is any."""
        return ATTACKER if self.advantage > 0 else DEFENDER

    @property
    def opponent(self) -> Side:
        return DEFENDER if self.advantage > 0 else ATTACKER

    @property
    def own(self) -> int:
        """The holder's die."""
        return self.dice[SIDES.index(self.holder)]

    @property
    def other(self) -> int:
        """The die of the holder's opponent."""
        return self.dice[SIDES.index(self.opponent)]

    @property
    def landed(self) -> bool:
        return UNROLLED not in self.dice


class Duel(NamedTuple):
    """How things stand: the wounds that each side can still take, and the exchange so far."""

    attacker_wounds: int
    defender_wounds: int
    advantage: int
    dice: Pair = NO_DICE

    @property
    def wounds(self) -> Wounds:
        return self.attacker_wounds, self.defender_wounds

    @property
    def hand(self) -> Hand:
        return Hand(self.advantage, self.dice)

    def left(self, side: Side) -> int:
        """The wounds that a side can still take."""
        return self.wounds[SIDES.index(side)]

    def held(self, side: Side) -> int:
        """A side's Advantage."""
        return max(0, side * self.advantage)

    def with_left(self, side: Side, wounds: int) -> "Duel":
        if side == ATTACKER:
            return self._replace(attacker_wounds=wounds)
        return self._replace(defender_wounds=wounds)
