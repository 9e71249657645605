"""What joins an explorer, the bench's tools and a chapter's play panel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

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
    play: Callable[[T], object] | None = None
    """Starts a fight in the chapter's play panel, which sets this when it is made."""
    players_hero: object = None
    """The hero that the reader has set up in that panel, if they have."""
    players_followers: Listeners = field(default_factory=Listeners)
