"""Who goes first."""

from fractions import Fraction

from rules.everhammer import counting
from rules.everhammer.pool import Pool
from rules.everhammer.rulings import Rulings

OPENINGS = ("melee", "ambush", "social")
PARTY, FOES = "party", "foes"


def initiative_element(opening: str, rulings: Rulings) -> str:
    return {"melee": "fire", "ambush": "water", "social": rulings.social_initiative}[opening]


def slot_order(slot: tuple[int, str]) -> tuple[int, bool]:
    """Sorts (hammers, team) slots: more hammers first, and the players win ties."""
    hammers, team = slot
    return -hammers, team != PARTY


def party_goes_first(score: int, foe_score: int) -> Fraction:
    """The chance that one player's character acts before one foe."""
    ours, theirs = (
        counting.totals(Pool(blue=n), lambda face: face.hammers) for n in (score, foe_score)
    )
    ways = sum(
        ours[a] * theirs[b]
        for a in ours
        for b in theirs
        if slot_order((a, PARTY)) < slot_order((b, FOES))
    )
    return Fraction(ways, ours.total() * theirs.total())
