"""How much an effect matters: slight, serious or decisive."""

from fractions import Fraction

from rules.luck_effects.effect import Effect

GRADES = ("slight", "serious", "decisive")

ROUNDS_IN_A_FIGHT = 4
SETBACK = 4
"""The points for a fall, a lost weapon or a lost round."""
SERIOUS_FROM = 4
DECISIVE_FROM = 8

_MEAN_D3 = 2
_PLACE = {"first": 1, None: 0, "last": -1}

RULE = (
    "Each +1 or −1, to hit or to damage, scores 1 point for every round that it lasts. So does "
    f"acting first or last. A whole fight counts as {ROUNDS_IN_A_FIGHT} rounds. Falling prone, "
    f"being disarmed and each lost round score {SETBACK} apiece (d3 rounds count as {_MEAN_D3}). "
    "If an entry both helps and hinders, take one score from the other. If it happens only on a "
    f"die roll, multiply the score by that chance. Under {SERIOUS_FROM} points is "
    f"slight, {DECISIVE_FROM} or more is decisive, and anything between is serious."
)


def points(effect: Effect) -> Fraction:
    """What the effect is worth to the lucky side, by `RULE`."""
    rounds = ROUNDS_IN_A_FIGHT if effect.duration == "fight" else effect.duration
    lost = _MEAN_D3 if effect.lost_rounds == "d3" else effect.lost_rounds
    each_round = effect.to_hit + effect.damage + _PLACE[effect.initiative]
    gain = each_round * rounds - SETBACK * lost
    if effect.prone:
        gain -= SETBACK
    if effect.disarmed:
        gain -= SETBACK
    return effect.chance * (gain if effect.who == "lucky" else -gain)


def grade(effect: Effect) -> str:
    worth = points(effect)
    if worth >= DECISIVE_FROM:
        return "decisive"
    return "serious" if worth >= SERIOUS_FROM else "slight"
