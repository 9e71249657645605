"""VS6, the duel's forerunner: a plus die against a minus die. Fudge dice are here to compare."""

from fractions import Fraction
from typing import cast

from rules.core.dice import TWO_D6, Dice, Die, Faces, Reading, outcomes
from rules.core.errors import one_of, whole_number

MAX_MODIFIER = 20

_FOUR_FUDGE: Dice = (Die(3),) * 4


def subtract(faces: Faces) -> int:
    """The plus die less the minus die."""
    plus, minus = faces
    return plus - minus


def lower(faces: Faces) -> int:
    """The lower die, with its sign."""
    plus, minus = faces
    if plus == minus:
        return 0
    return plus if plus < minus else -minus


READINGS = {"subtract": subtract, "lower": lower}


def vs6_odds(modifier: int = 0, reading: str = "subtract") -> dict[int, Fraction]:
    """The chance of each result of VS6: a plus d6 against a minus d6.

    Args:
        modifier: What is added to the result.
        reading: "subtract" takes one die from the other. "lower" keeps the lower, with its sign.
    """
    return _results(TWO_D6, READINGS[one_of("The reading", reading, list(READINGS))], modifier)


def fudge_odds(modifier: int = 0) -> dict[int, Fraction]:
    """The chance of each result of 4dF: four dice that each show minus, blank or plus.

    Args:
        modifier: What is added to the result.
    """
    return _results(_FOUR_FUDGE, _fudge, modifier)


def at_least(results: dict[int, Fraction], target: int) -> Fraction:
    return sum((chance for result, chance in results.items() if result >= target), Fraction(0))


def _fudge(faces: Faces) -> int:
    return sum(face - 2 for face in faces)


def _results(dice: Dice, reading: Reading[int], modifier: int) -> dict[int, Fraction]:
    modifier = whole_number("The modifier", modifier, -MAX_MODIFIER, MAX_MODIFIER)
    return dict(sorted((cast("int", n) + modifier, p) for n, p in outcomes(dice, reading)))
