"""Places to fight in. Each changes what eagles or skulls do."""

from enum import Enum
from typing import NamedTuple


class Upshot(Enum):
    """What a location can do to the roller. The tracker applies each."""

    EDGE = "Add a white die to your next roll."
    STUMBLE = "Add a black die to your next roll."
    COVER = "The next attack on you adds a black die."
    WIDE_OPEN = "The next attack on you adds a white die."
    SPARE_MANOEUVRE = "Your next manoeuvre this turn is free."
    SWEPT_AWAY = "You are no longer engaged."
    SECOND_WIND = "Shed 2 fatigue."
    EXHAUSTED = "Gain 2 fatigue."
    RALLY = "Each of your allies sheds 1 fatigue."
    TIRE_FOES = "Each foe within Close range gains 1 fatigue."
    WOUND = "Take a wound."
    DISORDER = "Take a disorder."
    GOOD_OMEN = "Flip a fortune card, for the better."
    BAD_OMEN = "Flip a fortune card, for the worse."


class Twist(NamedTuple):
    upshot: Upshot
    flavour: str

    def __str__(self) -> str:
        return f"{self.flavour} {self.upshot.value}".lstrip()


class Location(NamedTuple):
    """A twist of None leaves that symbol to change fatigue as usual."""

    name: str
    flavour: str
    eagles: Twist | None
    skulls: Twist | None
