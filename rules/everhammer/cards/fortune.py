"""A fortune card, and its two meanings."""

from typing import NamedTuple


class Meaning(NamedTuple):
    """One way to read a card."""

    trait: str
    """What it says of a character."""
    omen: str
    """What happens when it turns up in play."""


class Fortune(NamedTuple):
    name: str
    better: Meaning
    worse: Meaning

    @property
    def as_virtue(self) -> str:
        return f"{self.name}: {self.better.trait}"

    @property
    def as_fault(self) -> str:
        return f"{self.name}: {self.worse.trait}"

    @property
    def as_fate(self) -> str:
        return f"{self.name}: {self.better.trait} or {self.worse.trait}"
