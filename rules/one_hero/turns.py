"""Whose turn it is: surprise, the start of a round, and what follows each action."""

from rules.core.prompts import NEW_ROUND, Steps, Tell
from rules.luck_effects.schedule import NO_LUCK
from rules.one_hero import terms
from rules.one_hero.d20 import D20Test
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Stage, StageResult, Turn

ACTIONS = 2


def surprise(encounter: Encounter, field: Field) -> Steps[StageResult]:
    hero = encounter.hero
    test = D20Test("surprise", "Surprise is uncertain", "dexterity", hero.dexterity)
    alert = yield from terms.take(encounter, test)
    if alert:
        yield Tell(lambda: f"{hero.name} acts first.")
    return StageResult(field.at(Turn(Stage.ROUND if alert else Stage.AMBUSH)))


def ambush(encounter: Encounter, field: Field) -> Steps[StageResult]:
    field = yield from _open_round(encounter, field)
    yield Tell(lambda: f"{encounter.hero.name} is surprised, and the enemy acts first.")
    return StageResult(first_enemy(encounter, field))


def new_round(encounter: Encounter, field: Field) -> Steps[StageResult]:
    field = yield from _open_round(encounter, field)
    if field.luck_schedule.hero.idle:
        yield Tell(lambda: f"{encounter.hero.name} is out of luck, and loses this turn.")
        return StageResult(first_enemy(encounter, field))
    return StageResult(field.at(Turn(Stage.PICK_ACTION, ACTIONS)))


def _open_round(encounter: Encounter, field: Field) -> Steps[Field]:
    yield NEW_ROUND
    if field.luck_schedule == NO_LUCK:
        return field
    fallen = field.luck_schedule.on_foe and not field.foes[encounter.foremost].hp
    return field._replace(luck_schedule=NO_LUCK if fallen else field.luck_schedule.next_round())


def next_action(encounter: Encounter, field: Field) -> Field:
    """What follows one of the hero's actions."""
    turn = field.turn
    if not turn.actions:
        return first_enemy(encounter, field)
    return field.at(Turn(Stage.PICK_ACTION, turn.actions, turn.frayed, turn.braced))


def first_enemy(encounter: Encounter, field: Field) -> Field:
    return _first_of(encounter.order, field)


def next_enemy(encounter: Encounter, field: Field) -> Field:
    order = encounter.order
    return _first_of(order[order.index(field.turn.foe) + 1 :], field)


def _first_of(waiting: tuple[int, ...], field: Field) -> Field:
    turn = field.turn
    for place in waiting:
        if field.foes[place].hp:
            return field.at(
                Turn(
                    Stage.ENEMY,
                    braced=turn.braced,
                    foe=place,
                    packs_that_attacked=turn.packs_that_attacked,
                )
            )
    return field.at(Turn(Stage.MORALE))
