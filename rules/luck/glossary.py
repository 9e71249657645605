"""The terms of The Luck in the Head."""

from rules.core.words import either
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
        house=f"How much an entry matters: {either(GRADES)}. Its effect is scored in points. It is "
        f"serious at {SERIOUS_FROM} or more, and decisive at {DECISIVE_FROM} or more.",
    ),
    _define(
        "LUCK",
        "six-other-ways-to-test",
        source="A score to roll under, in two of the other ways to test. In one it drops after "
        "every test, and in the other it rises when you fail.",
    ),
    _define(
        "Lucky",
        "the-rules",
        source="A high roll when you test your luck. The accident happens to your enemy.",
    ),
    _define(
        "Needs",
        "the-rules",
        house="What must be there for an entry to make sense, such as daylight or a weapon.",
    ),
    _define(
        "Scene",
        "test-your-luck",
        house="Where the fight is, and who is in it. Entries that do not fit it are rerolled.",
    ),
    _define(
        "Test your luck",
        "the-rules",
        source="An optional gamble before a fight: roll any die, and then roll on the table.",
    ),
    _define(
        "Unlucky",
        "the-rules",
        source="A low roll when you test your luck. The accident happens to you.",
    ),
    _define(
        "Windfall",
        "the-rules",
        house="An entry that is good news, such as lucky socks. It goes to the lucky side.",
    ),
)
