"""Which rule governs each stage of a fight. A stage is a decision or it is not."""

from collections.abc import Callable

from rules.core.prompts import Steps
from rules.one_hero import actions, attacks, enemy_turn, fiction, fray, morale, turns
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Result, Stage

DECISIONS: dict[Stage, Callable[[Encounter, Field], dict[str, Field]]] = {
    Stage.PICK_ACTION: actions.options,
    Stage.PICK_FRAY: fray.options,
    Stage.PICK_PUSH: enemy_turn.push_options,
}

_RULES: dict[Stage, Callable[[Encounter, Field], Steps[Result]]] = {
    Stage.SURPRISE: turns.surprise,
    Stage.AMBUSH: turns.ambush,
    Stage.ROUND: turns.new_round,
    Stage.MOVE: actions.move,
    Stage.ATTACK: attacks.attack,
    Stage.BRACE: actions.brace,
    Stage.RECOVER: actions.recover,
    Stage.BREAK_MORALE: morale.by_action,
    Stage.INTERACT: fiction.interact,
    Stage.FEAT: fiction.feat,
    Stage.TWIST: fiction.twist,
    Stage.FRAY: fray.roll,
    Stage.ENEMY: enemy_turn.close_in,
    Stage.DEFENCE: enemy_turn.defend,
    Stage.BLOW: enemy_turn.blow,
    Stage.MORALE: morale.after_enemy_turn,
}


def run(encounter: Encounter, field: Field) -> Steps[Result]:
    """Play out a stage that is not a decision."""
    result = yield from _RULES[field.turn.stage](encounter, field)
    if not result.ending and (ending := result.field.ending):
        return result._replace(ending=ending)
    return result
