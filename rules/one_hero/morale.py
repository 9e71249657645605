"""Morale: when it is tested, and against what."""

from rules.core.prompts import Steps, Tell
from rules.core.words import listed
from rules.one_hero import terms, turns
from rules.one_hero.combatants import MORALE_ATTRIBUTES
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Stage, StageResult, Turn

EVEN_RESOLVE = 11
"""The Resolve that neither helps nor hinders the hero."""

_TRIGGERS = {
    "half": "half the enemy are down",
    "leader": "their leader has fallen",
    "foiled": "their objective is impossible",
}


def setbacks(encounter: Encounter, field: Field) -> list[str]:
    """What has gone badly for the enemy. Each calls for one test, and gives Advantage."""
    fallen = [encounter.enemies[place] for place in encounter.group if not field.foes[place].hp]
    met = {
        "half": 2 * len(fallen) >= len(encounter.group),
        "leader": any(enemy.leader for enemy in fallen),
        "foiled": field.foiled,
    }
    return [trigger for trigger in _TRIGGERS if met[trigger] or trigger in field.spent]


def afresh(field: Field) -> Field:
    """For a new group of enemies, whose nerve has not been tried."""
    return field._replace(spent=field.spent - {"morale", *_TRIGGERS}, foiled=False)


def group_resolve(encounter: Encounter, field: Field) -> int:
    standing = [e for e, foe in zip(encounter.enemies, field.foes, strict=True) if foe.hp]
    deciders = [enemy for enemy in standing if enemy.leader] or standing
    return max(encounter.tables.resolve_of(enemy.resolve) for enemy in deciders)


def morale_test(encounter: Encounter, field: Field, words: str = "") -> D20Test:
    hero, resolve = encounter.hero, group_resolve(encounter, field)
    test = D20Test(
        "morale",
        words,
        hero.breaks_morale_with,
        hero.score(hero.breaks_morale_with),
        advantage=bool(setbacks(encounter, field)),
        disadvantage=resolve >= encounter.tables.resolve_of("fanatical"),
        alternatives=MORALE_ATTRIBUTES,
    )
    match encounter.rulings.morale_target:
        case "both":
            return test._replace(adjustments=(("their Resolve", EVEN_RESOLVE - resolve),))
        case "resolve":
            return test._replace(attribute="resolve", score=resolve, alternatives=())
    return test


def after_enemy_turn(encounter: Encounter, field: Field) -> Steps[StageResult]:
    field = field.at(Turn(Stage.ROUND))
    if fresh := [each for each in setbacks(encounter, field) if each not in field.spent]:
        words = listed([_TRIGGERS[each] for each in fresh]).capitalize()
        return (yield from _test(encounter, field.spending(*fresh), words))
    return StageResult(field)


def by_action(encounter: Encounter, field: Field) -> Steps[StageResult]:
    after = turns.next_action(encounter, field.spending("morale"))
    return (yield from _test(encounter, after, f"{encounter.hero.name} tries to break their nerve"))


def _test(encounter: Encounter, field: Field, words: str) -> Steps[StageResult]:
    broken = yield from terms.take(encounter, morale_test(encounter, field, words))
    yield Tell(lambda: _outcome(encounter, field) if broken else "They hold.")
    return StageResult(field, ending="rout" if broken else None)


def _outcome(encounter: Encounter, field: Field) -> str:
    left = [name for name, foe in zip(encounter.names, field.foes, strict=True) if foe.hp]
    return f"{left[0]} withdraws." if len(left) == 1 else "Their nerve breaks, and they withdraw."
