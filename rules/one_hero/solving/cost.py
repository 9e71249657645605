"""How much work a stage is, so that a budget lasts about as long whatever the fight."""

from rules.one_hero.encounter import Encounter
from rules.one_hero.state import Field, Stage


class StageCost:
    """1 is a stage of a small fight. Some stages look at every enemy, or every kind of enemy."""

    def __init__(self, encounter: Encounter) -> None:
        enemies, kinds = len(encounter.enemies), len(set(encounter.kinds))
        traits = max(len(enemy.traits) for enemy in encounter.enemies)
        self.of_a_look_up = 0.2 + enemies / 100
        """Of making a field, or finding it among those that are known."""
        self._usual = 1 + enemies / 100
        self._unusual = {
            Stage.PICK_ACTION: 1 + enemies / 8 + kinds,
            Stage.PICK_FRAY: 1 + enemies / 8 + kinds / 2,
            Stage.DEFENCE: self._usual + traits * (1 + enemies / 40),
        }

    def __call__(self, field: Field) -> float:
        return self._unusual.get(field.turn.stage, self._usual)
