"""Running a duel forward under a plan: where it ends, and how long it takes."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from operator import floordiv, truediv

from rules.core.prompts import Ending
from rules.core.solver import Solution
from rules.core.words import Chance
from rules.duel import blows
from rules.duel.blows import ADVANTAGES
from rules.duel.fast.exchange import WAYS
from rules.duel.fast.plan import Plan
from rules.duel.fast.round_chain import dot
from rules.duel.sides import Duel, Wounds


def solve_forward(plan: Plan, start: Duel, *, exact: bool) -> Solution[Duel]:
    """Solve a duel from the start of a round, visiting each pair of wounds once.

    If `exact`, a weight is an integer out of the plan's whole. If not, it is a float out of 1.
    """
    whole, divide = (plan.whole(start.wounds), floordiv) if exact else (1, truediv)
    weights: defaultdict[Duel, float] = defaultdict(int, {start: whole})
    rounds: float = 0
    rolls: float = 0
    for wounds in _from_the_top(start):
        chain = plan.chain(wounds)
        arriving = [weights.pop(Duel(*wounds, advantage), 0) for advantage in ADVANTAGES]
        per_way = [divide(dot(visits, arriving), chain.divisor) for visits in chain.visits]
        rounds += sum(per_way) * WAYS
        rolls += dot(chain.rolls, per_way)
        for end in chain.wounding:
            weights[blows.after(wounds, end)] += dot(chain.ways[end], per_way)

    finals = {
        Ending(name, duel): _chance(weight, whole)
        for duel, weight in weights.items()
        if weight and (name := blows.ending(duel.wounds))
    }
    by_round = partial(_by_round, plan, start, exact=exact)
    return Solution(finals, _chance(rounds, whole), _chance(rolls, whole), by_round)


def _from_the_top(start: Duel) -> list[Wounds]:
    """The wounds of an unfinished duel, each pair before all that it can lead to."""
    attacker, defender = (range(left, 0, -1) for left in start.wounds)
    return list(product(attacker, defender))


def _chance(weight: float, whole: int) -> Chance:
    return Fraction(weight, whole) if isinstance(weight, int) else weight


def _by_round(plan: Plan, start: Duel, *, exact: bool) -> Iterator[tuple[Chance, Chance]]:
    """Let the duel flow a round at a time, as a list of weights with the ended last."""
    pairs = _from_the_top(start)
    places = {Duel(*w, a): n for n, (w, a) in enumerate(product(pairs, ADVANTAGES))}
    scale = 1 if exact else 1 / WAYS
    flows = [
        [
            (places.get(blows.after(wounds, end), -1), [n * scale for n in ways])
            for end, ways in plan.chain(wounds).ways.items()
        ]
        for wounds in pairs
    ]
    weights: list[float] = [1 if duel == start else 0 for duel in places]
    ended: float = 0
    whole = 1
    while True:
        yield _chance(ended, whole), _chance(sum(weights), whole)
        onward: list[float] = [0 * scale] * (len(places) + 1)
        by_wounds = zip(*[iter(weights)] * len(ADVANTAGES), strict=True)
        # Most of an explorer's time is spent here, and `dot` would double it.
        for (a, b, c, d, e), ends in zip(by_wounds, flows, strict=True):
            if a or b or c or d or e:
                for place, (if_a, if_b, if_c, if_d, if_e) in ends:
                    onward[place] += a * if_a + b * if_b + c * if_c + d * if_d + e * if_e
        ended = onward.pop()
        weights, whole = onward, whole * WAYS if exact else 1
