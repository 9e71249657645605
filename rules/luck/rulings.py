"""What the book does where the post is silent or unclear, and what its commenters suggest."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, settled, switch
from rules.luck_effects import grades

MOST_MISSES = 10

TEST = switch(
    "test",
    "How do you test your luck?",
    Option(
        "any_die",
        "Any die, high or low",
        "Roll any die. The upper half of its faces are lucky, and the lower half unlucky.",
        Origin.SOURCE,
    ),
    Option(
        "thirds",
        "d6, nothing on 3–4",
        "Roll a d6: 1–2 is unlucky, 5–6 is lucky, and on 3–4 nothing happens.",
        Origin.SOURCE,
    ),
    Option(
        "extremes",
        "d6, nothing on 2–5",
        "Roll a d6: 1 is unlucky, 6 is lucky, and on 2–5 nothing happens.",
        Origin.SOURCE,
    ),
    Option(
        "halves",
        "One d100, low or high",
        "Roll one d100, straight on the table.",
        Origin.SOURCE,
        note="Half the numbers are lucky and half unlucky.",
    ),
    Option(
        "odd_even",
        "One d100, odd or even",
        "Roll one d100, straight on the table.",
        Origin.SOURCE,
        note="Odd numbers are unlucky and even ones lucky.",
    ),
    Option(
        "wearing",
        "LUCK that wears down",
        "Roll under a LUCK score, which drops by 1 after every test.",
        Origin.SOURCE,
    ),
    Option(
        "recovering",
        "LUCK that recovers",
        "Roll under a LUCK score, which drops by 1 when you pass and rises when you fail.",
        Origin.SOURCE,
    ),
)

RULINGS = (
    TEST,
    settled(
        "odd_die",
        "What if your die has an odd number of sides?",
        "A middle face is neither high nor low, so roll again.",
        Origin.HOUSE,
    ),
    settled(
        "one_roll",
        "How does one d100 do both jobs?",
        "The number that decides your luck also names the entry. Reroll only to a number on the "
        "same side.",
        Origin.HOUSE,
        note="Low or high, 1–50 is unlucky. So on the full table each entry only ever falls one "
        "way.",
    ),
    settled(
        "one_roll_on_ten",
        "And with only the original ten?",
        "The last digit names the entry, with 0 for 10. Reroll on a d10.",
        Origin.HOUSE,
        note="The tens decide the luck: either 1–50 is unlucky, or an odd tens digit is. Every "
        "entry can then fall either way.",
    ),
    settled(
        "luck_score",
        "How do you roll under LUCK?",
        "Roll 2d6. You are lucky if the sum is no higher than your LUCK, as in Fighting Fantasy.",
        Origin.IMPORTED,
    ),
    settled(
        "luck_limits",
        "How far does LUCK move?",
        "By 1 at a time, and never below 0. It carries over to the next fight, and LUCK that "
        "recovers may climb past where it began.",
        Origin.HOUSE,
    ),
    switch(
        "original_ten",
        "Which entries are on the table?",
        Option(
            False,
            "All hundred",
            "All hundred. Entries 1–10 keep the post's numbers and effects, and 11–100 were "
            "written for this book.",
            Origin.HOUSE,
        ),
        Option(
            True,
            "The original ten",
            "The table stops at 10.",
            Origin.HOUSE,
            note="Those are the post's entries, on a d10.",
        ),
    ),
    settled(
        "good_turns",
        "Is every entry a mishap?",
        "No. A windfall goes to the lucky side.",
        Origin.HOUSE,
        note="The post's ten are mishaps, but some of this book's are windfalls: yours if you are "
        "lucky, and your opponent's if you are not.",
    ),
    settled(
        "reroll",
        "When an entry makes no sense, what do you reroll?",
        "The table only: your luck stands.",
        Origin.HOUSE,
        note="An entry that you have turned down stays out for the rest of that test.",
    ),
    settled(
        "scene",
        "Can you rule entries out in advance?",
        "Yes. Each entry says what it needs, and one that your scene lacks is rerolled. A weapon, "
        "armour, a person or a living body is needed only of the fighter that the entry falls "
        f"on. After {MOST_MISSES} misses in a row, the book picks at random from those that fit.",
        Origin.HOUSE,
    ),
    settled(
        "inner_rolls",
        "How do the rolls inside an entry work?",
        "Make each once, before the fight and after you have accepted the entry. A d3 is a d6 "
        "halved, rounded up.",
        Origin.HOUSE,
    ),
    settled(
        "sunlight",
        "Which round does Sunlight (1) spoil?",
        "The first round of hand-to-hand fighting, even if arrows fly before it.",
        Origin.SOURCE,
    ),
    settled(
        "flutter",
        "What does the distraction in Flutter flutter (6) do?",
        "Its victim cannot act in the first round.",
        Origin.HOUSE,
    ),
    settled(
        "host_game",
        "What do the effects mean in your game?",
        "Use its own rules for to hit, damage, initiative, falling prone and being disarmed. If "
        "it has none for the last two, getting up or fetching a weapon takes the place of one "
        "attack. A fighter who cannot act still defends as usual. Damage never goes below 0.",
        Origin.HOUSE,
    ),
    settled("grades", "How is an entry graded?", grades.RULE, Origin.HOUSE),
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The two rulings that a reader can switch.

    Args:
        test: How luck is tested: "any_die", "thirds", "extremes", "halves", "odd_even", "wearing"
            or "recovering".
        original_ten: Whether to use only the first ten entries.
    """

    RULINGS = RULINGS

    test: str = "any_die"
    original_ten: bool = False
