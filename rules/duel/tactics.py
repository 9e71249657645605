"""Ways to spend Advantage that look only at the dice."""

from collections.abc import Callable

from rules.duel.blows import hits
from rules.duel.moves import KEEP, REROLL_OTHER, REROLL_OWN, Moves
from rules.duel.sides import Hand

BEST = "best"
RULE_OF_THUMB = "rule_of_thumb"

HIGH_TOTAL = 8


def never_reroll(_hand: Hand, _open: Moves) -> str:
    return KEEP


def reroll_miss(hand: Hand, _open: Moves) -> str:
    return KEEP if hits(hand.own) else REROLL_OWN


def rule_of_thumb(hand: Hand, open_moves: Moves) -> str:
    """Reroll your miss or their hit. Faced with both, pick theirs if the dice add up high."""
    can_spoil = hits(hand.other) and REROLL_OTHER in open_moves
    if can_spoil and (hits(hand.own) or sum(hand.dice) >= HIGH_TOTAL):
        return REROLL_OTHER
    return reroll_miss(hand, open_moves)


PLAIN: dict[str, Callable[[Hand, Moves], str]] = {
    RULE_OF_THUMB: rule_of_thumb,
    "reroll_miss": reroll_miss,
    "never_reroll": never_reroll,
}
TACTICS = (BEST, *PLAIN)
