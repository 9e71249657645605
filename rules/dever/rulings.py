"""What the book does where the post is silent or unclear."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, settled, switch
from rules.dever.resting import MEAL

RULINGS = (
    settled(
        "result",
        "Is your damage worked out from the die or from the total?",
        "You lose 5 minus the total.",
        Origin.INFERRED,
        note="The total is the die plus the correspondence. All three rounds of the post's example "
        "work this way.",
    ),
    switch(
        "floor_total",
        "Can the total go below zero?",
        Option(
            False,
            "Yes, and it hurts more",
            "Yes. The total can be below zero.",
            Origin.INFERRED,
            note="A total of −2 costs you 7 STAMINA. The post must mean this: it lets LUCK save "
            "you from a blow of 8, and only a total below zero can hurt you that much.",
        ),
        Option(
            True,
            "No, it stops at zero",
            "No. A negative total counts as 0.",
            Origin.HOUSE,
            note="So you never lose more than 5 in a round and can never be killed outright.",
        ),
    ),
    settled(
        "death", "When does a fighter die?", "A fighter dies at 0 STAMINA or less.", Origin.HOUSE
    ),
    switch(
        "enemy_falls_first",
        "Can both sides die in the same round?",
        Option(
            False,
            "Yes, the blows land together",
            "Yes. The two blows land together, so a dying enemy still hurts you.",
            Origin.HOUSE,
        ),
        Option(
            True,
            "No, the enemy falls first",
            "No. Your blow lands first, and an enemy that it kills does you no damage.",
            Origin.HOUSE,
        ),
    ),
    settled(
        "test_luck",
        "How do you test LUCK?",
        "Roll 2d6. You are lucky if you roll your LUCK or less. Lucky or not, your LUCK then "
        "drops by 1, but never below 0.",
        Origin.IMPORTED,
        note="This is the test of Fighting Fantasy and Troika!",
    ),
    switch(
        "luck_leaves_one",
        "What does LUCK save you from?",
        Option(
            False,
            "The outright kill only",
            "Only from being killed outright. You still take the damage, and die if it leaves "
            "no STAMINA.",
            Origin.HOUSE,
        ),
        Option(
            True,
            "It also leaves you at least 1 STAMINA",
            "From dying. You still take the damage, but keep at least 1 STAMINA.",
            Origin.HOUSE,
        ),
    ),
    settled(
        "when_to_test",
        "When does the book test your LUCK?",
        "Whenever a blow would kill you outright and passing the test would keep you alive. "
        "2d6 cannot roll 1 or less, so with LUCK 1 you get no test.",
        Origin.HOUSE,
    ),
    settled(
        "fleeing",
        "How do you flee?",
        "Test LUCK before the round. If you are lucky you escape unhurt. If not, you fight "
        "that round as usual, and may try again in the next.",
        Origin.HOUSE,
    ),
    settled(
        "immune",
        "What if your weapon cannot hurt the enemy?",
        "The enemy is immune: it loses no STAMINA and cannot be killed outright, but hurts you "
        "as usual. If you lead by 4 SKILL or more, it cannot hurt you either: that is a "
        "stalemate.",
        Origin.INFERRED,
    ),
    settled(
        "several_enemies",
        "What if there are several enemies?",
        "Fight them one after another. Your STAMINA and LUCK carry over, with no rest between. "
        "An escape or a stalemate ends the whole fight. If you die with enemies still to come, "
        "you have lost.",
        Origin.HOUSE,
    ),
    settled(
        "between_fights",
        "What happens between fights?",
        "Lost STAMINA and spent LUCK stay lost. You say how much a rest or a potion gives back, "
        "but no score goes above where it started.",
        Origin.HOUSE,
    ),
    settled(
        "meals",
        "What does a meal give back?",
        f"{MEAL} STAMINA, as in Fighting Fantasy.",
        Origin.IMPORTED,
    ),
    settled(
        "classic",
        "What are the classic rules, for comparison?",
        "Each side rolls 2d6 and adds its SKILL. The lower side loses 2 STAMINA, and a tie "
        "does nothing. These are the rules of Fighting Fantasy, without its uses of LUCK.",
        Origin.IMPORTED,
    ),
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The three rulings that a reader can switch.

    Args:
        floor_total: Whether a total below 0 counts as 0, so that the hero takes at most 5.
        enemy_falls_first: Whether an enemy that a roll kills deals no damage on that roll.
        luck_leaves_one: Whether a lucky hero survives a deadly blow with at least 1 STAMINA.
    """

    RULINGS = RULINGS

    floor_total: bool = False
    enemy_falls_first: bool = False
    luck_leaves_one: bool = False
