"""The actions open to the hero, and those that need no test."""

from rules.core.prompts import Steps, Tell
from rules.one_hero import damage, story, turns
from rules.one_hero.attacks import attack_modes
from rules.one_hero.encounter import Encounter
from rules.one_hero.ranges import BANDS, CLOSE
from rules.one_hero.state import Field, Stage, StageResult, Turn


def options(encounter: Encounter, field: Field) -> dict[str, Field]:
    """Each legal action, and the field as it begins."""
    hero, turn, spent = encounter.hero, field.turn, field.spent

    def begun(stage: Stage, how: str = "", foe: int = 0) -> Field:
        return field.at(Turn(stage, turn.actions - 1, turn.frayed, turn.braced, how, foe))

    standing = encounter.distinct(field, (n for n in encounter.order if field.foes[n].hp))
    actions = {
        f"{how}:{place}": begun(Stage.ATTACK, how, place)
        for how, mode in attack_modes(hero).items()
        for place in standing
        if how not in spent and field.foes[place].band <= mode.reach
    }
    if hero.trait and not hero.trait.attacks and "trait" not in spent:
        actions["trait"] = begun(Stage.BRACE)
    for band in sorted({field.foes[place].band for place in standing} - {CLOSE}):
        actions[f"move:{BANDS[band]}"] = begun(Stage.MOVE, BANDS[band])
    actions["move:away"] = begun(Stage.MOVE, "away")
    if encounter.rulings.foes_listen and "morale" not in spent:
        actions["use:morale"] = begun(Stage.BREAK_MORALE)
    if "recover" not in spent:
        actions["use:recover"] = begun(Stage.RECOVER)
    actions["use:wait"] = turns.first_enemy(encounter, field)
    if encounter.at_table:
        actions["story:interact"] = begun(Stage.INTERACT)
        actions["story:feat"] = begun(Stage.FEAT)
        actions["story:twist"] = field.at(turn._replace(stage=Stage.TWIST))
    return actions


def move(encounter: Encounter, field: Field) -> Steps[StageResult]:
    way = field.turn.how
    after = field.stepped_back() if way == "away" else field.closed_on(BANDS.index(way))
    yield Tell(lambda: story.moving(encounter.hero, way))
    return StageResult(turns.next_action(encounter, after))


def brace(encounter: Encounter, field: Field) -> Steps[StageResult]:
    yield Tell(lambda: f"{encounter.hero.name} braces, for Advantage on Defence this round.")
    braced = field.spending("trait").at(field.turn._replace(braced=True))
    return StageResult(turns.next_action(encounter, braced))


def recover(encounter: Encounter, field: Field) -> Steps[StageResult]:
    healed = yield from damage.rolled(
        "recover", "Recover", encounter.tables.healing, follows_on=False
    )
    yield Tell(lambda: f"{encounter.hero.name} recovers up to {healed} HP.")
    return StageResult(turns.next_action(encounter, field.spending("recover")), healed)
