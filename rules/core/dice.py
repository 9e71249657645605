"""Dice: rolling them, and reading them."""

import random
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, groupby, product
from typing import NamedTuple, TypeVar

from rules.core.words import listed

T = TypeVar("T")


class Die(NamedTuple):
    """One die.

    Args:
        sides: How many faces it has.
        name: What tells it from other dice, such as its colour.
        faces: For a die with symbols, their names in order, so that an ordinary die can stand in.
    """

    sides: int
    name: str = ""
    faces: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} d{self.sides}".lstrip()


Dice = tuple[Die, ...]

Faces = tuple[int, ...]
"""The number that each die shows, from 1."""

Reading = Callable[[Faces], T]
"""What a rule cares about in a roll."""

Ways = tuple[tuple[tuple[Hashable, int], ...], int]
"""Each result with the number of throws that give it, and the number of throws in all."""

D6: Dice = (Die(6),)
TWO_D6: Dice = D6 * 2


def total(faces: Faces) -> int:
    """Read the dice as their sum.

    Args:
        faces: The number that each die shows.
    """
    return sum(faces)


@dataclass(frozen=True)
class AtMost:
    """Read the dice as a roll-under test."""

    target: int

    def __call__(self, faces: Faces) -> bool:
        return sum(faces) <= self.target


def notation(dice: Dice) -> str:
    """Dice as players write them: 2d6, or 3 blue d8 + 1 black d6."""
    kinds = (
        f"{n} {die}" if die.name else f"{n if n > 1 else ''}{die}"
        for die, n in Counter(dice).items()
    )
    return " + ".join(kinds) or "no dice"


def described(dice: Dice, faces: Faces) -> str:
    """What fell, in words: 3 and 4, or blue hammer, blank; black skull."""
    if not any(die.faces for die in dice):
        return listed(faces) if faces else "no dice"
    return "; ".join(
        f"{die.name} {', '.join(_printed(die, face) for _, face in alike)}".lstrip()
        for die, alike in groupby(zip(dice, faces, strict=True), key=lambda pair: pair[0])
    )


def _printed(die: Die, face: int) -> str:
    return die.faces[face - 1] if die.faces else str(face)


def outcomes(dice: Dice, reading: Reading[Hashable]) -> tuple[tuple[Hashable, Fraction], ...]:
    """Every reading that the dice can give, with its chance."""
    return (_kept_outcomes if _is_built_in(reading) else _outcomes)(dice, reading)


def ways_to_read(dice: Dice, reading: Reading[Hashable]) -> Ways:
    """Every reading with the number of throws that give it, and the number of throws in all."""
    return (_kept_ways if _is_built_in(reading) else _ways)(dice, reading)


def _is_built_in(reading: Reading[Hashable]) -> bool:
    """Only these may be cached. A reader's function can use a number that they later change."""
    return reading is tuple or str(getattr(reading, "__module__", "")).startswith("rules.")


def _outcomes(dice: Dice, reading: Reading[Hashable]) -> tuple[tuple[Hashable, Fraction], ...]:
    readings, throws = ways_to_read(dice, reading)
    return tuple((result, Fraction(ways, throws)) for result, ways in readings)


def _ways(dice: Dice, reading: Reading[Hashable]) -> Ways:
    faces = [range(1, die.sides + 1) for die in dice]
    ways = _totals(dice) if reading is total else Counter(map(reading, product(*faces)))
    return tuple(ways.items()), ways.total()


_kept_outcomes = lru_cache(maxsize=4096)(_outcomes)
_kept_ways = lru_cache(maxsize=4096)(_ways)


def _totals(dice: Dice) -> Counter[int]:
    """The ways to make each total, one die at a time: ten dice have too many throws to list."""
    ways = [1]  # From the lowest total up.
    for die in dice:
        # Each new total comes from a run of `sides` old ones, so running sums give them all.
        padding = [0] * (die.sides - 1)
        sums = [0, *accumulate([*padding, *ways, *padding])]
        ways = [high - low for low, high in zip(sums, sums[die.sides :], strict=False)]
    return Counter(dict(enumerate(ways, start=len(dice))))


def rolled(dice: Dice, seed: str) -> Faces:
    """The faces that `seed` gives, the same on every machine."""
    # Of the generator's methods, only random() is promised not to change between Pythons.
    draw = random.Random(seed).random
    return tuple(1 + int(draw() * die.sides) for die in dice)
