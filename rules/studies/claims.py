"""A claim is words and a measurement. It holds no verdict of its own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rules.core.chapter import Chapter
from rules.core.rulings import Option, Ruling, Switches
from rules.studies.evidence import Evidence, Verdict

Measure = Callable[[Any], Evidence]
"""Takes the `Rulings` of the claim's own system."""


class SwitchedVerdict(NamedTuple):
    """A switch that would bring another verdict."""

    ruling: Ruling[Hashable]
    option: Option[Hashable]
    verdict: Verdict


@dataclass(frozen=True)
class Claim:
    system: Chapter
    id: str
    title: str
    says: str
    """The claim, retold."""
    test: str
    """What a case must show in order to pass."""
    section: str
    """Where the chapter deals with it."""
    measure: Measure
    remark: str = ""
    """What else should be said, in fairness."""

    @cached_property
    def evidence(self) -> Evidence:
        """Under the book's usual rulings."""
        return self.measure(self.system.rulings())

    def under(self, **switches: Hashable) -> Evidence:
        rulings: Callable[..., Switches] = self.system.rulings
        return self.measure(rulings(**switches))

    @cached_property
    def changes(self) -> list[SwitchedVerdict]:
        """Each switch is tried alone."""
        tried = (
            SwitchedVerdict(ruling, option, self.under(**{ruling.id: option.value}).verdict)
            for ruling in self.system.rulings.switches()
            for option in ruling.options[1:]
        )
        return [change for change in tried if change.verdict != self.evidence.verdict]


class Unchecked(NamedTuple):
    """A claim that no sum can settle."""

    says: str
    why: str


@dataclass(frozen=True)
class Checklist:
    """The claims of one post."""

    system: Chapter
    unchecked: tuple[Unchecked, ...]
    checked: list[Claim] = field(default_factory=list)

    def add(
        self, title: str, *, says: str, test: str, section: str, remark: str = ""
    ) -> Callable[[Measure], Measure]:
        """Decorates a claim's measurement, whose name becomes the claim's id."""

        def adding(measure: Measure) -> Measure:
            name = f"{self.system.page}-{measure.__name__.replace('_', '-')}"
            self.checked.append(
                Claim(self.system, name, title, says, test, section, measure, remark)
            )
            return measure

        return adding
