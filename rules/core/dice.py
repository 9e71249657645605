"""Dice: rolling them, reading them, and checking the faces that a player types."""

import random
import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple, TypeVar

from rules.core.errors import RulesError, one_of, whole_number
from rules.core.words import as_typed, listed

T = TypeVar("T")


class Die(NamedTuple):
    """A die. One with symbols names its faces in order, so that an ordinary die can stand in."""

    sides: int
    name: str = ""
    faces: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} d{self.sides}".lstrip()


Dice = tuple[Die, ...]

Faces = tuple[int, ...]
"""The number that each die shows, from 1."""

Reading = Callable[[Faces], T]
"""What a rule cares about in a roll. Equal readings must hash alike: they key a cache."""

D6: Dice = (Die(6),)
TWO_D6: Dice = D6 * 2

_WORD = r"[^\s,;+]+"
_NUMBER = re.compile(r"[0-9]{1,9}")
_TOP_FACES: dict[tuple[Dice, str], str] = {((Die(10),), "0"): "10", ((Die(100),), "00"): "100"}
"""Real dice print these as noughts."""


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
        f"{die.name} " + ", ".join(die.faces[face - 1] for _, face in alike)
        for die, alike in groupby(zip(dice, faces, strict=True), key=lambda pair: pair[0])
    )


@lru_cache(maxsize=4096)
def outcomes(dice: Dice, reading: Reading[Hashable]) -> tuple[tuple[Hashable, Fraction], ...]:
    """Every reading that the dice can give, with its chance."""
    readings, throws = ways_to_read(dice, reading)
    return tuple((result, Fraction(ways, throws)) for result, ways in readings)


@lru_cache(maxsize=4096)
def ways_to_read(
    dice: Dice, reading: Reading[Hashable]
) -> tuple[tuple[tuple[Hashable, int], ...], int]:
    """Every reading with the number of throws that give it, and the number of throws in all."""
    faces = [range(1, die.sides + 1) for die in dice]
    ways = _totals(faces) if reading is total else Counter(map(reading, product(*faces)))
    return tuple(ways.items()), ways.total()


def _totals(dice: Sequence[range]) -> Counter[int]:
    """The ways to make each total, one die at a time: ten dice have too many throws to list."""
    ways = Counter({0: 1})
    for faces in dice:
        before, ways = ways, Counter()
        for (so_far, n), face in product(before.items(), faces):
            ways[so_far + face] += n
    return ways


def rolled(dice: Dice, seed: str) -> Faces:
    """The faces that `seed` gives, the same on every machine."""
    # Of the generator's methods, only random() is promised not to change between Pythons.
    draw = random.Random(seed).random
    return tuple(1 + int(draw() * die.sides) for die in dice)


def checked_faces(label: str, dice: Dice, given: object) -> Faces:
    """The faces in a number, in text such as "3, 4", or in a list of numbers and faces' names."""
    values: Sequence[object]
    if isinstance(given, str):
        names = {re.escape(face) for die in dice for face in die.faces}
        # The longest first, so that "hammer+" is not taken for "hammer" and a plus sign.
        word = "|".join([*sorted(names, key=len, reverse=True), _WORD])
        words = re.findall(word, as_typed(given).lower())
        words = [_TOP_FACES.get((dice, word), word) for word in words]
        values = [int(word) if _NUMBER.fullmatch(word) else word for word in words if word != "and"]
    else:
        values = given if isinstance(given, list | tuple) else [given]

    if len(values) != len(dice):
        wanted = "one number" if len(dice) == 1 else f"{len(dice)} numbers, one for each die"
        raise RulesError(f"{label} ({notation(dice)}) needs {wanted}, but got {len(values)}.")
    return tuple(_face(label, die, value) for die, value in zip(dice, values, strict=True))


def _face(label: str, die: Die, value: object) -> int:
    field = f"{label}: a {die}"
    if die.faces and isinstance(value, str):
        return die.faces.index(one_of(field, value, list(dict.fromkeys(die.faces)))) + 1
    return whole_number(field, value, 1, die.sides)
