"""The words of the log and of the buttons."""

from collections import Counter

from rules.core.words import listed
from rules.one_hero.combatants import Hero
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS
from rules.one_hero.state import Field, Stage

ATTACK_VERDICTS = ("A miss.", "A hit.", "A natural 1: a hit, one Damage Step higher.")

_FIXED_LABELS = {
    "move:away": "Move away",
    "use:morale": "Break Morale",
    "use:recover": "Recover",
    "use:wait": "End turn",
    "story:interact": "Interact",
    "story:feat": "Try something else",
    "story:twist": "Story event",
    "keep_fray": "Keep Fray for my next attack",
    "blow:give_ground": "Be pushed back",
}


def meeting(encounter: Encounter) -> str:
    named = Counter(enemy.name for enemy in encounter.enemies)
    foes = listed([name if n == 1 else f"{name} ×{n}" for name, n in named.items()])
    return f"{encounter.hero.name} faces {foes}, at {encounter.band.title()}."


def question(encounter: Encounter, field: Field) -> str:
    """What a choice asks."""
    turn = field.turn
    if turn.stage is Stage.PICK_PUSH:
        return f"You are hit by {encounter.names[turn.foe]}. Do you stand firm?"
    if turn.stage is Stage.PICK_FRAY:
        return "You can roll Fray now, to take down a Minion."
    return f"What is your {'first' if turn.actions > 1 else 'second'} action?"


def label(encounter: Encounter, option: str, field: Field) -> str:
    """The words for an option, which leads to `field`."""
    hero, turn = encounter.hero, field.turn
    name, trait = encounter.names[turn.foe], hero.trait.name if hero.trait else ""
    match option.partition(":"):
        case _ if option in _FIXED_LABELS:
            return _FIXED_LABELS[option]
        case "move", _, band:
            return f"Move from {band.title()} to {BANDS[BANDS.index(band) - 1].title()}"
        case "blow", _, _:
            extra = sum(each.extra_damage for each in turn.traits if each.offers_a_choice)
            return f"Stand firm: {extra} extra damage"
        case "trait", "", _:
            return trait
        case how, _, _:
            verbs = {"attack": "Attack", "cast": "Cast at", "fray": "Fray against"}
            return f"{verbs.get(how, f'{trait} on')} {name}"
    raise AssertionError(option)


def attacking(hero: Hero, how: str, name: str) -> str:
    if how == "trait" and hero.trait:
        return f"{hero.name} uses {hero.trait.name} on {name}"
    return f"{hero.name} {'casts at' if how == 'cast' else 'attacks'} {name}"


def moving(hero: Hero, way: str) -> str:
    if way == "away":
        return f"{hero.name} moves away."
    return f"{hero.name} moves from {way.title()} to {BANDS[BANDS.index(way) - 1].title()}."


def closing(name: str, band: int, *, attacks: bool) -> str:
    where = BANDS[band].title()
    return (
        f"{name} moves to {where}." if attacks else f"{name} runs to {where}, too late to attack."
    )


def wound(name: str, thrown: int, soak: int, lost: int, extra: int = 0) -> str:
    working = f"{thrown}{f' and {extra} extra' if extra else ''}"
    working += f" against Soak {soak}" if soak else ""
    return f"{name} takes {lost or 'no'} damage" + (f" ({working})." if soak or extra else ".")


def standing(name: str, hp: int) -> str:
    return f"{name} has {hp} HP left." if hp else f"{name} is defeated."
