"""Which rule governs each stage of a fight. A stage is a decision or it is not."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.prompts import Steps
from rules.one_hero import actions, attacks, enemy_turn, fiction, fray, morale, turns
from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Stage, StageResult

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class SplitRule(Generic[T, U]):
    """A rule whose dice see only a little of the field, so that the odds can roll them seldom."""

    inputs: Callable[[Encounter, Field], T]
    roll: Callable[[Encounter, T], Steps[U]]
    after: Callable[[Encounter, Field, U], StageResult]

    def __call__(self, encounter: Encounter, field: Field) -> Steps[StageResult]:
        rolled = yield from self.roll(encounter, self.inputs(encounter, field))
        return self.after(encounter, field, rolled)


DECISIONS: dict[Stage, Callable[[Encounter, Field], dict[str, Field]]] = {
    Stage.PICK_ACTION: actions.options,
    Stage.PICK_FRAY: fray.options,
    Stage.PICK_PUSH: enemy_turn.stand_or_be_pushed,
}

RULES: dict[Stage, Callable[[Encounter, Field], Steps[StageResult]]] = {
    Stage.SURPRISE: turns.surprise,
    Stage.AMBUSH: turns.ambush,
    Stage.ROUND: turns.new_round,
    Stage.MOVE: actions.move,
    Stage.ATTACK: SplitRule(attacks.attack_in, attacks.strike, attacks.after_strike),
    Stage.BRACE: actions.brace,
    Stage.RECOVER: actions.recover,
    Stage.BREAK_MORALE: morale.by_action,
    Stage.INTERACT: fiction.interact,
    Stage.FEAT: fiction.feat,
    Stage.TWIST: fiction.twist,
    Stage.FRAY: fray.roll,
    Stage.ENEMY: enemy_turn.move,
    Stage.DEFENCE: enemy_turn.defend,
    Stage.BLOW: SplitRule(enemy_turn.hit_in, enemy_turn.roll_damage, enemy_turn.take_damage),
    Stage.MORALE: morale.after_enemy_turn,
}


def run(encounter: Encounter, field: Field) -> Steps[StageResult]:
    """Play out a stage that is not a decision."""
    return concluded((yield from RULES[field.turn.stage](encounter, field)))


def concluded(result: StageResult) -> StageResult:
    """A rule's result, with any ending that the enemies' places bring about."""
    if not result.ending and (ending := result.field.ending):
        return result._replace(ending=ending)
    return result
