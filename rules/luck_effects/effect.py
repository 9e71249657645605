"""What an entry does. Its rule is worded from this data, so the two agree."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self, cast

from rules.core import errors
from rules.core.dice import D6, AtMost, Die, Faces, outcomes
from rules.core.prompts import Roll
from rules.core.words import count, listed, signed

LUCKY, UNLUCKY = "lucky", "unlucky"

KINDS = ("to_hit", "damage", "initiative", "prone", "disarmed", "lost_rounds")
KIND_NAMES = {
    "to_hit": "To hit",
    "damage": "Damage",
    "initiative": "Initiative",
    "prone": "Falls prone",
    "disarmed": "Disarmed",
    "lost_rounds": "Cannot act",
}

MAX_MODIFIER = 10
MAX_ROUNDS = 10
MAX_CHANCE_DIE = 100


def halved(faces: Faces) -> int:
    """Read a d6 as a d3."""
    return (sum(faces) + 1) // 2


D3_ROLL = Roll("lost_rounds", "Roll for lost rounds, and halve it", D6, halved, follows_on=True)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What an entry does to one fighter.

    Args:
        to_hit: What is added to their attack rolls.
        damage: What is added to their damage.
        initiative: "first" or "last", if it changes when they act.
        prone: Whether they fall prone.
        disarmed: Whether they drop their weapon.
        lost_rounds: How many rounds they cannot act for, or "d3" to roll it.
        duration: How many rounds the first three last, after any that are lost; or "fight".
        who: The side that it falls on. When you are "lucky", your opponent is "unlucky".
        chance_die: The sides of a die that decides whether any of it happens.
        chance_up_to: It happens on this face of that die, or a lower one.
    """

    to_hit: int = 0
    damage: int = 0
    initiative: Literal["first", "last"] | None = None
    prone: bool = False
    disarmed: bool = False
    lost_rounds: int | Literal["d3"] = 0
    duration: int | Literal["fight"] = 1
    who: Literal["unlucky", "lucky"] = "unlucky"
    chance_die: int | None = None
    chance_up_to: int = 1

    def __post_init__(self) -> None:
        errors.one_of("initiative", self.initiative, ("first", "last", None))
        errors.one_of("prone", self.prone, (True, False))
        errors.one_of("disarmed", self.disarmed, (True, False))
        errors.one_of("who", self.who, ("unlucky", "lucky"))
        die = self.chance_die
        if die is not None:
            die = errors.whole_number("chance_die", die, 2, MAX_CHANCE_DIE)
        errors.settle(
            self,
            to_hit=errors.whole_number("to_hit", self.to_hit, -MAX_MODIFIER, MAX_MODIFIER),
            damage=errors.whole_number("damage", self.damage, -MAX_MODIFIER, MAX_MODIFIER),
            lost_rounds=_rounds("lost_rounds", self.lost_rounds, 0, "d3"),
            duration=_rounds("duration", self.duration, 1, "fight"),
            chance_die=die,
        )
        if die is None and self.chance_up_to != 1:
            raise errors.RulesError("chance_up_to needs a chance_die to be rolled on.")
        top = die - 1 if die else 1
        errors.settle(
            self, chance_up_to=errors.whole_number("chance_up_to", self.chance_up_to, 1, top)
        )
        if die and not self.kinds:
            raise errors.RulesError("chance_die needs something for the die to decide.")

    @property
    def kinds(self) -> tuple[str, ...]:
        """Which of `KINDS` it has."""
        return tuple(kind for kind in KINDS if getattr(self, kind))

    @property
    def chance_roll(self) -> Roll[bool] | None:
        """The roll that reads as True if it happens, unless it is certain to."""
        if self.chance_die is None:
            return None
        return Roll(
            "chance", "See if it happens", (Die(self.chance_die),), AtMost(self.chance_up_to)
        )

    @property
    def chance(self) -> Fraction:
        """The chance that it happens."""
        roll = self.chance_roll
        return dict(outcomes(roll.dice, roll.reading))[True] if roll else Fraction(1)

    def falls_on_you(self, *, lucky: bool) -> bool:
        """Whether it falls on you, and not on your opponent.

        Args:
            lucky: Whether you were lucky.
        """
        return lucky == (self.who == "lucky")

    def made_certain(self) -> Self:
        """The effect once its chance die has come up."""
        return replace(self, chance_die=None, chance_up_to=1)

    def resolutions(self) -> dict[Self, Fraction]:
        """Each way that it can turn out once its dice are rolled, short of coming to nothing."""
        certain = self.made_certain()
        if self.lost_rounds != "d3":
            return {certain: self.chance}
        lengths = outcomes(D3_ROLL.dice, D3_ROLL.reading)
        return {replace(certain, lost_rounds=cast("int", n)): self.chance * p for n, p in lengths}

    @property
    def wording(self) -> str:
        """The rule, in the marks of `grammar`. An entry that is only a story has none."""
        sudden, lasting = self._sudden(), self._lasting()
        clauses = [listed(sudden)] if sudden else []
        if lasting:
            clauses.append(f"{listed(lasting)} {self._how_long(afterwards=bool(sudden))}")
        if not clauses:
            return ""
        subject = "{Name}"
        if self.chance_die:
            faces = "a 1" if self.chance_up_to == 1 else f"1–{self.chance_up_to}"
            subject = f"Roll a d{self.chance_die}: on {faces}, {{name}}"
        return f"{subject} {', then '.join(clauses)}."

    def _sudden(self) -> list[str]:
        phrases = (
            (self.prone, "fall{s} prone"),
            (self.disarmed, "{is} disarmed"),
            (self.lost_rounds, f"cannot act {_at_first(self.lost_rounds)}"),
        )
        return [phrase for applies, phrase in phrases if applies]

    def _lasting(self) -> list[str]:
        change = f"{abs(self.damage)} {'more' if self.damage > 0 else 'less'}"
        phrases = (
            (self.initiative, f"act{{s}} {self.initiative}"),
            (self.to_hit, f"get{{s}} {signed(self.to_hit)} to hit"),
            (self.damage, f"deal{{s}} {change} damage"),
        )
        return [phrase for applies, phrase in phrases if applies]

    def _how_long(self, *, afterwards: bool) -> str:
        if self.duration == "fight":
            return "for the rest of the fight" if afterwards else "for the whole fight"
        return f"for {count(self.duration, 'round')}" if afterwards else _at_first(self.duration)


def _at_first(rounds: int | str) -> str:
    return "in the first round" if rounds == 1 else f"for the first {rounds} rounds"


def _rounds(field: str, value: object, least: int, word: str) -> int | str:
    if isinstance(value, str) and value == word:
        return word
    try:
        return errors.whole_number(field, value, least, MAX_ROUNDS)
    except errors.RulesError:
        allowed = f"a whole number from {least} to {MAX_ROUNDS}, or {word!r}"
        raise errors.refusal(field, allowed, value) from None
