"""Dice that are rolled outside a system's rules, such as a foe's HP of 3d8."""

from rules.core import dice
from rules.core.errors import RulesError, refusal, whole_number
from rules.core.formula import formula
from rules.core.words import as_typed

_LONGEST_NUMBER = 9


class SeededDice:
    """The same seed gives the same rolls, so a save holds only what was typed."""

    def __init__(self, seed: str) -> None:
        self._seed, self._rolls = seed, 0
        self.told: list[str] = []
        """A line for the log, for each amount that was dice."""

    def roll(self, thrown: dice.Dice) -> dice.Faces:
        self._rolls += 1
        return dice.rolled(thrown, f"{self._seed}/{self._rolls}")

    def amount(self, label: str, typed: str, low: int, high: int) -> int:
        """A number, or dice such as 2d6+3, whose total is kept from `low` to `high`."""
        text = as_typed(typed).strip()
        if text.isdecimal() and len(text) <= _LONGEST_NUMBER:
            return whole_number(label, int(text), low, high)
        try:
            given = formula(label, text)
        except RulesError:
            allowed = f"a whole number from {low} to {high}, or dice such as 2d6+3"
            raise refusal(label, allowed, typed) from None
        if not given.dice:
            return whole_number(label, given.bonus, low, high)
        total = sum(self.roll(given.dice)) + given.bonus
        amount = max(low, min(total, high))
        counted = "" if amount == total else f", which counts as {amount}"
        self.told.append(f"{label}: {given} rolls {total}{counted}.")
        return amount
