"""The disorder deck, for mental attacks."""

from rules.everhammer.cards.injury import Effect, Harm, Injury

DISORDERS = (
    Injury(
        "Shaking Hands",
        "They are perfectly brave hands. They just will not keep still.",
        (Effect(Harm.HINDERED, 1, "fire"),),
    ),
    Injury(
        "Lost for Words",
        "The word was here a moment ago, with all the others.",
        (Effect(Harm.HINDERED, 1, "air"),),
    ),
    Injury(
        "Second Thoughts",
        "Your instincts have started ending their sentences with question marks.",
        (Effect(Harm.HINDERED, 1, "water"),),
    ),
    Injury(
        "Leaden Heart",
        "You could go on. You are trying to remember why one does.",
        (Effect(Harm.HINDERED, 1, "earth"),),
    ),
    Injury("Cold Sweat", "Your body has had the news before you.", (Effect(Harm.WINDED, 2),)),
    Injury(
        "Suspicion",
        "They are being very helpful. Why are they being so helpful?",
        (Effect(Harm.CUT_OFF),),
    ),
    Injury(
        "Every Soul for Itself",
        "You love your friends, and you have worked out which is the slowest.",
        (Effect(Harm.SELF_ABSORBED),),
    ),
    Injury(
        "Red Mist",
        "Distance is an insult. You want to be able to feel it land.",
        (Effect(Harm.SHORT_ARMED), Effect(Harm.EXPOSED, 1, "fire")),
    ),
    Injury("Rooted", "Your feet have taken a vote, and you lost.", (Effect(Harm.SLOWED),)),
    Injury(
        "Impostor",
        "Any moment now, they will all notice that you never knew how.",
        (Effect(Harm.UNSKILLED),),
    ),
    Injury(
        "Crisis of Faith",
        "You reach for the gift, and find the place where it used to be.",
        (Effect(Harm.POWERLESS),),
    ),
    Injury(
        "Racing Thoughts",
        "You have nine plans, and they are all talking at once.",
        (Effect(Harm.UNABLE_TO_ASSESS),),
    ),
    Injury(
        "That Tune",
        "Four bars, round and round. You never even liked it.",
        (Effect(Harm.RESTLESS),),
    ),
    Injury(
        "Creeping Dread",
        "Nothing has happened yet. It goes on not happening, closer and closer.",
        (Effect(Harm.DRAINING),),
    ),
    Injury(
        "Thin Skin",
        "They have found the thing that you are touchy about.",
        (Effect(Harm.EXPOSED, 2, "air"),),
    ),
    Injury(
        "Open Book",
        "Everything that you feel is on your face, in a large, clear hand.",
        (Effect(Harm.EXPOSED, 2, "water"),),
    ),
    Injury(
        "Bad Dreams",
        "You are not asleep yet, and they have already started.",
        (Effect(Harm.FESTERING, 1), Effect(Harm.SPENT, 2)),
    ),
    Injury(
        "The Giggles",
        "It is not funny. It is really not funny. Oh no.",
        (Effect(Harm.CRIPPLED, 1, "air"),),
    ),
    Injury(
        "Old Guilt",
        "For a moment, your enemy had somebody else's face.",
        (Effect(Harm.CRIPPLED, 1, "water"),),
    ),
    Injury(
        "Far Away",
        "You are watching all this from a little above and to the left.",
        (Effect(Harm.HINDERED, 1),),
    ),
    Injury(
        "Flinching",
        "You duck for birds, for doors, and for people saying your name.",
        (Effect(Harm.WINDED, 1), Effect(Harm.EXPOSED, 1, "fire")),
    ),
    Injury(
        "Nothing Is Wrong",
        "You are fine. You wish that people would stop asking.",
        (Effect(Harm.FESTERING, 2),),
    ),
    Injury(
        "Homesick",
        "Somebody, somewhere, is baking the bread that your mother baked.",
        (Effect(Harm.SPENT, 3),),
    ),
    Injury(
        "Marked by Fate",
        "You have seen how this ends, and it seems rude to get in the way.",
        (Effect(Harm.EXPOSED, 1),),
    ),
)
