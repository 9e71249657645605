"""A fight, one stage at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.core.game import Game
from rules.core.prompts import NEW_LINE, STALEMATE, Choice, Ending, Phase, Steps, Tell
from rules.one_hero import stages, story
from rules.one_hero.combatants import Enemy, Hero
from rules.one_hero.encounter import Encounter
from rules.one_hero.rulings import Rulings
from rules.one_hero.state import Field, Fight, Stage
from rules.one_hero.tables import Tables

SUCCESSES = ("win", "rout")
ENDINGS = (*SUCCESSES, "defeated", "escaped", STALEMATE, "surrendered", "achieved", "impossible")


@dataclass(frozen=True)
class Setup(Encounter):
    """An encounter that can be played or solved."""

    tactic: str = "attack"
    """How the odds suppose that the hero plays."""

    endings = ENDINGS

    def phase(self, fight: Fight) -> Phase[Fight]:
        if fight.field.turn.stage in stages.DECISIONS:
            return Fight(fight.hp, (yield from self._decide(fight)))
        if fight.field.turn.stage is not Stage.BLOW:
            yield NEW_LINE
        field, change, ending = yield from stages.run(self, fight.field)
        hp = self.hp_after(fight.hp, change)
        if change:
            yield Tell(lambda: story.standing(self.hero.name, hp))
        return self.outcome(Fight(hp, field), ending)

    @staticmethod
    def outcome(fight: Fight, ending: str | None) -> Fight | Ending[Fight]:
        """Defeat comes before any other ending."""
        ending = ending if fight.hp else "defeated"
        return Ending(ending, fight) if ending else fight

    def options(self, fight: Fight) -> dict[str, Field]:
        """Where each option of a decision leads. A player is not offered a pointless Recover."""
        options = stages.DECISIONS[fight.field.turn.stage](self, fight.field)
        if self.at_table and fight.hp == self.hero.hp:
            options.pop("use:recover", None)
        return options

    def _decide(self, fight: Fight) -> Steps[Field]:
        stage, options = fight.field.turn.stage, self.options(fight)
        first = next(iter(options))
        if len(options) == 1:
            return options[first]
        labels = {option: story.label(self, option, field) for option, field in options.items()}
        usual = first if stage is Stage.PICK_FRAY else None
        question = story.question(self, fight.field)
        return options[(yield from Choice(stage.value, question, labels, usual))]


def play(
    hero: Hero,
    enemies: Enemy | Sequence[Enemy],
    rulings: Rulings | None = None,
    *,
    tables: Tables | None = None,
    start: str = "close",
    surprise: str = "none",
    seed: int | None = None,
) -> Game[Fight]:
    """Begin a fight to be played action by action.

    Args:
        hero: Who fights.
        enemies: One enemy, or a list who all fight at once.
        rulings: The rulings in force. The defaults, if there are none.
        tables: Guard, Threat and the other tables. The book's, if there are none.
        start: The band that the enemies start in: "close", "near" or "far".
        surprise: "none", "surprised", or "uncertain" for a test of Dexterity.
        seed: The same seed gives the same dice. By default it is random.
    """
    setup = Setup.of(hero, enemies, rulings, tables, start, surprise)
    return Game(replace(setup, at_table=True), seed)
