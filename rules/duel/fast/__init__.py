"""The fast way to best play and the odds. A property test holds it to the general solver.

Wounds never heal, so the only loops are the bloodless rounds between one wound and the next: a
`Bout`. A `Plan` settles the bouts one at a time, back from the endings, and `sweep` then runs
the duel forward through them. All take their numbers from `moves` and `blows`.
"""

from rules.duel.fast.forward import sweep
from rules.duel.fast.plan import Plan, plan_for

__all__ = ["Plan", "plan_for", "sweep"]
