"""The roll-under test."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core.dice import Dice, Die, Faces, outcomes
from rules.core.prompts import Roll
from rules.core.words import signed

D20 = Die(20)


class D20Result(IntEnum):
    """How a test went. Only a failure is false."""

    FAIL = 0
    PASS = 1
    NATURAL_ONE = 2


@dataclass(frozen=True)
class RollUnder:
    """Read one d20, or the lower or higher of two."""

    target: int
    keeps_lower: bool
    notes_natural_one: bool

    def __call__(self, faces: Faces) -> D20Result:
        face = min(faces) if self.keeps_lower else max(faces)
        if face == 1 and self.notes_natural_one:
            return D20Result.NATURAL_ONE
        return D20Result.PASS if face <= self.target else D20Result.FAIL


class D20Test(NamedTuple):
    """A test that is about to be rolled."""

    id: str
    occasion: str
    """What is going on, for the log."""
    attribute: str
    score: int
    adjustments: tuple[tuple[str, int], ...] = ()
    advantage: bool = False
    disadvantage: bool = False
    alternatives: tuple[str, ...] = ()
    """The Attributes that the player may pick between."""
    follows_on: bool = False

    @property
    def target(self) -> int:
        """The highest roll that passes. A natural 1 always does, and a natural 20 never."""
        adjusted = self.score + sum(amount for _, amount in self.adjustments)
        return max(1, min(adjusted, D20.sides - 1))

    @property
    def chance(self) -> Fraction:
        roll = roll_for(self)
        return sum((p for verdict, p in outcomes(roll.dice, roll.reading) if verdict), Fraction(0))

    def with_luck(self, amount: int) -> "D20Test":
        return self._replace(adjustments=(*self.adjustments, ("luck", amount))) if amount else self

    def __str__(self) -> str:
        terms = [f"{self.attribute.title()} {self.score}"]
        terms += [f"{reason} {signed(amount)}" for reason, amount in self.adjustments if amount]
        if self.advantage and self.disadvantage:
            terms.append("Advantage and Disadvantage cancel")
        return f"{self.occasion} ({', '.join(terms)})."


@lru_cache(maxsize=1024)
def roll_for(test: D20Test) -> Roll[D20Result]:
    dice: Dice
    if test.advantage == test.disadvantage:
        dice, how = (D20,), ""
    else:
        dice, how = (D20, D20), " with Advantage" if test.advantage else " with Disadvantage"
    keeps_lower = test.advantage and not test.disadvantage
    return Roll(
        test.id,
        f"{test.id.title()} test{how}, needing {test.target} or less",
        dice,
        RollUnder(test.target, keeps_lower, notes_natural_one=test.id == "attack"),
        test.follows_on,
    )
