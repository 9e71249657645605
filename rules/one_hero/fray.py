"""Fray: once a turn, an offensive action may fell one more Minion."""

from rules.core.dice import AtMost, Die
from rules.core.prompts import Roll, Steps, Tell
from rules.one_hero import turns
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS
from rules.one_hero.state import Field, Foe, Stage, StageResult, Turn

FELLS_ON = 4


def eligible(encounter: Encounter, field: Field, reach: int) -> list[int]:
    """The Minions that it can take. One that the action has just defeated is not standing."""
    return [
        place
        for place, foe in enumerate(field.foes)
        if foe.hp and foe.band <= reach and not foe.covered and encounter.enemies[place].is_minion
    ]


def follows(encounter: Encounter, field: Field, reach: int, *, hit: bool) -> bool:
    """Whether Fray may be rolled after this offensive action."""
    if field.turn.frayed or not encounter.hero.fray_die:
        return False
    return (hit or not encounter.rulings.fray_needs_a_hit) and bool(
        eligible(encounter, field, reach)
    )


def offered(field: Field, reach: int) -> Field:
    turn = field.turn
    return field.at(Turn(Stage.PICK_FRAY, turn.actions, braced=turn.braced, how=BANDS[reach]))


def options(encounter: Encounter, field: Field) -> dict[str, Field]:
    """Whom to roll it against, or else to keep it for the turn's other action."""
    turn = field.turn
    minions = encounter.distinct(field, eligible(encounter, field, BANDS.index(turn.how)))
    choices = {
        f"fray:{place}": field.at(Turn(Stage.FRAY, turn.actions, True, turn.braced, foe=place))
        for place in minions
    }
    if turn.actions:
        choices["keep_fray"] = turns.next_action(encounter, field)
    return choices


def roll(encounter: Encounter, field: Field) -> Steps[StageResult]:
    place, die = field.turn.foe, Die(encounter.hero.fray_die)
    label = f"Fray against {encounter.names[place]}, needing {FELLS_ON} or more"
    if (yield from Roll("fray", label, (die,), AtMost(FELLS_ON - 1))):
        yield Tell(lambda: "Nobody falls.")
    else:
        yield Tell(lambda: f"{encounter.names[place]} is swept aside.")
        field = field.with_foe(place, Foe())
    return StageResult(turns.next_action(encounter, field))
