"""Dice as a stat block writes them: d6, 2d8+1, or a plain number."""

import re
from typing import NamedTuple

from rules.core.dice import Dice, Die
from rules.core.errors import RulesError, is_number, refusal, whole_number
from rules.core.words import as_typed

MAX_DICE = 10
MAX_SIDES = 100
MAX_BONUS = 100

_DASHES = str.maketrans("−–—\N{HYPHEN}", "----")
_FORMULA = re.compile(
    r"(?P<count>[0-9]{0,9}) ?d ?(?P<sides>[0-9]{1,9})(?: ?(?P<bonus>[+-] ?[0-9]{1,9}))?"
    r"|\+? ?(?P<flat>[0-9]{1,9})"
)


class Formula(NamedTuple):
    """Some dice of one kind, or none, and a number to add."""

    dice: Dice
    bonus: int

    @property
    def lowest(self) -> int:
        return len(self.dice) + self.bonus

    @property
    def highest(self) -> int:
        return sum(die.sides for die in self.dice) + self.bonus

    @property
    def average(self) -> int:
        """To the nearest whole number. A half goes up."""
        return (self.lowest + self.highest + 1) // 2

    def plus(self, bonus: int) -> "Formula":
        return Formula(self.dice, self.bonus + bonus)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.bonus)
        return f"{len(self.dice)}{self.dice[0]}" + (f"{self.bonus:+}" if self.bonus else "")


def formula(field: str, given: object) -> Formula:
    """Read a formula in any case and with any spacing."""
    if is_number(given):
        return Formula((), whole_number(field, given, 0, MAX_BONUS))
    if not (parts := _parts(given)):
        raise refusal(field, "dice such as d6 or 2d8+1, or a whole number", given)
    if parts["flat"]:
        return formula(field, int(parts["flat"]))

    within = f"{field} {parts[0]}: the"
    count = whole_number(f"{within} number of dice", int(parts["count"] or 1), 1, MAX_DICE)
    sides = whole_number(f"{within} number of sides", int(parts["sides"]), 1, MAX_SIDES)
    bonus = int((parts["bonus"] or "0").replace(" ", ""))
    return Formula(
        (Die(sides),) * count, whole_number(f"{within} bonus", bonus, -MAX_BONUS, MAX_BONUS)
    )


def score_dice(field: str, given: object, most: int) -> str:
    """Dice for a score such as HP, tidied, or "" for none. Every roll must be from 1 to `most`."""
    if isinstance(given, str) and not given.strip():
        return ""
    parts = _parts(given)
    if not parts or parts["flat"]:
        raise refusal(field, "dice such as 2d6+3", given)
    dice = formula(field, given)
    if dice.lowest < 1 or dice.highest > most:
        raise RulesError(
            f"{field} {dice}: the total must be from 1 to {most}, "
            f"and could be {dice.lowest if dice.lowest < 1 else dice.highest}."
        )
    return str(dice)


def score_or_dice(field: str, given: int | str, most: int) -> tuple[int, str]:
    """A score and its dice, from either. Where there are dice, the score is their average."""
    if (parts := _parts(given)) and parts["flat"]:
        given = int(parts["flat"])
    if isinstance(given, int):
        return whole_number(field, given, 1, most), ""
    dice = score_dice(field, given, most)
    return formula(field, dice).average, dice


def _parts(given: object) -> re.Match[str] | None:
    text = as_typed(given) if isinstance(given, str) else ""
    return _FORMULA.fullmatch(" ".join(text.lower().translate(_DASHES).split()))
