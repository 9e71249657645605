"""What a pair of dice does: who is wounded, and who gains Advantage."""

from typing import NamedTuple

from rules.core.errors import whole_number
from rules.duel.rulings import Rulings
from rules.duel.sides import ATTACKER, DEFENDER, Duel, Pair, Wounds

FACES = range(1, 7)
LOWEST_HIT = 4
WIDE_GAP = 3
MAX_ADVANTAGE = 2
ADVANTAGES = range(-MAX_ADVANTAGE, MAX_ADVANTAGE + 1)


class Outcome(NamedTuple):
    """How an exchange ends. Advantage above zero is the attacker's, and below it the defender's."""

    attacker_hits: bool
    defender_hits: bool
    advantage: int

    @property
    def bloodless(self) -> bool:
        """Whether nobody hits."""
        return not (self.attacker_hits or self.defender_hits)

    def hit_by(self, side: int) -> bool:
        """Whether one side hits.

        Args:
            side: 1 for the attacker, or -1 for the defender.
        """
        return self.attacker_hits if side == ATTACKER else self.defender_hits


def hits(die: int) -> bool:
    return die >= LOWEST_HIT


def blocked(dice: Pair, rulings: Rulings) -> bool:
    return rulings.doubles_block and dice[0] == dice[1]


def advantage_from(dice: Pair, rulings: Rulings) -> int:
    """A point for the higher die, and a second for a wide gap."""
    gap = dice[0] - dice[1]
    if not gap:
        return 0
    points = MAX_ADVANTAGE if abs(gap) >= WIDE_GAP else 1
    higher = ATTACKER if gap > 0 else DEFENDER
    return points * (-higher if rulings.low_roller_gains else higher)


def outcome(dice: Pair, rulings: Rulings) -> Outcome:
    """The dice as they lie."""
    attacker, defender = (hits(die) and not blocked(dice, rulings) for die in dice)
    return Outcome(attacker, defender, advantage_from(dice, rulings))


def exchange(attacker_die: int, defender_die: int, rulings: Rulings | None = None) -> Outcome:
    """Read a pair of dice: who hits, and who has Advantage in the next round.

    Args:
        attacker_die: What the attacker's d6 shows.
        defender_die: What the defender's d6 shows.
        rulings: The rulings in force. The defaults, if there are none.
    """
    dice = (
        whole_number("The attacker's die", attacker_die, FACES[0], FACES[-1]),
        whole_number("The defender's die", defender_die, FACES[0], FACES[-1]),
    )
    return outcome(dice, Rulings.or_defaults(rulings))


def after(wounds: Wounds, result: Outcome) -> Duel:
    """Both blows land together. The new Advantage replaces the old, if the duel goes on."""
    attacker, defender = wounds
    if result.defender_hits:
        attacker -= 1
    if result.attacker_hits:
        defender -= 1
    return Duel(attacker, defender, result.advantage if attacker and defender else 0)


def ending(wounds: Wounds) -> str | None:
    """Who is left standing, if anybody has fallen."""
    attacker, defender = wounds
    if attacker:
        return None if defender else "attacker"
    return "defender" if defender else "both"
