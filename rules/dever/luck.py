"""Testing LUCK."""

from fractions import Fraction
from functools import cache
from math import prod

from rules.core.dice import TWO_D6, AtMost, outcomes
from rules.core.prompts import Roll

LUCK_DICE = TWO_D6
LUCK_WAYS = prod(die.sides for die in LUCK_DICE)


def luck_test(id: str, purpose: str, luck: int) -> Roll[bool]:  # noqa: A002
    """The roll, which reads as True for lucky."""
    return Roll(id, f"Test LUCK {luck} {purpose}", LUCK_DICE, AtMost(luck))


def luck_after_test(luck: int) -> int:
    """A test wears LUCK down, pass or fail."""
    return max(0, luck - 1)


@cache
def lucky_chance(luck: int) -> Fraction:
    """The chance of passing a test."""
    roll = luck_test("", "", luck)
    return dict(outcomes(roll.dice, roll.reading)).get(True, Fraction(0))


@cache
def lucky_ways(luck: int) -> int:
    """How many of the `LUCK_WAYS` throws pass a test."""
    return int(lucky_chance(luck) * LUCK_WAYS)
