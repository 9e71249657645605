"""Characters and foes that are ready to play. They are this book's own."""

from types import MappingProxyType

from rules.everhammer.character import Character, Power

_CHARACTERS = (
    Character(
        "Brannoch",
        fire=6,
        earth=5,
        air=3,
        water=3,
        specialties={
            "fire": "Boathook fighting",
            "earth": "Holding on",
            "air": "Haggling",
            "water": "Reading rivers",
        },
        free_power="Never loses his footing",
        powers=(
            Power("Skin like oak bark", frequent=True, use="defence"),
            Power("Flood strength", versatile=True, major=1),
        ),
        virtue="The Ferry: Passage",
        fault="The Anchor: Stubbornness",
        fate="The Old Debt: Repayment or Reckoning",
    ),
    Character(
        "Isaude",
        fire=3,
        earth=3,
        air=4,
        water=4,
        specialties={
            "fire": "Staff",
            "earth": "Sleepless nights",
            "air": "Cutting remarks",
            "water": "Spotting a lie",
        },
        free_power="Candles lean towards her",
        powers=(Power("Mending song", frequent=True, use="healing"),),
        magic=5,
        virtue="The Lantern: Clarity",
        fault="The Magpie: Greed",
        fate="The Unsent Letter: Discretion or Regret",
    ),
    Character(
        "Wick",
        fire=5,
        earth=3,
        air=4,
        water=5,
        specialties={
            "fire": "Sling",
            "earth": "Going hungry",
            "air": "Tall tales",
            "water": "Sensing a trap",
        },
        free_power="Dogs trust her",
        powers=(Power("Borrowed shadow", frequent=True, versatile=True, major=1, reach="close"),),
        reach="long",
        virtue="The Stray: Friendship",
        fault="The Wager: Recklessness",
        fate="The Crossroads: Choice or Dithering",
    ),
    Character(
        "Toll Captain",
        fire=4,
        earth=3,
        air=2,
        water=3,
        specialties={"fire": "Halberd"},
        rank="npc",
        take_out=5,
    ),
    Character(
        "Bog Troll",
        fire=5,
        earth=7,
        air=1,
        water=2,
        specialties={"fire": "Uprooted tree", "earth": "Wrestling"},
        powers=(Power("Hide of peat", frequent=True, major=1, use="defence"),),
        rank="npc",
    ),
    Character(
        "Pale Advocate",
        fire=2,
        earth=2,
        air=6,
        water=5,
        specialties={"air": "Knowing what you did"},
        powers=(Power("Voice in the skull", frequent=True, major=1, reach="medium"),),
        rank="npc",
        take_out=4,
    ),
    Character("Cutpurse", fire=3, earth=2, air=2, water=2, rank="henchman"),
    Character("Poacher", fire=3, earth=2, air=2, water=3, reach="long", rank="henchman"),
)

READY = MappingProxyType({character.name: character for character in _CHARACTERS})
