"""What the book does where the post is silent, unclear or incomplete."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Ruling, Switches, settled

MORALE_TARGET = Ruling(
    "morale_target",
    "What does a Morale test roll under?",
    (
        Option(
            "both",
            "Your Attribute + 11 − their Resolve",
            "Your Attribute, plus 11, minus their Resolve, so that both count. The post's example "
            "has Charisma 11 against Resolve 11, which fits all three readings.",
            Origin.HOUSE,
        ),
        Option(
            "attribute",
            "Your Attribute alone",
            "Your Attribute alone. Resolve then only tells you who is Fanatical.",
            Origin.HOUSE,
        ),
        Option(
            "resolve",
            "Their Resolve alone",
            "Their Resolve alone. Beware: the steadier they are, the easier this is to pass.",
            Origin.HOUSE,
        ),
    ),
)

FOES_LISTEN = Ruling(
    "foes_listen",
    "Can you spend an action to break Morale?",
    (
        Option(True, "Yes", "Yes, an action calls for a Morale test.", Origin.SOURCE),
        Option(
            False,
            "No, these foes will not listen",
            "No, these foes will not listen. The other three triggers still apply.",
            Origin.HOUSE,
        ),
    ),
)

FRAY_NEEDS_A_HIT = Ruling(
    "fray_needs_a_hit",
    "Does Fray follow a miss?",
    (
        Option(
            False,
            "Yes, hit or miss",
            "Yes. Any offensive action will do, hit or miss.",
            Origin.SOURCE,
        ),
        Option(True, "No, only a hit", "No, only an attack that hits.", Origin.HOUSE),
    ),
)

HITS_ALWAYS_HURT = Ruling(
    "hits_always_hurt",
    "Can Soak stop a blow completely?",
    (
        Option(
            False,
            "Yes, down to 0",
            "Yes. So a goblin, which deals 1, cannot hurt a hero with any Soak at all.",
            Origin.SOURCE,
        ),
        Option(
            True,
            "No, a hit always deals 1",
            "No. Every hit deals at least 1, to you and to the enemy alike.",
            Origin.HOUSE,
        ),
    ),
)

EXTRA_DAMAGE_AFTER_SOAK = Ruling(
    "extra_damage_after_soak",
    "Does Soak count against Crushing Swing's extra damage?",
    (
        Option(
            False,
            "Yes, add it before Soak",
            "Yes. Add a Trait's extra damage to the roll, and then take off Soak.",
            Origin.HOUSE,
        ),
        Option(
            True,
            "No, add it after Soak",
            "No. Add it after Soak, so that it always gets through.",
            Origin.HOUSE,
        ),
    ),
)

RULINGS = (
    settled(
        "tests",
        "How does a test work?",
        "Roll a d20, and pass on your adjusted Attribute or less. A natural 1 always passes, and "
        "lifts an attack one Damage Step. A natural 20 always fails. This is from the engine's "
        "core rules.",
        Origin.IMPORTED,
    ),
    settled(
        "advantage",
        "What are Advantage and Disadvantage?",
        "Roll two d20s. Advantage keeps the lower and Disadvantage the higher. They do not stack, "
        "and any amount of one cancels any amount of the other.",
        Origin.IMPORTED,
    ),
    settled(
        "attributes",
        "How high are Attributes?",
        "A new hero has 14, 13, 12, 11, 11 and 11, and none can pass 18.",
        Origin.IMPORTED,
    ),
    settled(
        "hero",
        "What about the scores that the example leaves out?",
        "Mira has 12 HP and Wisdom 11.",
        Origin.HOUSE,
    ),
    settled(
        "surprised",
        "What happens when you are surprised?",
        "The enemy takes one turn, and then turns alternate as usual, starting with yours.",
        Origin.INFERRED,
    ),
    settled(
        "range",
        "How do you keep track of range with several enemies?",
        "Each enemy has its own band, measured from you, and a reach, as your weapon has. A Move "
        "toward an enemy brings it, and all in its band, one closer. A Move away, or a push, puts "
        "every enemy one further off.",
        Origin.HOUSE,
    ),
    settled(
        "distant",
        "When have you escaped?",
        "As soon as every enemy still standing is Distant.",
        Origin.HOUSE,
    ),
    settled(
        "ranged",
        "What if you have a bow and the enemy is Close?",
        "It serves as a melee weapon, with Strength or Dexterity. Further off it needs Dexterity.",
        Origin.HOUSE,
    ),
    settled(
        "cast",
        "What does a spell do?",
        "It is an attack with a reach and a Damage Step that you give it, and costs only the "
        "action. Treat any other spell as something else that you try.",
        Origin.HOUSE,
    ),
    settled(
        "recover",
        "What does Recover do?",
        "Once a fight, you regain d4 HP, up to what you started with.",
        Origin.HOUSE,
    ),
    settled(
        "action_traits",
        "Which Traits can a hero use as an action?",
        "The combat page names none, so the book offers three of its own, each good once a fight.",
        Origin.HOUSE,
    ),
    settled(
        "other_actions",
        "What can Interact, or some other deed, achieve?",
        "Say what you do and what is at stake: your objective, the enemy's, your escape, the "
        "Minions' cover, or only the story. Interact needs no test, and another deed takes one. "
        "Neither brings Fray. The odds leave both out.",
        Origin.HOUSE,
    ),
    settled(
        "minion_hit",
        "What is a damaging hit on a Minion?",
        "One that deals at least 1 after Soak. As in the example, do not roll damage unless the "
        "Minion's Soak could stop the blow.",
        Origin.INFERRED,
    ),
    HITS_ALWAYS_HURT,
    FRAY_NEEDS_A_HIT,
    settled(
        "fray_timing",
        "Which action does Fray follow?",
        "You pick, after seeing how the first goes. If you keep it and do not attack again, it is "
        "lost. You pick the Minion before you roll. Breaking Morale is not an offensive action.",
        Origin.HOUSE,
    ),
    settled(
        "enemy_turn",
        "What does an enemy do on its turn?",
        "It moves up to one band and attacks once. If that would not bring you into its reach, it "
        "moves two bands and does not attack. With any less, a hero who strikes and steps back "
        "would never be hit. Minions go first.",
        Origin.HOUSE,
    ),
    settled(
        "defence",
        "Which Attribute do you defend with?",
        "Dexterity, unless the attack names another or you pick one that suits the moment.",
        Origin.HOUSE,
    ),
    MORALE_TARGET,
    settled(
        "group_resolve",
        "What is the Resolve of a mixed group?",
        "Its leader's, while the leader stands, and otherwise the highest still standing. Nobody "
        "leads unless you say so. A Resolve of 16 or more is Fanatical, and that Disadvantage "
        "comes on top of the score.",
        Origin.HOUSE,
    ),
    settled(
        "morale_timing",
        "When is Morale tested?",
        "After the enemy turn, as in the example, and once at least half of them are down.",
        Origin.INFERRED,
    ),
    FOES_LISTEN,
    settled(
        "morale_triggers",
        "How often is Morale tested?",
        "Each trigger counts once a fight, your action included, and triggers that fall together "
        "make one test. An action is tested at once. Advantage from a setback lasts for the rest "
        "of the fight. A pass ends the fight as a rout.",
        Origin.HOUSE,
    ),
    settled(
        "pack_rush",
        "Does Pack Rush count goblins that are still closing in?",
        "Yes. A pack arrives together, so count all that reach Close this turn.",
        Origin.HOUSE,
    ),
    settled(
        "press_the_gap",
        "How can a bandit's attack be Favourable, when bandits do not roll?",
        "You take the opposite adjustment, −2, on your next Defence against that bandit. Any "
        "failed Defence gives each bandit one such attack, and they do not stack.",
        Origin.HOUSE,
    ),
    settled(
        "crushing_swing",
        "When do you choose against Crushing Swing?",
        "After you fail the Defence, and before the damage is rolled. You take the ordinary damage "
        "either way.",
        Origin.HOUSE,
    ),
    EXTRA_DAMAGE_AFTER_SOAK,
    settled(
        "dread_halo",
        "When does the Warden call for Wisdom?",
        "On its first attack, so that is the test which is Severe.",
        Origin.HOUSE,
    ),
)


@dataclass(frozen=True, kw_only=True)
class Rulings(Switches):
    """The five rulings that a reader can switch.

    Args:
        morale_target: What Morale rolls under: your "attribute", their "resolve", or "both".
        foes_listen: Whether the hero can spend an action to break Morale.
        fray_needs_a_hit: Whether Fray follows only an attack that hits.
        hits_always_hurt: Whether every hit deals at least 1, whatever the Soak.
        extra_damage_after_soak: Whether a Trait's extra damage gets past Soak.
    """

    RULINGS = RULINGS

    morale_target: str = MORALE_TARGET.default
    foes_listen: bool = FOES_LISTEN.default
    fray_needs_a_hit: bool = FRAY_NEEDS_A_HIT.default
    hits_always_hurt: bool = HITS_ALWAYS_HURT.default
    extra_damage_after_soak: bool = EXTRA_DAMAGE_AFTER_SOAK.default
