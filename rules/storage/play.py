"""What a play panel holds: the fight in hand, and the ones before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rules.core.errors import RulesError
from rules.storage.games import GameRecord, R, check_steps
from rules.storage.limits import MAX_FIGHTS, MAX_STEPS
from rules.storage.luck_test import LuckTest
from rules.storage.slot import SetAside

_SPARE_FIGHTS = 5


@dataclass(frozen=True)
class FightRecord(Generic[R]):
    played: GameRecord[R]
    luck: GameRecord[LuckTest] | None = None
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
        raise RulesError(f"A series can have at most {MAX_FIGHTS} fights.")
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
