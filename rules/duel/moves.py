"""What the holder of Advantage may do with the dice."""

from collections.abc import Mapping
from functools import cache
from itertools import product

from rules.duel import blows
from rules.duel.blows import FACES, MAX_ADVANTAGE, Outcome
from rules.duel.rulings import Rulings
from rules.duel.sides import ATTACKER, UNROLLED, Hand

KEEP = "keep"
REROLL_OWN = "reroll:own"
REROLL_OTHER = "reroll:other"
SURE_HIT = "certain:hit"
PARRY = "certain:parry"

Moves = Mapping[str, Outcome | Hand]
"""Where each move leads: to the end of the exchange, or to a die picked up for a reroll."""


@cache
def moves(hand: Hand, rulings: Rulings) -> Moves:
    """The moves open once the dice have landed. Between equals, best play takes the earlier."""
    kept = blows.outcome(hand.dice, rulings)
    found: dict[str, Outcome | Hand] = {KEEP: kept}
    if not hand.advantage:
        return found

    holder = hand.holder
    found[REROLL_OWN] = _picked_up(hand, holder)
    if not rulings.own_die_only:
        found[REROLL_OTHER] = _picked_up(hand, -holder)
    if rulings.certainty and abs(hand.advantage) == MAX_ADVANTAGE:
        if not kept.hit_by(holder) and not blows.blocked(hand.dice, rulings):
            found[SURE_HIT] = _decided(kept, holder, hits=True)
        if kept.hit_by(-holder):
            found[PARRY] = _decided(kept, -holder, hits=False)
    return found


@cache
def landings(hand: Hand) -> tuple[Hand, ...]:
    """Every way that the unrolled dice can land, all equally likely."""
    attacker, defender = (FACES if die == UNROLLED else [die] for die in hand.dice)
    return tuple(Hand(hand.advantage, dice) for dice in product(attacker, defender))


def _picked_up(hand: Hand, side: int) -> Hand:
    attacker, defender = hand.dice
    dice = (UNROLLED, defender) if side == ATTACKER else (attacker, UNROLLED)
    return Hand(hand.advantage - hand.holder, dice)


def _decided(kept: Outcome, side: int, *, hits: bool) -> Outcome:
    if side == ATTACKER:
        return kept._replace(attacker_hits=hits)
    return kept._replace(defender_hits=hits)
