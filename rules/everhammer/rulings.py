"""What the book does where the post is silent, unclear, or leans on a boxed game."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Ruling, Switches, settled

SOURCE, INFERRED, IMPORTED, HOUSE = Origin.SOURCE, Origin.INFERRED, Origin.IMPORTED, Origin.HOUSE

COMET_SUCCEEDS = Ruling(
    "comet_succeeds",
    "Does a comet count as a hammer?",
    (
        Option(
            False,
            "No, it only flips a card",
            "No. It flips one fortune card, and that is all.",
            SOURCE,
        ),
        Option(True, "Yes, as well", "Yes. It is a hammer, and flips its card too.", IMPORTED),
    ),
)

OMENS_CANCEL = Ruling(
    "eagles_cancel_skulls",
    "Do eagles and skulls cancel?",
    (
        Option(
            True, "Yes, one for one", "Yes, one for one. Only what is left over counts.", IMPORTED
        ),
        Option(
            False,
            "No, both apply",
            "No, both apply. For fatigue they come to nothing, but at a location both "
            "effects happen.",
            HOUSE,
        ),
    ),
)

DASH_COSTS_SEVEN = Ruling(
    "dash_costs_seven",
    "What does it cost to run from Extreme to Engaged in one turn?",
    (
        Option(
            False,
            "6 fatigue",
            "6 fatigue: it takes seven manoeuvres, and the first is free.",
            INFERRED,
        ),
        Option(
            True,
            "7 fatigue",
            "7 fatigue, as the post counts it. A turn of seven or more manoeuvres has no free one.",
            SOURCE,
        ),
    ),
)

MAGIC_CEILING = Ruling(
    "magic_ceiling",
    "Can Magic be higher than its linked Element?",
    (
        Option(
            False,
            "Yes, up to 7",
            "Yes. The post gives Magic a range of 0 to 7, and no other limit.",
            SOURCE,
        ),
        Option(
            True,
            "No, that is its ceiling",
            "No. With Air 4, Magic that is linked to Air can be 4 at most. The post builds "
            "characters as Everway does, and one account of Everway gives this limit.",
            IMPORTED,
        ),
    ),
)

SOCIAL_INITIATIVE = Ruling(
    "social_initiative",
    "Which Element is rolled for initiative in a social conflict?",
    (
        Option(
            "air",
            "Air",
            "Air, the Element of speech. The post seems to have dropped a word here.",
            HOUSE,
        ),
        Option("fire", "Fire", "Fire, the only one that the post's sentence names.", SOURCE),
    ),
)

INITIATIVE_SPENDS = Ruling(
    "initiative_spends_element",
    "Does initiative use up its Element for Assess the Situation?",
    (
        Option(True, "Yes", "Yes. You have rolled it in this fight.", HOUSE),
        Option(False, "No", "No. Only your actions use Elements up.", HOUSE),
    ),
)

ONE_TRACK = Ruling(
    "disorders_count_as_wounds",
    "When do disorders put you out?",
    (
        Option(
            False,
            "With more of them than Water",
            "When you have more of them than your Water. They are counted apart from wounds.",
            HOUSE,
        ),
        Option(
            True,
            "With wounds, against Earth",
            "When your wounds and disorders together come to more than your Earth.",
            HOUSE,
        ),
    ),
)

OWN_DECKS = Ruling(
    "own_decks",
    "Whose cards do you use?",
    (
        Option("none", "The book's", "The book's own, which it draws and applies for you.", HOUSE),
        Option(
            "fortune",
            "Our own fortune deck",
            "Your own fortune deck. The book tells you when to flip a card, and which way "
            "to read it.",
            HOUSE,
        ),
        Option(
            "all",
            "All our own decks",
            "Your own fortune, wound and disorder decks. The book counts the cards, and leaves "
            "their effects to you.",
            HOUSE,
        ),
    ),
)

DICE_RULINGS = (
    settled(
        "faces",
        "What is on the dice?",
        "The faces of Warhammer Fantasy Roleplay's third edition, as in the table of dice.",
        IMPORTED,
    ),
    settled(
        "numbers",
        "Which number on an ordinary die is which face?",
        "The order in the table of dice is this book's. Any order gives the same odds.",
        HOUSE,
    ),
    settled(
        "chains",
        "Can an extra yellow die show hammer+ again?",
        "Yes, without limit. Each hammer+ is a hammer, and adds one more yellow die.",
        IMPORTED,
    ),
    COMET_SUCCEEDS,
    OMENS_CANCEL,
    settled(
        "fatigue_from_dice",
        "Whose fatigue do eagles and skulls change?",
        "The roller's, after the roll, hit or miss, and by 1 at most.",
        IMPORTED,
    ),
    settled("no_difficulty", "What does difficulty 0 roll?", "No dice at all.", HOUSE),
    settled(
        "specialty",
        "How many specialties do you have?",
        "One for each Element, free.",
        IMPORTED,
    ),
    settled(
        "one_power",
        "How many powers can one roll use?",
        "One that you paid for, and your 0-point power. Every defensive power of the "
        "target counts.",
        HOUSE,
    ),
    settled(
        "most_dice",
        "Is there a limit to a pool?",
        "50 dice of one colour. Any more that a situation calls for are left out.",
        HOUSE,
    ),
    settled(
        "magic",
        "How does Magic work?",
        "It costs a point a level, outside the 6 that powers may cost, and is linked to one "
        "Element. A spell rolls blue dice equal to your Magic, against that Element of the "
        "target, at up to Medium range. Fatigue is measured against your Magic.",
        HOUSE,
    ),
    MAGIC_CEILING,
    settled(
        "over_the_ceiling",
        "If Magic has a ceiling, what of somebody who is already over it?",
        "Their sheet stays as it is, and their Magic counts as the linked Element. That goes for "
        "foes too.",
        HOUSE,
    ),
    settled(
        "story_cards",
        "How are Virtue, Fault and Fate read?",
        "Your Virtue is its card's better meaning, and your Fault its card's worse. Your Fate "
        "hangs between its card's two until play settles it.",
        HOUSE,
    ),
    settled(
        "foes",
        "Do foes have to fit the 20 points?",
        "No. Give them what the story needs. They tire, and are wounded, as players' "
        "characters are.",
        HOUSE,
    ),
)

FIGHT_RULINGS = (
    settled(
        "initiative",
        "How is initiative rolled?",
        "Once a fight, on blue dice alone. Each roll gives its team a slot; more hammers go "
        "first, and the players win ties.",
        IMPORTED,
    ),
    settled(
        "henchmen_slot",
        "How do henchmen share one slot?",
        "All of one type act in it, one after another. A slot that its team has nobody left "
        "for is skipped. Eagles on an initiative roll do nothing.",
        HOUSE,
    ),
    SOCIAL_INITIATIVE,
    settled(
        "turn", "What is in a turn?", "One action, with manoeuvres before or after it.", IMPORTED
    ),
    settled(
        "reach",
        "How near must you be to attack?",
        "Engaged, unless your weapon, or the power or spell that you use, has a longer range. "
        "A weapon serves Fire and Earth only. In a social conflict, Air and Water carry to Close.",
        HOUSE,
    ),
    settled("disengaging", "What does it take to disengage?", "One manoeuvre.", IMPORTED),
    settled(
        "ground",
        "How are ranges kept with many fighters?",
        "Everybody stands along one line, so moving towards one foe also changes your range "
        "to the rest. To engage somebody is to join everyone engaged with them. A band is "
        "crossed in one turn or not at all.",
        HOUSE,
    ),
    DASH_COSTS_SEVEN,
    settled(
        "help",
        "How long do assisting and sheltering last?",
        "Each ally who does it gives one die, until that ally's next turn or until they are out.",
        HOUSE,
    ),
    settled(
        "mental",
        "Which attacks are mental?",
        "Those with Air or Water. Fire and Earth are physical. The GM may say otherwise.",
        HOUSE,
    ),
    settled(
        "damage",
        "How many cards does a hit deal?",
        "One for 1 or 2 net hammers, and two for 3 or more.",
        INFERRED,
    ),
    ONE_TRACK,
    settled(
        "take_out",
        "What is a foe's take-out line?",
        "A number of net hammers that the GM sets. Henchmen have a line of 1; others have none "
        "unless you give them one.",
        HOUSE,
    ),
    settled(
        "assess",
        "What does Assess the Situation cost, and cure?",
        "It takes your action. Eagles cure 1 in all, even on a failure and at any location, so "
        "it cures 3 at most. Defending, and casting a spell, use up no Element.",
        HOUSE,
    ),
    INITIATIVE_SPENDS,
    settled(
        "locations",
        "Does a location's effect come on top of the fatigue?",
        "No, in place of it.",
        INFERRED,
    ),
    settled(
        "healing",
        "How hard is healing?",
        "An average challenge. A magical healer rolls Magic, or Air with a healing power, and "
        "must not be out. Each patient may have one magical roll a day.",
        HOUSE,
    ),
    settled(
        "next_day",
        "What does a night's rest do?",
        "It sheds all fatigue. You stay out until healing takes you back under your limit.",
        HOUSE,
    ),
    OWN_DECKS,
    settled(
        "reshuffling",
        "What if a deck runs out?",
        "Shuffle every card that nobody holds. If they are all held, shuffle a second copy.",
        HOUSE,
    ),
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The rulings that a reader can switch.

    Args:
        comet_succeeds: Whether a comet also counts as a hammer.
        eagles_cancel_skulls: Whether eagles and skulls cancel, one for one.
        social_initiative: The Element that is rolled for initiative in a social conflict.
        dash_costs_seven: Whether running from Extreme to Engaged costs 7 fatigue, and not 6.
        disorders_count_as_wounds: Whether disorders and wounds count together toward being out.
        initiative_spends_element: Whether initiative uses up its Element for Assess the Situation.
        own_decks: The cards that you draw from real decks: "none", "fortune" or "all".
        magic_ceiling: Whether Magic can be no higher than its linked Element.
    """

    RULINGS = DICE_RULINGS + FIGHT_RULINGS

    comet_succeeds: bool = COMET_SUCCEEDS.default
    eagles_cancel_skulls: bool = OMENS_CANCEL.default
    social_initiative: str = SOCIAL_INITIATIVE.default
    dash_costs_seven: bool = DASH_COSTS_SEVEN.default
    disorders_count_as_wounds: bool = ONE_TRACK.default
    initiative_spends_element: bool = INITIATIVE_SPENDS.default
    own_decks: str = OWN_DECKS.default
    magic_ceiling: bool = MAGIC_CEILING.default
