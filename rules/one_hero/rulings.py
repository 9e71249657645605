"""What the book does where the post is silent, unclear or incomplete."""

from dataclasses import dataclass

from rules.core.rulings import Option, Origin, Switches, settled, switch

RULINGS = (
    settled(
        "tests",
        "How does a test work?",
        "Roll a d20. You pass on your Attribute or less, after modifiers. A 20 always fails. A 1 "
        "always passes, and adds a Damage Step to an attack.",
        Origin.IMPORTED,
        note="This is from the engine's core rules.",
    ),
    settled(
        "advantage",
        "What are Advantage and Disadvantage?",
        "Roll two d20s. Advantage keeps the lower and Disadvantage the higher. They do not stack, "
        "and if you have both, they cancel out.",
        Origin.IMPORTED,
    ),
    settled(
        "attributes",
        "How high are Attributes?",
        "A new hero has 14, 13, 12, 11, 11 and 11, and no Attribute can go above 18.",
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
        "Each enemy has its own band. Move toward one, and all in that band get closer. Move away "
        "or get pushed, and every enemy is one band further.",
        Origin.HOUSE,
        note="An enemy must be Close to attack, unless you give it a longer reach.",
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
        "You can still attack, with Strength or Dexterity. At longer range, use Dexterity.",
        Origin.HOUSE,
    ),
    settled(
        "cast",
        "What does a spell do?",
        "It is an attack with its own reach and Damage Step.",
        Origin.HOUSE,
        note="You choose both, and casting costs only the action. For any other kind of spell, "
        "use the action Try something else.",
    ),
    settled(
        "recover",
        "What does Recover do?",
        "Once a fight, you regain d4 HP, up to your full HP.",
        Origin.HOUSE,
    ),
    settled(
        "action_traits",
        "Which Traits can a hero use as an action?",
        "The combat page names none, so we offer three of our own, each usable once a fight.",
        Origin.HOUSE,
    ),
    settled(
        "other_actions",
        "What can Interact or Try something else achieve?",
        "Say what you hope will happen, then test.",
        Origin.HOUSE,
        note="Interact needs no test. You might achieve your objective, spoil the enemy's, "
        "escape, drive Minions out of cover, or just move the story on. Neither action lets you "
        "roll Fray, and the odds leave both out.",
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
        "Can you roll Fray after a miss?",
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
        "If you attack twice, when do you roll Fray?",
        "After either attack: decide once you have seen the first. If you save Fray and then do "
        "not attack again, you lose it. Pick the Minion before you roll. Breaking Morale does not "
        "let you roll Fray.",
        Origin.HOUSE,
    ),
    settled(
        "enemy_turn",
        "What does an enemy do on its turn?",
        "Minions go first. Each enemy moves up to one band and attacks once, or moves two.",
        Origin.HOUSE,
        note="It moves two bands only when one is not enough to reach you.",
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
        "What do you need to roll in a Morale test?",
        Option(
            "both",
            "Your Attribute + 11 − their Resolve",
            "Roll under Strength, Wisdom or Charisma + 11 − their Resolve.",
            Origin.HOUSE,
            note="That way both scores matter. The post's example has Charisma 11 against Resolve "
            "11, so it fits all three of these answers.",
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
            note="Beware: this makes the bravest enemies the easiest to scare off.",
        ),
    ),
    settled(
        "group_resolve",
        "What is the Resolve of a mixed group?",
        "A group uses its leader's Resolve, or its best.",
        Origin.HOUSE,
        note="With no leader standing, use the highest Resolve among those who are left. A group "
        "has a leader only if you name one. A Resolve of 16 or more is Fanatical, so it also "
        "gives you Disadvantage.",
    ),
    settled(
        "morale_timing",
        "When is Morale tested?",
        "Test after the enemy turn.",
        Origin.INFERRED,
        note="The post's example does this. “Half of them” means half or more.",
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
            note="The other three reasons to test Morale still apply.",
        ),
    ),
    settled(
        "morale_triggers",
        "How often is Morale tested?",
        "Each reason to test counts once a fight. If you spend an action, roll at once.",
        Origin.HOUSE,
        note="You can spend that action only once, too. If two reasons come up in one round, such "
        "as half of them down and their leader fallen, make one test. Once you have Advantage on "
        "Morale, you keep it for the fight. A pass ends the fight as a rout.",
    ),
    settled(
        "pack_rush",
        "Does Pack Rush count goblins that are still closing in?",
        "Yes. A pack arrives together, so count all that reach Close this turn.",
        Origin.HOUSE,
    ),
    settled(
        "press_the_gap",
        "Press the Gap makes a bandit's attack Favourable. How, if enemies never roll?",
        "Its +2 becomes −2 on your Defence test. Whenever any enemy hits you, every bandit gets "
        "this on its next attack. Being hit twice does not double it.",
        Origin.HOUSE,
    ),
    settled(
        "crushing_swing",
        "When do you choose whether Crushing Swing pushes you back?",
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
        "When does Dread Halo make you defend with Wisdom?",
        "Against the Warden's first attack. That test is Severe.",
        Origin.HOUSE,
    ),
    settled(
        "joining",
        "What if an enemy joins the fight, or leaves it?",
        "A newcomer acts when its place in the order next comes up, and counts toward the half "
        "that must fall for Morale. One that leaves is not defeated, and no longer counts at all.",
        Origin.HOUSE,
        note="If the fight was over, the newcomers are a new group with their own Morale, and you "
        "act first. A luck effect stays on the enemy that it fell on.",
    ),
    settled(
        "between_fights",
        "What happens between fights?",
        "Lost HP stay lost. You say how many a rest or a potion gives back, up to your full HP.",
        Origin.HOUSE,
        note="Recover and your Trait are ready again in each fight. The full game has its own "
        "rules for recovery, which we have not seen: if you have them, use their numbers.",
    ),
    settled(
        "defeat",
        "Is a defeated hero dead?",
        "Only if your story says so. They might be captured, or left for dead. They cannot fight "
        "again until they have regained at least 1 HP.",
        Origin.HOUSE,
    ),
    settled(
        "levels",
        "How does a hero grow?",
        "At levels 3, 5, 7 and 9, your full HP go up by 2 and one Attribute goes up by 1.",
        Origin.IMPORTED,
        note="This is from the engine's page on advancement, which also gives new Traits.",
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
