"""The exact solver: every way that a fight can go, loops and choices included."""

from rules.core.solver.graph import Tactic, carry_on
from rules.core.solver.solution import Solution, solve

__all__ = ["Solution", "Tactic", "carry_on", "solve"]
