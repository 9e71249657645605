"""A limit on work. It is a count and not a clock, so every machine gives the same answer."""

from rules.core.errors import RulesError

# A unit is about the cost of giving a phase one answer.
QUICK = 300_000
"""For a loop that shows no sign of ending."""
PATIENT = 4_500_000
"""For a system with loops in its phases."""
UTMOST = 40_000_000
"""For anything at all."""


class UnsolvableError(RulesError):
    """A system that can be played, but whose odds cannot be worked out."""


class OverBudgetError(UnsolvableError):
    def __init__(self) -> None:
        super().__init__(
            "This system takes too much work to solve. Keep each phase short: let it play one "
            "round or one roll, and return a state that holds the totals so far. Stop each score "
            "at the highest and lowest values that matter."
        )


class Budget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.limit:
            raise OverBudgetError
