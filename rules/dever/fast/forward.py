"""A fast way to the odds of a fight in which the hero never flees.

STAMINA and LUCK never rise, so one pass from the top down visits each position once, after
everything that leads to it. Chances are kept as whole multiples of one tiny unit, which spares
a greatest common divisor at every step.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import partial

from rules.core.prompts import STALEMATE, Ending
from rules.core.solver import Solution
from rules.dever import blows
from rules.dever.combatants import Fight
from rules.dever.fast.lengths import by_round
from rules.dever.fast.transitions import Transitions, common_denominator
from rules.dever.fight import Setup
from rules.dever.luck import LUCK_WAYS

Rows = defaultdict[tuple[int, int], list[int]]


def solve_forward(setup: Setup) -> Solution[Fight]:
    """Solve a fight to the finish."""
    whole = common_denominator(setup)
    tally = _Tally(setup)
    arriving = Counter({setup.start: whole})
    for beaten, faces in enumerate(setup.faces):
        if blows.is_stalemate(faces):
            tally.finals.update({Ending(STALEMATE, fight): n for fight, n in arriving.items()})
            break
        arriving = tally.meet(beaten, arriving)
    return Solution(
        {ending: Fraction(weight, whole) for ending, weight in tally.finals.items()},
        mean_rounds=Fraction(tally.rounds, whole),
        mean_rolls=Fraction(tally.rounds + tally.luck_tests, whole),
        by_round=partial(by_round, setup),
    )


class _Tally:
    """The weights of all that has happened so far."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.finals: Counter[Ending[Fight]] = Counter()
        self.rounds = 0
        self.luck_tests = 0

    def meet(self, beaten: int, arriving: Counter[Fight]) -> Counter[Fight]:
        """Fight one enemy, and return the weights with which the hero meets the next."""
        full = self.setup.enemies[beaten].stamina
        transitions = Transitions(self.setup.faces[beaten], full, self.setup.rulings)
        # rows[hero STAMINA, LUCK][enemy STAMINA] is the weight of a position.
        rows: Rows = defaultdict(lambda: [0] * (full + 1))
        for fight, weight in arriving.items():
            rows[fight.stamina, fight.luck][full] += weight

        onward: Counter[Fight] = Counter()
        while rows:
            stamina, luck = max(rows)
            if stamina:
                self._fight_row(rows, stamina, luck, transitions)
            row = rows.pop((stamina, luck))
            for enemy, weight in enumerate(row[:1] if stamina else row):
                if weight:  # Somebody is dead.
                    after = self.setup.aftermath(Fight(stamina, luck, enemy, beaten))
                    if isinstance(after, Ending):
                        self.finals[after] += weight
                    else:
                        onward[after] += weight
        return onward

    def _fight_row(self, rows: Rows, stamina: int, luck: int, transitions: Transitions) -> None:
        """Pass on the weight of every position with this much STAMINA and LUCK."""
        row = rows[stamina, luck]
        if not any(row[1:]):
            return
        branches = [
            (
                transition.enemy_after,
                transition.ways,
                rows[transition.hero],
                rows[transition.hero_if_enemy_dies],
            )
            for transition in transitions.at(stamina, luck)
        ]
        shares = 0
        for enemy in range(len(row) - 1, 0, -1):
            if row[enemy]:
                # A harmless face only repeats the round, so the others share its weight.
                share = row[enemy] // transitions.harmful
                shares += share
                for enemy_after, ways, fought_on, killed in branches:
                    left = enemy_after[enemy]
                    part = share if ways == LUCK_WAYS else share // LUCK_WAYS * ways
                    (fought_on if left else killed)[left] += part
        self.rounds += shares * blows.SIDES
        self.luck_tests += shares * transitions.luck_tests(stamina, luck)
