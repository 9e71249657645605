"""The numbers that our copy of the post has lost, as a value that a reader can change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rules.core import errors
from rules.core.formula import Formula, formula
from rules.core.rulings import Origin

T = TypeVar("T")

RANKS = ("minion", "standard", "elite", "boss")
RESOLVES = ("unsteady", "trained", "fanatical")
DIFFICULTIES = ("favourable", "difficult", "severe")
STEPS = range(1, 8)
FRAY_DICE = (4, 6, 8, 10, 12)

ORIGINS = {
    "guard": Origin.INFERRED,
    "threat": Origin.INFERRED,
    "resolve": Origin.INFERRED,
    "difficulty": Origin.HOUSE,
    "steps": Origin.HOUSE,
}

EACH_STEP_PAST_THE_TABLE = 2
MAX_ADJUSTMENT = 10
MAX_RESOLVE = 20


@dataclass(frozen=True, kw_only=True)
class Tables:
    """The engine's tables. The defaults are the book's own.

    Args:
        guard: What is added to an attack on a Minion, Standard, Elite and Boss.
        threat: What is added to a Defence against each of those.
        resolve: The scores for Unsteady, Trained and Fanatical.
        difficulty: What is added to a Favourable, Difficult and Severe test.
        steps: The dice for Damage Steps 1 to 7.
        recovery: The dice for the HP that Recover restores.
    """

    guard: Sequence[int] = (2, 0, -2, -4)
    threat: Sequence[int] = (2, 0, -2, -4)
    resolve: Sequence[int] = (6, 11, 16)
    difficulty: Sequence[int] = (2, -2, -4)
    steps: Sequence[str] = ("1d4", "1d6", "1d8", "1d10", "1d12", "1d12+2", "1d12+4")
    recovery: str = "1d4"

    def __post_init__(self) -> None:
        errors.settle(
            self,
            guard=_row("Guard", self.guard, RANKS, _adjustment),
            threat=_row("Threat", self.threat, RANKS, _adjustment),
            resolve=_row("Resolve", self.resolve, RESOLVES, resolve_score),
            difficulty=_row("Difficulty", self.difficulty, DIFFICULTIES, _adjustment),
            steps=_row("Damage Step", self.steps, STEPS, _dice),
            recovery=_dice("Recover", self.recovery),
        )

    @property
    def entries(self) -> tuple[int | str, ...]:
        """Every value in every table, in order."""
        rows = self.guard, self.threat, self.resolve, self.difficulty, self.steps
        return (*(entry for row in rows for entry in row), self.recovery)

    def guard_of(self, rank: str) -> int:
        """What is added to an attack on an enemy.

        Args:
            rank: The enemy's rank.
        """
        return self.guard[RANKS.index(rank)]

    def threat_of(self, rank: str) -> int:
        """What is added to a Defence against an enemy.

        Args:
            rank: The enemy's rank.
        """
        return self.threat[RANKS.index(rank)]

    def resolve_of(self, resolve: int | str) -> int:
        """An enemy's Resolve, as a score.

        Args:
            resolve: A name to look up, or a score already.
        """
        return self.resolve[RESOLVES.index(resolve)] if isinstance(resolve, str) else resolve

    def adjustment(self, difficulty: str) -> int:
        """What a difficulty adds to a test.

        Args:
            difficulty: "favourable", "difficult" or "severe".
        """
        return self.difficulty[DIFFICULTIES.index(difficulty)]

    def damage(self, step: int) -> Formula:
        """The dice for a Damage Step.

        Args:
            step: From 1 up. Each Step past the table adds 2.
        """
        listed = min(step, len(STEPS))
        return self._damages[listed - 1].plus(EACH_STEP_PAST_THE_TABLE * (step - listed))

    @cached_property
    def healing(self) -> Formula:
        """The `recovery`, as dice to roll."""
        return formula("Recover", self.recovery)

    @cached_property
    def _damages(self) -> list[Formula]:
        return [formula("Damage Step", dice) for dice in self.steps]


def resolve_score(field: str, value: object) -> int:
    return errors.whole_number(field, value, 1, MAX_RESOLVE)


def _adjustment(field: str, value: object) -> int:
    return errors.whole_number(field, value, -MAX_ADJUSTMENT, MAX_ADJUSTMENT)


def _dice(field: str, value: object) -> str:
    return str(formula(field, value))


def _row(
    table: str, row: object, names: Sequence[object], check: Callable[[str, object], T]
) -> tuple[T, ...]:
    if not isinstance(row, list | tuple) or len(row) != len(names):
        raise errors.refusal(f"The {table} table", f"a list of {len(names)} values", row)
    return tuple(check(f"{table} ({name})", value) for name, value in zip(names, row, strict=True))
