"""Rolling damage, and Soak."""

from rules.core import dice
from rules.core.formula import Formula
from rules.core.prompts import Roll, Steps
from rules.core.words import signed
from rules.one_hero.rulings import Rulings


def rolled(roll_id: str, label: str, amount: Formula, *, follows_on: bool = True) -> Steps[int]:
    """The total of a formula, which is never below 0. A plain number needs no roll."""
    if not amount.dice:
        return max(0, amount.bonus)
    label += f", adding {signed(amount.bonus).lstrip('+')}" if amount.bonus else ""
    thrown = yield from Roll(roll_id, label, amount.dice, dice.total, follows_on)
    return max(0, thrown + amount.bonus)


def after_soak(damage: int, soak: int, rulings: Rulings) -> int:
    return max(damage - soak, 1 if rulings.hits_always_hurt else 0)


def taken(damage: int, extra: int, soak: int, rulings: Rulings) -> int:
    """What the hero loses to a blow that has extra damage from a Trait."""
    if rulings.extra_damage_after_soak:
        return after_soak(damage, soak, rulings) + extra
    return after_soak(damage + extra, soak, rulings)
