"""What the book does where the post is silent, unclear or incomplete."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, settled, switch

RULINGS = (
    settled(
        "tests",
        "How does a test work?",
        "Roll a d20, and pass on your adjusted Attribute or less. A natural 1 always passes, and "
        "lifts an attack one Damage Step. A natural 20 always fails.",
        Origin.IMPORTED,
        note="This is from the engine's core rules.",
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
        "The enemy takes one turn before yours.",
        Origin.INFERRED,
        note="Then turns alternate as usual.",
    ),
    settled(
        "range",
        "How do you keep track of range with several enemies?",
        "Each enemy has its own band. A Move toward one brings all in its band one closer. A Move "
        "away, or a push, puts every enemy one further off.",
        Origin.HOUSE,
        note="Bands are measured from you. Each enemy also has a reach, as your weapon has.",
    ),
    settled(
        "distant",
        "When have you escaped?",
        "You escape once every enemy is Distant.",
        Origin.HOUSE,
        note="Only those still standing count.",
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
        "It is an attack with its own reach and Damage Step.",
        Origin.HOUSE,
        note="You give it those, and it costs only the action. Treat any other spell as something "
        "else that you try.",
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
        "Say what you do and what is at stake, and test.",
        Origin.HOUSE,
        note="Interact needs no test. The stake may be your objective, the enemy's, your escape, "
        "the Minions' cover, or only the story. Neither action brings Fray. The odds leave "
        "both out.",
    ),
    settled(
        "minion_hit",
        "What is a damaging hit on a Minion?",
        "One that deals at least 1 after Soak. As in the example, do not roll damage unless the "
        "Minion's Soak could stop the blow.",
        Origin.INFERRED,
    ),
    switch(
        "hits_always_hurt",
        "Can Soak stop a blow completely?",
        Option(
            False,
            "Yes, down to 0",
            "Yes. Soak comes off every blow, yours and theirs, and can stop it all.",
            Origin.SOURCE,
            note="So a goblin, which deals 1, cannot hurt a hero with any Soak at all.",
        ),
        Option(
            True,
            "No, a hit always deals 1",
            "No. Soak comes off every blow, yours and theirs, but a hit always deals at least 1.",
            Origin.HOUSE,
        ),
    ),
    switch(
        "fray_needs_a_hit",
        "Does Fray follow a miss?",
        Option(
            False,
            "Yes, hit or miss",
            "Yes. The action may hit or miss.",
            Origin.SOURCE,
            note="Any offensive action will do.",
        ),
        Option(True, "No, only a hit", "No. The attack must hit.", Origin.HOUSE),
    ),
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
        "Minions go first. Each enemy moves up to one band and attacks once, or moves two.",
        Origin.HOUSE,
        note="It moves two if one would not bring you into its reach. With any less, a hero who "
        "strikes and steps back would never be hit.",
    ),
    settled(
        "defence",
        "Which Attribute do you defend with?",
        "Use Dexterity, unless another Attribute fits.",
        Origin.HOUSE,
        note="The attack may name one, or you may pick one that suits the moment.",
    ),
    switch(
        "morale_target",
        "What does a Morale test roll under?",
        Option(
            "both",
            "Your Attribute + 11 − their Resolve",
            "Roll under Strength, Wisdom or Charisma + 11 − their Resolve.",
            Origin.HOUSE,
            note="That way both count. The post's example has Charisma 11 against Resolve 11, "
            "which fits all three readings.",
        ),
        Option(
            "attribute",
            "Your Attribute alone",
            "Roll under Strength, Wisdom or Charisma alone.",
            Origin.HOUSE,
            note="Resolve then only tells you who is Fanatical.",
        ),
        Option(
            "resolve",
            "Their Resolve alone",
            "Roll under their Resolve alone.",
            Origin.HOUSE,
            note="Beware: the steadier they are, the easier this is to pass.",
        ),
    ),
    settled(
        "group_resolve",
        "What is the Resolve of a mixed group?",
        "A group has its leader's Resolve, or its highest.",
        Origin.HOUSE,
        note="The leader's holds while the leader stands, and then the highest still standing. "
        "Nobody leads unless you say so. A Resolve of 16 or more is Fanatical, and that "
        "Disadvantage comes on top of the score.",
    ),
    settled(
        "morale_timing",
        "When is Morale tested?",
        "Test after the enemy turn.",
        Origin.INFERRED,
        note="The example does so. Losses call for a test once at least half of them are down.",
    ),
    switch(
        "foes_listen",
        "Can you spend an action to break Morale?",
        Option(True, "Yes", "Yes. An action can call for a Morale test.", Origin.SOURCE),
        Option(
            False,
            "No, these foes will not listen",
            "No. You cannot spend an action on Morale: these foes will not listen.",
            Origin.HOUSE,
            note="The other three triggers still apply.",
        ),
    ),
    settled(
        "morale_triggers",
        "How often is Morale tested?",
        "Each trigger counts once a fight, your action included. An action is tested at once.",
        Origin.HOUSE,
        note="Triggers that fall together make one test. Advantage from a setback lasts for the "
        "rest of the fight. A pass ends the fight as a rout.",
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
    switch(
        "extra_damage_after_soak",
        "Does Soak count against Crushing Swing's extra damage?",
        Option(
            False,
            "Yes, add it before Soak",
            "Yes. Add a Trait's extra damage before Soak.",
            Origin.HOUSE,
        ),
        Option(
            True,
            "No, add it after Soak",
            "No. Add a Trait's extra damage after Soak.",
            Origin.HOUSE,
            note="That way it always gets through.",
        ),
    ),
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

    morale_target: str = "both"
    foes_listen: bool = True
    fray_needs_a_hit: bool = False
    hits_always_hurt: bool = False
    extra_damage_after_soak: bool = False
