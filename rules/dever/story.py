"""The words of the log."""

from collections.abc import Sequence

from rules.core.plurals import agreeing
from rules.core.words import MINUS, count, listed, number, signed
from rules.dever.blows import Blow
from rules.dever.combatants import Enemy, Fight, Hero, correspondence

_RESTS = {"meal": "eats a meal", "rest": "rests", "potion": "drinks a potion"}
_OUTCOMES = {
    "win": "{hero} beat {foes} in {rounds}",
    "lose": "{hero} fell to {foes} in {rounds}",
    "both": "{hero} and {foes} killed each other in {rounds}",
    "fled": "{hero} fled from {foes} in round {round}",
    "stalemate": "{hero} and {foes} could not hurt each other",
    None: "{hero} against {foes}, at round {round}",
}


def summary(
    hero: Hero, enemies: Sequence[Enemy], fight: Fight, ending: str | None, rounds: int
) -> str:
    met = [each.name for each in enemies[: fight.beaten + 1]]
    foes = listed(met) if ending == "win" else met[-1]
    outcome = _OUTCOMES[ending].format(
        hero=hero.name, foes=foes, rounds=count(rounds, "round"), round=rounds
    )
    return f"{outcome}. {scores(hero, fight)}" if fight.stamina else f"{outcome}."


def scores(hero: Hero, fight: Fight) -> str:
    luck = f", LUCK {fight.luck} of {hero.luck}" if hero.luck else ""
    return f"STAMINA {fight.stamina} of {hero.stamina}{luck}."


def rest(hero: Hero, kind: str, before: Fight, after: Fight) -> str:
    gains = (after.stamina - before.stamina, "STAMINA"), (after.luck - before.luck, "LUCK")
    regained = listed([f"{amount} {score}" for amount, score in gains if amount])
    return f"{hero.name} {_RESTS[kind]} and regains {regained}. {scores(hero, after)}"


def luck_between_fights(hero: Hero, luck: int, roll: int) -> str:
    return f"{hero.name} tests LUCK {luck} with a roll of {roll}."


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
