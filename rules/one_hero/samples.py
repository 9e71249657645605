"""The post's hero and its four enemies, and three Traits of our own for heroes."""

from rules.one_hero.combatants import Enemy, Hero
from rules.one_hero.traits import FAVOURS_IT, ActionTrait, Trait

PACK_RUSH = Trait("Pack Rush", when="in_a_pack", difficulty="difficult")
PRESS_THE_GAP = Trait("Press the Gap", when="after_a_hit", difficulty=FAVOURS_IT)
CRUSHING_SWING = Trait("Crushing Swing", extra_damage=2, pushes=True)
DREAD_HALO = Trait("Dread Halo", when="first_attack", attribute="wisdom", difficulty="severe")

MIRA = Hero(strength=14, dexterity=13, soak=3, name="Mira")
GOBLIN = Enemy("minion", 1, "1", 0, "unsteady", traits=[PACK_RUSH], name="Goblin Sneak")
BANDIT = Enemy("standard", 6, "1d4", 0, "trained", traits=[PRESS_THE_GAP], name="Bandit Raider")
OGRE = Enemy("elite", 12, "1d6", 1, "unsteady", traits=[CRUSHING_SWING], name="Ogre Enforcer")
WARDEN = Enemy("boss", 20, "1d8", 2, "fanatical", traits=[DREAD_HALO], name="Shadow Warden")

ENEMIES = (GOBLIN, BANDIT, OGRE, WARDEN)
TRAITS = (PACK_RUSH, PRESS_THE_GAP, CRUSHING_SWING, DREAD_HALO)
ACTION_TRAITS = (
    ActionTrait("Mighty Blow", extra_steps=2),
    ActionTrait("Sure Strike", advantage=True),
    ActionTrait("Brace", braces=True),
)
