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


LOCATIONS = (
    Location(
        "Rope Bridge",
        "Forty planks, of which you would trust about thirty.",
        eagles=Twist(Upshot.TIRE_FOES, "You set it swinging at just the wrong moment for them."),
        skulls=Twist(Upshot.STUMBLE, "A plank goes, and your leg goes after it."),
    ),
    Location(
        "Burning Granary",
        "The air is gold with dust, and the dust is catching.",
        eagles=Twist(Upshot.COVER, "Smoke rolls between you and them."),
        skulls=Twist(Upshot.WOUND, "A rafter comes down, trailing sparks."),
    ),
    Location(
        "Market Day",
        "Nobody is going to let a fight get in the way of selling eels.",
        eagles=Twist(Upshot.EDGE, "The very thing you need is on the next stall."),
        skulls=Twist(Upshot.SWEPT_AWAY, "The crowd surges, and takes you with it."),
    ),
    Location(
        "Drowned Chapel",
        "Knee-deep water, and the saints looking down at their reflections.",
        eagles=Twist(Upshot.GOOD_OMEN, "A sunken bell stirs, and sounds once."),
        skulls=Twist(Upshot.DISORDER, "One of the faces in the water is not a reflection."),
    ),
    Location(
        "Frozen Millpond",
        "It creaks like a door being slowly opened.",
        eagles=Twist(Upshot.SPARE_MANOEUVRE, "You stop fighting the ice, and glide."),
        skulls=Twist(Upshot.WIDE_OPEN, "Your feet leave without you."),
    ),
    Location(
        "Hot Springs",
        "Steam, wet stone, and several people's abandoned towels.",
        eagles=Twist(Upshot.SECOND_WIND, "The warmth gets into your bones."),
        skulls=None,
    ),
    Location(
        "Scree Slope",
        "The whole hill is on its way to the valley, a little at a time.",
        eagles=None,
        skulls=Twist(Upshot.EXHAUSTED, "Two steps up, three steps down."),
    ),
    Location(
        "Feast Hall",
        "Long tables, short tempers, and a boar with an apple in its mouth.",
        eagles=Twist(Upshot.RALLY, "The benches roar your name, or something like it."),
        skulls=Twist(Upshot.WIDE_OPEN, "You find the gravy with your heel."),
    ),
    Location(
        "Standing Stones",
        "There are nine, or ten. Nobody has counted the same twice.",
        eagles=Twist(Upshot.GOOD_OMEN, "The stones lean in to listen."),
        skulls=Twist(Upshot.BAD_OMEN, "The stones have heard enough."),
    ),
    Location(
        "Ship in a Squall",
        "The floor keeps applying to be a wall.",
        eagles=Twist(Upshot.EDGE, "The deck lifts you above them."),
        skulls=Twist(Upshot.SWEPT_AWAY, "A green sea comes over the rail."),
    ),
    Location(
        "Great Library",
        "Six floors of shelves, and a silence with its arms folded.",
        eagles=Twist(Upshot.COVER, "You put three hundred years of theology between you and harm."),
        skulls=Twist(
            Upshot.DISORDER, "A book falls open, and you read a line before you can stop."
        ),
    ),
    Location(
        "Bramble Maze",
        "It was planted for lovers, and has since been left to think.",
        eagles=Twist(Upshot.TIRE_FOES, "The thorns take an interest in your enemies."),
        skulls=Twist(Upshot.STUMBLE, "It has you by the cloak, the sleeve and the ear."),
    ),
)
