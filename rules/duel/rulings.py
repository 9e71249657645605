"""What the book does where the post is silent, unclear or at odds with itself."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, settled, switch

RULINGS = (
    switch(
        "low_roller_gains",
        "Who gains Advantage?",
        Option(
            False,
            "The higher die",
            "The higher die gains Advantage for the next round.",
            Origin.INFERRED,
            note="The post's table and its summary both say so, and only this fits what the author "
            "says about how the duel plays.",
        ),
        Option(
            True,
            "The lower die",
            "The lower die gains Advantage for the next round.",
            Origin.INFERRED,
            note="This is what you get if you follow the post's list of steps to the letter.",
        ),
    ),
    settled(
        "tables",
        "Which way round are the tables?",
        "The columns are the attacker's die and the rows the defender's. Our copy of the post "
        "does not say, but the other way round, the attacker would not hit on a high roll.",
        Origin.INFERRED,
    ),
    settled(
        "rerolls",
        "What does Advantage buy?",
        "Each point buys one reroll. Decide after seeing both dice. With +2, see the first reroll "
        "before you decide on the second. A new roll counts even if it is worse.",
        Origin.HOUSE,
    ),
    switch(
        "own_die_only",
        "Which die may you reroll?",
        Option(False, "Either die", "Reroll either die: yours or your opponent's.", Origin.HOUSE),
        Option(True, "Only your own", "Reroll only your own die.", Origin.HOUSE),
    ),
    settled(
        "next_advantage",
        "Which dice give the next Advantage?",
        "Read the dice after any rerolls.",
        Origin.HOUSE,
    ),
    settled(
        "unused",
        "Can you save Advantage up?",
        "No. What you do not spend in the next round is lost.",
        Origin.SOURCE,
    ),
    switch(
        "certainty",
        "Can +2 buy a sure hit or a parry?",
        Option(False, "No, only rerolls", "No. Advantage buys only rerolls.", Origin.SOURCE),
        Option(
            True,
            "Yes, a sure hit or a parry",
            "Yes. In place of rerolling, you may spend +2 to make your miss a hit, or to make your "
            "opponent's hit a miss. The book calls these a sure hit and a parry.",
            Origin.SOURCE,
            note="A footnote suggests them.",
        ),
    ),
    settled(
        "certain_dice",
        "Does a sure hit or a parry change the dice?",
        "No. The dice keep their numbers, and give the next Advantage as usual. If doubles are "
        "blocks, a sure hit cannot get through a double.",
        Origin.HOUSE,
    ),
    switch(
        "doubles_block",
        "Do doubles count as blocks?",
        Option(
            False,
            "No, high doubles wound both",
            "No. Double 4, 5 or 6 wounds both sides.",
            Origin.SOURCE,
            note="The post's table shows this.",
        ),
        Option(
            True,
            "Yes, doubles wound nobody",
            "Yes. Doubles wound nobody.",
            Origin.SOURCE,
            note="The post offers this for those who want more detail.",
        ),
    ),
    settled(
        "the_end",
        "When does a duel end?",
        "When somebody has no wounds left. Each side has three, unless you choose otherwise. "
        "The blows land together, so both can fall.",
        Origin.HOUSE,
    ),
    settled(
        "attacker",
        "Does it matter who the attacker is?",
        "No. The rules treat the two sides alike, so the names only tell the dice apart, and "
        "nobody needs to swap.",
        Origin.INFERRED,
    ),
    settled(
        "opening",
        "Who has Advantage in the first round?",
        "Nobody, unless the GM gives +1 or +2 for an ambush, the high ground or the like.",
        Origin.HOUSE,
    ),
    settled(
        "telling",
        "What are a block, a feint and a sacrifice?",
        "A round with no wound is a block if the dice are equal or a hit was parried, and "
        "otherwise a feint. Gaining Advantage as you take a wound is a sacrifice.",
        Origin.HOUSE,
        note="The words are the post's, and they change no rule.",
    ),
    settled(
        "best_play",
        "What is best play?",
        "Always making the move that gives the best chance to win, with both falling counted as "
        "half a win. If moves are equally good, the book prefers to keep the dice, and then to "
        "reroll its own. It takes full advantage of an opponent who is set to a simpler tactic. "
        "When it plays you, it assumes that you will play your best.",
        Origin.HOUSE,
    ),
    settled(
        "vs6_tie",
        "In VS6, which die is the lower on a tie?",
        "Neither: the result is 0. Only then do the two ways of reading it have the same odds.",
        Origin.INFERRED,
    ),
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The four rulings that a reader can switch.

    Args:
        low_roller_gains: Whether the lower die gains the Advantage, and not the higher.
        own_die_only: Whether Advantage can reroll only its holder's die.
        certainty: Whether +2 can buy a sure hit or a parry, in place of rerolls.
        doubles_block: Whether equal dice wound nobody.
    """

    RULINGS = RULINGS

    low_roller_gains: bool = False
    own_die_only: bool = False
    certainty: bool = False
    doubles_block: bool = False
