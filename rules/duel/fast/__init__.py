"""The fast way to best play and the odds. A property test holds it to the general solver.

Wounds never heal, so the only loops are the bloodless rounds between one wound and the next: a
`RoundChain`. A `Plan` settles the chains one at a time, back from the endings, and `solve_forward`
then runs the duel through them. All take their numbers from `moves` and `blows`.
"""

from rules.duel.fast.forward import solve_forward
from rules.duel.fast.plan import Plan, plan_for

__all__ = ["Plan", "plan_for", "solve_forward"]
