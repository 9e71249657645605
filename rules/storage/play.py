"""What a play panel holds: the fight in hand, and the ones before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from rules.core.errors import RulesError
from rules.core.game import Game
from rules.core.prompts import Setup
from rules.luck.saves import TestRecord
from rules.luck_effects.adapter import LuckAdapter
from rules.storage.games import GameRecord, LiveGame, R, check_steps
from rules.storage.limits import MAX_FIGHTS, MAX_STEPS
from rules.storage.slot import SetAside, Slot

_SPARE_FIGHTS = 5


@dataclass(frozen=True)
class FightRecord(Generic[R]):
    played: GameRecord[R]
    luck: GameRecord[TestRecord] | None = None
    follows: bool = False
    """It starts from where the fight before it left off."""
    sized: bool = False
    """It came from the sizer, and its set-up has not been changed since."""
    replaced: SetAside[R] | None = None
    """The set-up that a sized fight replaced, when it took this one's place."""

    @property
    def steps(self) -> int:
        return self.played.steps + (self.luck.steps if self.luck else 0)


@dataclass(frozen=True)
class PlaySave(Generic[R]):
    form: R
    """What the next fight will be."""
    fights: tuple[FightRecord[R], ...]
    """The last is in hand, and Undo leads back through the others."""
    advice: bool = False
    """Whether the reader has asked to see each option's chance."""

    def __post_init__(self) -> None:
        check_run(self.fights)
        if not self.fights or self.fights[0].follows:
            raise RulesError("Its first fight is missing.")


def check_run(fights: Sequence[FightRecord[R]]) -> None:
    if len(fights) > MAX_FIGHTS:
        raise RulesError(f"At most {MAX_FIGHTS} fights can follow on from one another.")
    check_steps(sum(fight.steps for fight in fights))


def campaign(fights: Sequence[FightRecord[R]]) -> tuple[FightRecord[R], ...]:
    """The last fight, with those that it follows on from."""
    first = max(place for place, fight in enumerate(fights) if not fight.follows)
    return tuple(fights[first:])


def trimmed(fights: Sequence[FightRecord[R]]) -> tuple[FightRecord[R], ...]:
    """The campaign in hand, and as many of the last few before it as there is room for."""
    kept = campaign(fights)
    for _ in range(_SPARE_FIGHTS):
        if not (earlier := fights[: -len(kept)]):
            break
        more = campaign(earlier) + kept
        if len(more) > MAX_FIGHTS or sum(fight.steps for fight in more) > MAX_STEPS:
            break
        kept = more
    return kept


class LiveFight(NamedTuple):
    """A fight, live."""

    recipe: Any
    game: Game[Any]
    after: Any = None
    """The last state of the fight that it follows on from, if it does."""
    luck: LiveGame[TestRecord] | None = None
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

    mapping: LuckAdapter[Any] | None = field(default=None, kw_only=True)
    sequel: Callable[[Any, Any], Setup[Any]] | None = field(default=None, kw_only=True)

    def plain(self, recipe: R, after: object, /) -> Setup[Any]:
        """The set-up, before any luck."""
        if after is None:
            return recipe.setup()
        if self.sequel is None:
            raise RulesError("In this system, no fight follows on from another.")
        return self.sequel(recipe.setup(), after)

    def setup(self, recipe: R, after: object, luck: LiveGame[TestRecord] | None) -> Setup[Any]:
        """The same, after whatever a finished test has brought."""
        plain = self.plain(recipe, after)
        if luck is None or luck.game.next_roll:
            return plain
        if self.mapping is None:
            raise RulesError("This system has no test of luck.")
        effect, verdict = luck.game.state.effect, luck.game.state.verdict
        struck: Setup[Any] = self.mapping.apply(plain, effect, verdict) if effect else plain
        return struck

    def resume(self, fights: Sequence[FightRecord[R]]) -> LiveFight:
        """The last of these fights."""
        first, *sequels = campaign(fights)
        in_hand = self._replay(first, None)
        for fight in sequels:
            in_hand = self._replay(fight, in_hand.game.state)
        return in_hand

    def verify(self, value: PlaySave[R]) -> None:
        fights: Sequence[FightRecord[R]] = value.fights
        while fights:
            self.resume(fights)
            fights = fights[: -len(campaign(fights))]

    def _replay(self, fight: FightRecord[R], after: object) -> LiveFight:
        luck = fight.luck.resume() if fight.luck else None
        setup = self.setup(fight.played.recipe, after, luck)
        return LiveFight(*fight.played.resume(setup), after, luck, fight.sized)
