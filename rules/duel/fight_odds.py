"""The odds of a whole duel."""

from rules.core.errors import RulesError, one_of
from rules.core.odds import Odds
from rules.core.words import Chance
from rules.duel import advice
from rules.duel.fast import solve_forward
from rules.duel.fight import USUAL_WOUNDS, Setup
from rules.duel.rulings import Rulings
from rules.duel.sides import ATTACKER, NAMES, Duel, Pair
from rules.duel.tactics import BEST, TACTICS


class DuelOdds(Odds[Duel]):
    """The odds of a duel, and what it is worth to each side."""

    def __init__(self, setup: Setup, *, exact: bool) -> None:
        super().__init__(setup, solve_forward(setup.plan, setup.start, exact=exact), exact=exact)
        self._duel = setup

    def score(self, side: str) -> Chance:
        """A side's chance to win, plus half that of both falling. Best play makes the most of it.

        Args:
            side: "attacker" or "defender".
        """
        sides = {name: each for each, name in NAMES.items()}
        whose = sides[one_of("The side", side, list(sides))]
        return self._chance(advice.score(self._duel, whose, self._duel.start), certain=False)

    @property
    def cost_of_win(self) -> Chance:
        """The wounds that the attacker takes in a win, on average."""
        full = self._duel.attacker_wounds
        cost = self._mean_loss(NAMES[ATTACKER], full, lambda duel: duel.attacker_wounds)
        assert cost is not None, "The attacker can always win."
        return cost

    def best_moves(self) -> dict[Pair, str]:
        """For each pair of dice in the first round, the best move of whoever has Advantage."""
        if not self._duel.advantage:
            raise RulesError("Nobody has a move to make: the duel starts with Advantage 0.")
        return advice.first_moves(self._duel, self._duel.advantage)


def odds(
    attacker_wounds: int = USUAL_WOUNDS,
    defender_wounds: int = USUAL_WOUNDS,
    advantage: int = 0,
    rulings: Rulings | None = None,
    *,
    attacker_tactic: str = BEST,
    defender_tactic: str = BEST,
    exact: bool = True,
) -> DuelOdds:
    """The odds of a whole duel.

    Args:
        attacker_wounds: How many wounds the attacker can take.
        defender_wounds: The same, for the defender.
        advantage: The attacker's Advantage at the start or, if negative, the defender's.
        rulings: The rulings in force. The defaults, if there are none.
        attacker_tactic: How the attacker spends Advantage: "best", "rule_of_thumb", "reroll_miss"
            or "never_reroll".
        defender_tactic: The same, for the defender.
        exact: Whether to give chances as fractions. If not, they are floats.
    """
    setup = Setup(
        attacker_wounds,
        defender_wounds,
        advantage,
        Rulings.or_defaults(rulings),
        one_of("The attacker's tactic", attacker_tactic, TACTICS),
        one_of("The defender's tactic", defender_tactic, TACTICS),
    )
    return DuelOdds(setup, exact=one_of("exact", exact, (True, False)))
