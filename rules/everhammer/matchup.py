"""The two questions that have exact odds, as values: a one-on-one fight, and one roll."""

from dataclasses import dataclass

from rules.everhammer.character import Character
from rules.everhammer.one_on_one import FightOdds, fight_odds
from rules.everhammer.pool import Pool
from rules.everhammer.rulings import Rulings
from rules.everhammer.situation import Reason, Situation


@dataclass(frozen=True)
class Matchup:
    """Two characters face to face."""

    hero: Character
    foe: Character
    rulings: Rulings
    hero_uses: str
    foe_uses: str
    rounds: int
    fatigue: int

    def odds(self) -> FightOdds:
        return fight_odds(
            self.hero,
            self.foe,
            self.rulings,
            rounds=self.rounds,
            hero_uses=self.hero_uses,
            foe_uses=self.foe_uses,
            hero_fatigue=self.fatigue,
        )


@dataclass(frozen=True)
class PoolSetup:
    """One roll, built from a situation or by counting dice."""

    dice: Situation | Pool
    take_out: int
    rulings: Rulings

    @property
    def pool(self) -> Pool:
        return self.dice.pool if isinstance(self.dice, Situation) else self.dice

    @property
    def reasons(self) -> list[Reason]:
        if isinstance(self.dice, Situation):
            return self.dice.reasons
        return [Reason(colour, dice, "") for colour, dice in self.dice.counts().items() if dice]
