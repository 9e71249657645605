"""The wound deck, for physical attacks."""

from rules.everhammer.cards.injury import Effect, Harm, Injury

WOUNDS = (
    Injury(
        "Cracked Ribs",
        "Every breath arrives with a bill.",
        (Effect(Harm.HINDERED, 1, "earth"), Effect(Harm.WINDED, 1)),
    ),
    Injury(
        "Split Brow",
        "It is a small cut, and all of it is running into your eye.",
        (Effect(Harm.HINDERED, 1, "fire"),),
    ),
    Injury(
        "Turned Ankle",
        "It will bear your weight, but it wants you to know about it.",
        (Effect(Harm.SLOWED),),
    ),
    Injury(
        "Ringing Skull", "Somebody is casting a bell in there.", (Effect(Harm.HINDERED, 1, "air"),)
    ),
    Injury(
        "Numb Hand",
        "You can see that it is holding something. You have to look, to be sure.",
        (Effect(Harm.UNSKILLED, 1, "fire"),),
    ),
    Injury(
        "Winded",
        "The air has all gone somewhere else, and is in no hurry.",
        (Effect(Harm.WINDED, 2),),
    ),
    Injury(
        "Deep Gash", "You will look at it later. You have decided that.", (Effect(Harm.DRAINING),)
    ),
    Injury(
        "Broken Guard",
        "Your arm comes up when you ask, about half a beat late.",
        (Effect(Harm.EXPOSED, 1, "fire"),),
    ),
    Injury(
        "Bitten Tongue",
        "You have a crushing reply ready, and it is mostly vowels.",
        (Effect(Harm.UNSKILLED, 1, "air"),),
    ),
    Injury(
        "Wrenched Shoulder",
        "It goes as high as your chin, and there it makes a noise.",
        (Effect(Harm.SHORT_ARMED),),
    ),
    Injury(
        "Burst Eardrum",
        "Half the world has gone under water, and your friends are in that half.",
        (Effect(Harm.CUT_OFF),),
    ),
    Injury(
        "Dirty Cut",
        "It hardly hurts. That is what will worry the healer.",
        (Effect(Harm.FESTERING, 2),),
    ),
    Injury(
        "Smashed Knee",
        "It now bends in a way that it had only ever thought about.",
        (Effect(Harm.SLOWED), Effect(Harm.EXPOSED, 1, "earth")),
    ),
    Injury(
        "Broken Fingers",
        "Two of them are pointing at something that you are not.",
        (Effect(Harm.CRIPPLED, 1, "fire"),),
    ),
    Injury(
        "Blow to the Belly",
        "You fold like a letter, and unfold with much more care.",
        (Effect(Harm.WINDED, 1), Effect(Harm.RESTLESS)),
    ),
    Injury(
        "Swollen Eye",
        "The left side of the fight is now a rumour.",
        (Effect(Harm.HINDERED, 1, "water"), Effect(Harm.EXPOSED, 1, "fire")),
    ),
    Injury("Torn Back", "You straighten up in instalments.", (Effect(Harm.CRIPPLED, 1, "earth"),)),
    Injury(
        "Crushed Throat",
        "Whatever you call on, you must now call on in a whisper.",
        (Effect(Harm.POWERLESS),),
    ),
    Injury(
        "Broken Collarbone",
        "You need one arm just to keep the other company.",
        (Effect(Harm.SELF_ABSORBED),),
    ),
    Injury(
        "Lost Blood",
        "The edges of things have turned grey, and rather restful.",
        (Effect(Harm.HINDERED, 1),),
    ),
    Injury(
        "Broken Nose",
        "It was a good nose. It pointed forwards.",
        (Effect(Harm.WINDED, 1), Effect(Harm.HINDERED, 1, "water")),
    ),
    Injury(
        "Seeing Double",
        "There are twice as many of them, but half are easy to dodge.",
        (Effect(Harm.UNABLE_TO_ASSESS),),
    ),
    Injury(
        "Bruised to the Bone",
        "Tomorrow you will be every colour in the dice bag.",
        (Effect(Harm.SPENT, 3),),
    ),
    Injury(
        "Old Scar Opened",
        "You remember who gave it to you, and how long it took last time.",
        (Effect(Harm.EXPOSED, 1), Effect(Harm.FESTERING, 1)),
    ),
)
