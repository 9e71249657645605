"""The terms of The Luck in the Head."""

from rules.core.words import listed
from rules.luck.chapter import CHAPTER
from rules.luck.table import NINETY, ORIGINAL_TEN
from rules.luck.ways import FULL_TABLE
from rules.luck_effects.grades import DECISIVE_FROM, GRADES, SERIOUS_FROM
from rules.studies.glossary import TermMaker

_define = TermMaker(CHAPTER)

DEFINITIONS = (
    _define(
        "Entry",
        "the-table-of-luck",
        source=f"A small accident on the d{FULL_TABLE} table of luck. The post gives "
        f"{len(ORIGINAL_TEN)}.",
        house=f"This book wrote the other {len(NINETY)}.",
    ),
    _define(
        "Grade",
        "the-new-entries-keep-the-old-mix",
        house=f"How much an entry matters. The grades are {listed(GRADES)}: its effect is scored "
        f"in points, and is serious from {SERIOUS_FROM} and decisive from {DECISIVE_FROM}.",
    ),
    _define(
        "LUCK",
        "six-other-ways-to-test",
        source="A score to roll under, in some of the commenters' ways to test. It wears down, or "
        "it may recover when you fail.",
    ),
    _define(
        "Lucky",
        "the-rules",
        source="A high roll when you test your luck. The accident befalls your enemy.",
    ),
    _define(
        "Needs",
        "the-rules",
        house="What an entry calls for if it is to make sense, such as daylight or a weapon.",
    ),
    _define(
        "Scene",
        "test-your-luck",
        house="Where the fight is, and who is in it. Entries that do not fit it are rerolled.",
    ),
    _define(
        "Test your luck",
        "the-rules",
        source="To roll any die before a fight, and then roll on the table. It is up to you.",
    ),
    _define(
        "Unlucky",
        "the-rules",
        source="A low roll when you test your luck. The accident befalls you.",
    ),
    _define(
        "Windfall",
        "the-rules",
        house="An entry that helps the lucky side, where most hinder the unlucky one.",
    ),
)
