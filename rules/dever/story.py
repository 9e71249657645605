"""The words of the log."""

from rules.core.plurals import agreeing
from rules.core.words import MINUS, number, signed
from rules.dever.blows import Blow
from rules.dever.combatants import Enemy, Hero, correspondence


def meeting(hero: Hero, stamina: int, enemy: Enemy) -> str:
    immune = ", immune" if enemy.immune else ""
    return (
        f"{hero.name} (SKILL {hero.skill}, STAMINA {stamina}) faces {enemy.name} "
        f"(SKILL {enemy.skill}, STAMINA {enemy.stamina}{immune}). "
        f"The correspondence is {signed(correspondence(hero, enemy))}."
    )


def total(modifier: int, blow: Blow) -> str:
    plain = blow.die + modifier
    working = f"{blow.die} {MINUS if modifier < 0 else '+'} {abs(modifier)} = {number(plain)}"
    floored = "" if plain == blow.total else f", which counts as {blow.total}"
    return f"The total is {working}{floored}."


def enemy_hit(enemy: Enemy, blow: Blow, left: int) -> str:
    if enemy.immune:
        words = agreeing(enemy.name, "is immune and takes", "are immune and take")
        return f"{enemy.name} {words} no damage."
    if blow.kills_enemy:
        return _killed_outright(enemy.name, blow.dealt)
    return _wound(enemy.name, blow.dealt, left)


def deadly_blow(hero: Hero, blow: Blow) -> str:
    return f"A blow of {blow.taken} will kill {hero.name} outright, unless LUCK steps in."


def hero_hit(hero: Hero, blow: Blow, left: int) -> str:
    if blow.kills_hero and not left:
        return _killed_outright(hero.name, blow.taken)
    return _wound(hero.name, blow.taken, left)


def beyond_luck() -> str:
    return "LUCK cannot help: the damage alone would kill."


def too_late(enemy: Enemy) -> str:
    return f"{enemy.name} {agreeing(enemy.name, 'falls', 'fall')} before striking back."


def luck(left: int, *, lucky: bool) -> str:
    return f"{'Lucky!' if lucky else 'Unlucky.'} LUCK drops to {left}."


def flight(hero: Hero, *, lucky: bool) -> str:
    return f"{hero.name} gets away." if lucky else f"{hero.name} must fight this round."


def stalemate() -> str:
    return "Neither can hurt the other: it is a stalemate."


def _killed_outright(name: str, damage: int) -> str:
    return f"{_takes(name)} {damage} and {agreeing(name, 'is', 'are')} killed outright."


def _wound(name: str, damage: int, left: int) -> str:
    if not damage:
        return f"{_takes(name)} no damage."
    if not left:
        return f"{_takes(name)} {damage} and {agreeing(name, 'dies', 'die')}."
    return f"{_takes(name)} {damage} and {agreeing(name, 'has', 'have')} {left} STAMINA left."


def _takes(name: str) -> str:
    return f"{name} {agreeing(name, 'takes', 'take')}"
