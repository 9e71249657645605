"""The numbers behind a verdict, and the one rule that turns them into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.core.words import number


class Verdict(StrEnum):
    HOLDS = "holds"
    PARTLY = "partly holds"
    FAILS = "does not hold"


class Case(NamedTuple):
    """One case: its name, and then its numbers."""

    cells: Sequence[str]
    passed: bool | None = None
    """None for a case that is shown only for comparison."""


@dataclass(frozen=True)
class Evidence:
    finding: str
    """The main numbers, in words that stay true whatever those numbers are."""
    headings: Sequence[str]
    rows: Sequence[Case]

    @property
    def checks(self) -> list[bool]:
        return [row.passed for row in self.rows if row.passed is not None]

    @property
    def verdict(self) -> Verdict:
        if not any(self.checks):
            return Verdict.FAILS
        return Verdict.HOLDS if all(self.checks) else Verdict.PARTLY


def worked(*steps: tuple[str, int | str, int | str]) -> Evidence:
    """A worked example. Each step is its name, the post's answer, and the engine's."""
    rows = [Case([step, _shown(said), _shown(found)], said == found) for step, said, found in steps]
    agreed = sum(said == found for _, said, found in steps)
    finding = f"With the same dice, {agreed} of the {len(rows)} steps come out the same."
    return Evidence(finding, ["Step", "Post", "Book"], rows)


def _shown(answer: int | str) -> str:
    return answer if isinstance(answer, str) else number(answer)
