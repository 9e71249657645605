"""What a luck effect does in a host system. All of it is the book's own ruling."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import Generic, TypeVar

from rules.core.words import signed
from rules.luck_effects.effect import LUCKY, Effect
from rules.luck_effects.grades import SETBACK
from rules.luck_effects.schedule import NO_MODIFIER, LuckSchedule, Modifier, schedule_of

T = TypeVar("T")

PRONE_TO_HIT = -SETBACK
"""For one round, which is what the table's grades reckon that a fall is worth."""
SETBACK_RULES: dict[str, str | None] = {
    "prone": f"It counts as {signed(PRONE_TO_HIT)} to hit for a round, while they get up.",
    "disarmed": "It counts as a lost round, while they fetch the weapon.",
}
STORY_ONLY = "It changes no number here, so tell it as part of the story."


class LuckAdapter(ABC, Generic[T]):
    """One system's reading of the table's effects."""

    system: str
    falls_on: str
    """Who counts as you and as your opponent."""
    rules: dict[str, str | None]
    """For each kind of effect, its printed rule, or None if it is only story."""

    @abstractmethod
    def apply(self, fight: T, effect: Effect, verdict: str) -> T:
        """The fight, after an effect whose own dice have been rolled."""

    @abstractmethod
    def name(self, fight: T, /, *, hero: bool) -> str:
        """Of whom it falls on."""

    @abstractmethod
    def _told(self, fight: T, effect: Effect, verdict: str) -> Iterator[str]: ...

    def told(self, fight: T, effect: Effect, verdict: str) -> str:
        """What `apply` does, in words."""
        return " ".join(self._told(fight, effect, verdict)) or STORY_ONLY


class ScheduleAdapter(LuckAdapter[T]):
    """For a system whose fights take a `LuckSchedule`."""

    points_to_aim = 1
    points_to_damage = 1
    """How many of the table's points make one of the system's. Part of one counts as one."""

    @abstractmethod
    def _in_words(self, modifier: Modifier) -> str:
        """To follow a name."""

    def schedule(self, effect: Effect, verdict: str) -> LuckSchedule:
        """Lost rounds come first. Getting up and fetching a weapon take the round after them."""
        assert isinstance(effect.lost_rounds, int), "Its dice have not been rolled."

        def scaled(to_hit: int) -> Modifier:
            aim = _in_units(to_hit, self.points_to_aim)
            return Modifier(aim, _in_units(effect.damage, self.points_to_damage))

        idle, usual = Modifier(idle=True), scaled(effect.to_hit)
        if effect.disarmed:
            first = idle
        elif effect.prone:
            first = scaled(effect.to_hit + PRONE_TO_HIT)
        else:
            first = usual
        rest = (
            [usual]
            if effect.duration == "fight"
            else [usual] * (effect.duration - 1) + [NO_MODIFIER]
        )
        modifiers = [idle] * effect.lost_rounds + [first, *rest]
        return schedule_of(modifiers, on_hero=on_hero(effect, verdict))

    def _told(self, fight: T, effect: Effect, verdict: str) -> Iterator[str]:
        schedule = self.schedule(effect, verdict)
        name, start = self.name(fight, hero=schedule.on_hero), 1
        for modifier, run in groupby(schedule.coming):
            end = start + len(list(run)) - 1
            if modifier != NO_MODIFIER:
                when = _rounds(start, end, lasts=end == len(schedule.coming))
                yield f"{when}, {name} {self._in_words(modifier)}."
            start = end + 1


def on_hero(effect: Effect, verdict: str) -> bool:
    return effect.falls_on_you(lucky=verdict == LUCKY)


def _in_units(points: int, to_one: int) -> int:
    size = ceil(abs(points) / to_one)
    return size if points > 0 else -size


def _rounds(start: int, end: int, *, lasts: bool) -> str:
    if lasts:
        return "For the whole fight" if start == 1 else f"From round {start} on"
    return f"In round {start}" if start == end else f"In rounds {start}–{end}"
