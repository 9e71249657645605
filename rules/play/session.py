"""All that has been played in a play panel. Each action gives a new session."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.play.slot import LiveFight, PlaySlot
from rules.storage.games import LiveGame, check_steps
from rules.storage.play import FightRecord, campaign, check_run, trimmed
from rules.storage.slot import SetAside

GameAction = Callable[[Game[Any]], Game[Any]]


@dataclass(frozen=True)
class PlaySession:
    slot: PlaySlot[Any]
    fight: LiveFight
    earlier: tuple[FightRecord[Any], ...] = ()
    """Undo leads back through these, since a slip of the thumb must not cost a game."""
    still_live: tuple[LiveFight, ...] = ()
    """The last few of those. Ones from a save are not played again until they are wanted."""

    @classmethod
    def start(cls, slot: PlaySlot[Any], recipe: object) -> "PlaySession":
        return cls(slot, slot.new_fight(recipe))

    @classmethod
    def resume(cls, slot: PlaySlot[Any], fights: tuple[FightRecord[Any], ...]) -> "PlaySession":
        return cls(slot, slot.resume(fights), fights[:-1])

    def record(self) -> tuple[FightRecord[Any], ...]:
        return trimmed([*self.earlier, self.fight.record()])

    def after_move(self, move: GameAction) -> "PlaySession":
        fight = self.fight._replace(game=move(self.fight.game))
        before = campaign(self.earlier) if fight.after is not None else ()
        check_steps(fight.steps + sum(each.steps for each in before))
        return replace(self, fight=fight)

    def undone(self, recipe: object) -> "PlaySession":
        """Without its last move, or roll for luck, or else back in the fight before."""
        fight, game = self.fight, self.fight.game
        if fight.luck and not game.started:
            test, trial = fight.luck
            return self.with_luck(recipe, LiveGame(test, trial.undo()) if trial.started else None)
        if game.started or not self.earlier:
            return replace(self, fight=fight._replace(game=game.undo()))
        last = self.still_live[-1] if self.still_live else self.slot.resume(self.earlier)
        return PlaySession(self.slot, last, self.earlier[:-1], self.still_live[:-1])

    def with_luck(self, recipe: object, luck: LiveGame[Any] | None) -> "PlaySession":
        """The fight, which has not begun, set up afresh with the same dice to come."""
        old = self.fight
        if old.game.started:
            raise RulesError("The fight has begun, so it is too late for luck.")
        fight = self.slot.new_fight(recipe, old.after, luck, old.game.seed)
        return replace(self, fight=fight._replace(sized=old.sized and recipe == old.recipe))

    def next_fight(self, recipe: object, after: object = None) -> "PlaySession":
        """It follows on from the state `after`, if there is one."""
        fight, old = self.slot.new_fight(recipe, after), self.fight
        is_worth_keeping = old.game.started or old.luck
        session = (
            self._then(fight, old.record()) if is_worth_keeping else replace(self, fight=fight)
        )
        check_run(campaign([*session.earlier, fight.record()]))
        return session

    def sized_fight(self, recipe: object, replaced: SetAside[Any]) -> "PlaySession":
        """A fight from the sizer. Undo brings back the set-up that it `replaced`."""
        fight, old = self.slot.new_fight(recipe)._replace(sized=True), self.fight
        if old.sized and not old.steps:  # Trying offer after offer must push nothing out of a save.
            return replace(self, fight=fight)
        return self._then(fight, replace(old.record(), replaced=replaced))

    def _then(self, fight: LiveFight, last: FightRecord[Any]) -> "PlaySession":
        return PlaySession(self.slot, fight, (*self.earlier, last), (*self.still_live, self.fight))
