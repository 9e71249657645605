"""Dice: rolling them, reading them, and checking the faces that a player types."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeVar

from rules.core.errors import RulesError, refusal, whole_number

T = TypeVar("T")

Dice = tuple[int, ...]
"""The number of sides on each die."""

Faces = tuple[int, ...]

Reading = Callable[[Faces], T]
"""What a rule cares about in a roll. Equal readings must hash alike: they key a cache."""

D6: Dice = (6,)
TWO_D6: Dice = (6, 6)

_SEPARATORS = re.compile(r"(?:[\s,;+]|\band\b)+")
_NUMBER = re.compile(r"[0-9]{1,9}")


def total(faces: Faces) -> int:
    """Read the dice as their sum."""
    return sum(faces)


@dataclass(frozen=True)
class AtMost:
    """Read the dice as a roll-under test."""

    target: int

    def __call__(self, faces: Faces) -> bool:
        return sum(faces) <= self.target


def notation(dice: Dice) -> str:
    """Dice as players write them: 2d6, or d6 + d8."""
    return " + ".join(f"{n if n > 1 else ''}d{sides}" for sides, n in Counter(dice).items())


@lru_cache(maxsize=4096)
def outcomes(dice: Dice, reading: Reading[Hashable]) -> tuple[tuple[Hashable, Fraction], ...]:
    """Every reading that the dice can give, with its chance."""
    ways = Counter(map(reading, product(*(range(1, sides + 1) for sides in dice))))
    return tuple((result, Fraction(n, prod(dice))) for result, n in ways.items())


def rolled(dice: Dice, seed: str) -> Faces:
    """The faces that `seed` gives, the same on every machine."""
    # Of the generator's methods, only random() is promised not to change between Pythons.
    draw = random.Random(seed).random
    return tuple(1 + int(draw() * sides) for sides in dice)


def checked_faces(label: str, dice: Dice, given: object) -> Faces:
    """The faces in a number, a sequence of numbers, or text such as "3 4" or "3, 4"."""
    values: Sequence[object]
    if isinstance(given, str):
        words = _SEPARATORS.split(unicodedata.normalize("NFKC", given))
        values = [int(word) if _NUMBER.fullmatch(word) else word for word in words if word]
    else:
        values = given if isinstance(given, list | tuple) else [given]

    field = f"{label} ({notation(dice)})"
    wanted = "the number on the die" if len(dice) == 1 else f"{len(dice)} numbers, one for each die"
    if not values:
        raise RulesError(f"{field} needs {wanted}.")
    if len(values) != len(dice):
        raise refusal(field, wanted, given.strip() if isinstance(given, str) else given)
    return tuple(
        whole_number(f"{label}: a d{sides}", value, 1, sides)
        for sides, value in zip(dice, values, strict=True)
    )
