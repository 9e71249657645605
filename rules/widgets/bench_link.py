"""What joins an explorer, the bench's tools and a chapter's play panel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules.luck_effects.adapter import LuckAdapter
from rules.studies.fight_adapter import FightAdapter
from rules.widgets.listeners import Listeners

T = TypeVar("T")


@dataclass
class Bench(Generic[T]):
    """What the bench's tools need, to work on an explorer's fight."""

    adapter: FightAdapter[Any]
    load: Callable[[T], object]
    """Puts a fight on the explorer's controls."""
    luck: LuckAdapter[T] | None = None
    play_requested: Listeners[[T]] = field(default_factory=Listeners)
    """The chapter's play panel listens, if there is one."""
    players_hero: object = None
    """The hero that the reader has set up in that panel, if they have."""
    hero_changed: Listeners[[]] = field(default_factory=Listeners)

    def set_players_hero(self, hero: object) -> None:
        self.players_hero = hero
        self.hero_changed.notify()


class SizerLink(NamedTuple, Generic[T]):
    """How a play panel takes the fights that the sizer offers."""

    bench: Bench[T] | None
    load: Callable[[T], object]
    """Puts one on the play panel's controls."""
    has_hero: bool = False
    """Whether to tell the sizer of a hero that the reader sets up in the play panel."""
