"""The words of the log and of the buttons."""

from collections import Counter
from collections.abc import Iterable

from rules.core.words import count, listed
from rules.one_hero.combatants import Hero
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS
from rules.one_hero.state import Field, Fight, Stage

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
_RESTS = {"rest": "rests", "potion": "drinks a potion", "heal": "takes time to heal"}
_OUTCOMES = {
    "win": "{hero} beat {foes} in {rounds}",
    "rout": "{hero} routed {foes} in {rounds}",
    "defeated": "{hero} was defeated by {foes} in {rounds}",
    "escaped": "{hero} escaped from {foes} in round {round}",
    "stalemate": "{hero} and {foes} came to a stalemate",
    "surrendered": "{hero} surrendered to {foes} in round {round}",
    "achieved": "{hero} achieved the objective against {foes} in {rounds}",
    "impossible": "{hero} lost the objective to {foes} in {rounds}",
    None: "{hero} against {foes}, at round {round}",
}


def meeting(encounter: Encounter, hp: int | None = None) -> str:
    """It gives the hero's `hp` if they are hurt."""
    hero, foes = encounter.hero, _foes(encounter, encounter.group)
    hurt = "" if hp in (None, hero.hp) else f", on {hp} of {hero.hp} HP,"
    return f"{hero.name}{hurt} faces {foes}, at {encounter.band.title()}."


def summary(encounter: Encounter, fight: Fight, ending: str | None, rounds: int) -> str:
    hero, rounds = encounter.hero, max(1, rounds)
    foes = _foes(encounter, (n for n in range(len(encounter.enemies)) if n not in encounter.gone))
    outcome = _OUTCOMES[ending].format(
        hero=hero.name, foes=foes, rounds=count(rounds, "round"), round=rounds
    )
    return f"{outcome}. {_health(hero, fight.hp)}"


def rest(hero: Hero, kind: str, before: int, after: int) -> str:
    return f"{hero.name} {_RESTS[kind]} and regains {after - before} HP. {_health(hero, after)}"


def _health(hero: Hero, hp: int) -> str:
    return f"HP {hp} of {hero.hp}."


def _foes(encounter: Encounter, places: Iterable[int]) -> str:
    """Those at `places`, or all of them if the GM has taken every one out."""
    enemies = [encounter.enemies[place] for place in places] or encounter.enemies
    named = Counter(enemy.name for enemy in enemies)
    return listed([name if n == 1 else f"{name} ×{n}" for name, n in named.items()])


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
