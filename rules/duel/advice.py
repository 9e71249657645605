"""What moves, tactics and Advantage are worth, as scores: a win is 1, and both falling a half."""

from dataclasses import replace
from fractions import Fraction

from rules.duel.blows import ADVANTAGES
from rules.duel.fight import Setup
from rules.duel.moves import landings, moves
from rules.duel.sides import ATTACKER, NAMES, Duel, Hand, Pair, Side
from rules.duel.tactics import BEST, TACTICS


def score(setup: Setup, side: Side, duel: Duel, move: str | None = None) -> Fraction:
    """A side's score from any moment of a duel, or after making a move there."""
    chances = setup.plan.chances(duel, move)
    return chances[NAMES[side]] + chances["both"] / 2


def move_scores(setup: Setup, duel: Duel) -> dict[str, Fraction]:
    """The holder's score after each move that is open."""
    hand = duel.hand
    return {move: score(setup, hand.holder, duel, move) for move in moves(hand, setup.rulings)}


def advantage_scores(setup: Setup) -> dict[int, Fraction]:
    """The attacker's score for each Advantage that the duel might start with."""
    wounds = setup.start.wounds
    return {each: score(setup, ATTACKER, Duel(*wounds, each)) for each in ADVANTAGES}


def tactic_scores(setup: Setup, side: Side) -> dict[str, Fraction]:
    """A side's score under each tactic. An opponent playing its best adapts to each."""
    return {each: score(with_tactic(setup, side, each), side, setup.start) for each in TACTICS}


def first_moves(setup: Setup, advantage: int, tactic: str = BEST) -> dict[Pair, str]:
    """What a tactic does with this Advantage in the first round, for each pair of dice."""
    hand = Hand(advantage)
    plan = with_tactic(setup, hand.holder, tactic).plan
    return {each.dice: plan.move(Duel(*setup.start.wounds, *each)) for each in landings(hand)}


def with_tactic(setup: Setup, side: Side, tactic: str) -> Setup:
    if side == ATTACKER:
        return replace(setup, attacker_tactic=tactic)
    return replace(setup, defender_tactic=tactic)
