"""Warnings of a fight in which one side's blows cannot get through."""

from collections.abc import Iterator

from rules.core.words import listed
from rules.one_hero import damage
from rules.one_hero.attacks import attack_modes, step_for
from rules.one_hero.combatants import Enemy
from rules.one_hero.d20 import D20Result
from rules.one_hero.encounter import Encounter

_OTHER_MODES = {"cast": "spell", "trait": "Trait"}


def mismatches(encounter: Encounter) -> list[str]:
    """Each warning once, however many enemies it is true of."""
    enemies = dict.fromkeys(encounter.enemies)
    found = (words for each in enemies for words in _of(encounter, each))
    return list(dict.fromkeys(found))


def _of(encounter: Encounter, enemy: Enemy) -> Iterator[str]:
    hero = encounter.hero
    extra = sum(trait.extra_damage for trait in enemy.traits)
    hardest = max(0, enemy.blow.highest)
    if not damage.taken(hardest, extra, hero.soak, encounter.rulings):
        yield (
            f"{enemy.name} cannot hurt {hero.name}: {hardest + extra} damage at most, "
            f"against Soak {hero.soak}."
        )
    if "attack" not in (wounding := _wounding(encounter, enemy, D20Result.PASS)):
        ways = [f"by {hero.name}'s {_OTHER_MODES[how]}" for how in wounding]
        if set(_wounding(encounter, enemy, D20Result.NATURAL_ONE)) - set(wounding):
            ways.append("on a natural 1")
        if enemy.is_minion and hero.fray_die and not enemy.cover:
            ways.append("by Fray")
        hurt = f"can be hurt only {listed(ways)}" if ways else "cannot be hurt"
        yield f"With Soak {enemy.soak}, {enemy.name} {hurt}."


def _wounding(encounter: Encounter, enemy: Enemy, verdict: D20Result) -> list[str]:
    """The hero's ways to attack whose hardest blow gets past this enemy's Soak."""
    return [
        how
        for how, mode in attack_modes(encounter.hero).items()
        if damage.after_soak(
            encounter.tables.damage(step_for(mode, verdict)).highest, enemy.soak, encounter.rulings
        )
    ]
