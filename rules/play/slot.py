"""Setting a fight up from its record, with its luck and the fights before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.core.prompts import Setup
from rules.luck_effects.adapter import LuckAdapter
from rules.storage.games import LiveGame, R
from rules.storage.play import FightRecord, PlaySave, campaign
from rules.storage.slot import Slot


class LiveFight(NamedTuple):
    """A fight, live."""

    recipe: Any
    game: Game[Any]
    after: Any = None
    """The last state of the fight that it follows on from, if it does."""
    luck: LiveGame[Any] | None = None
    sized: bool = False

    @property
    def steps(self) -> int:
        return self.game.steps + (self.luck.game.steps if self.luck else 0)

    def record(self) -> FightRecord[Any]:
        played = LiveGame(self.recipe, self.game).record()
        return FightRecord(
            played, self.luck and self.luck.record(), self.after is not None, self.sized
        )


@dataclass(frozen=True)
class PlaySlot(Slot[PlaySave[R]]):
    """It knows how luck and an earlier fight change a set-up, and so can play a record again."""

    luck_adapter: LuckAdapter[Any] | None = field(default=None, kw_only=True)
    sequel: Callable[[Any, Any], Setup[Any]] | None = field(default=None, kw_only=True)

    def plain(self, recipe: R, after: object, /) -> Setup[Any]:
        """The set-up, before any luck."""
        if after is None:
            return recipe.setup()
        if self.sequel is None:
            raise RulesError("In this system, no fight follows on from another.")
        return self.sequel(recipe.setup(), after)

    def setup(self, recipe: R, after: object, luck: LiveGame[Any] | None) -> Setup[Any]:
        """The same, after whatever a finished test has brought."""
        plain = self.plain(recipe, after)
        if luck is None or luck.game.next_roll:
            return plain
        if self.luck_adapter is None:
            raise RulesError("This system has no test of luck.")
        effect, verdict = luck.game.state.effect, luck.game.state.verdict
        with_luck: Setup[Any] = self.luck_adapter.apply(plain, effect, verdict) if effect else plain
        return with_luck

    def new_fight(
        self,
        recipe: R,
        after: object = None,
        luck: LiveGame[Any] | None = None,
        seed: int | None = None,
    ) -> LiveFight:
        return LiveFight(recipe, Game(self.setup(recipe, after, luck), seed), after, luck)

    def resume(self, fights: Sequence[FightRecord[R]]) -> LiveFight:
        """The last of these fights."""
        first, *sequels = campaign(fights)
        current = self._replay(first, None)
        for fight in sequels:
            current = self._replay(fight, current.game.state)
        return current

    def verify(self, value: PlaySave[R]) -> None:
        fights: Sequence[FightRecord[R]] = value.fights
        while fights:
            self.resume(fights)
            fights = fights[: -len(campaign(fights))]

    def for_link(self, value: PlaySave[R]) -> PlaySave[R]:
        return PlaySave(value.form, campaign(value.fights))

    def _replay(self, fight: FightRecord[R], after: object) -> LiveFight:
        luck = fight.luck.resume() if fight.luck else None
        setup = self.setup(fight.played.recipe, after, luck)
        return LiveFight(*fight.played.resume(setup), after, luck, fight.sized)
