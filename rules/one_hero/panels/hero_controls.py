"""The controls that describe the hero."""

from rules.one_hero import Hero, Spell
from rules.one_hero.combatants import MAX_ATTRIBUTE, MORALE_ATTRIBUTES
from rules.one_hero.ranges import REACHES
from rules.one_hero.samples import ACTION_TRAITS
from rules.one_hero.tables import FRAY_DICE
from rules.one_hero.traits import ATTRIBUTES
from rules.widgets.controls import box, checkbox, dropdown, fold, show, slider, text, titled
from rules.widgets.fields import Fields, Watch

TOP_HP = 40
TOP_SOAK = 10
TOP_STEP = 12

_FIRST_SPELL = Spell(casting=12)


class HeroControls:
    """The scores that matter most are in `main`, and the rest are folded away in `more`."""

    def __init__(self, you: str, watch: Watch, *, at_table: bool) -> None:
        """`you` begins each name, so that a screen reader can tell one panel's from another's."""
        traits = [("None", None), *((trait.name, trait) for trait in ACTION_TRAITS)]
        fray_dice = [*((f"d{sides}", sides) for sides in FRAY_DICE), ("No Fray", 0)]
        self._hero = hero = Fields(
            watch,
            **{each: slider(f"{you} {each.title()}", 1, 1, MAX_ATTRIBUTE) for each in ATTRIBUTES},
            hp=slider(f"{you} HP", 1, 1, TOP_HP),
            soak=slider(f"{you} Soak", 0, 0, TOP_SOAK),
            weapon_step=slider(f"{you} weapon Step", 1, 1, TOP_STEP),
            name=text(f"{you} name"),
            fray_die=dropdown("Fray Die", fray_dice),
            reach=dropdown("Weapon reach", titled(REACHES)),
            trait=dropdown("Action Trait", traits),
            defends_with=dropdown("Defends with", titled(ATTRIBUTES)),
            breaks_morale_with=dropdown("Tests Morale with", titled(MORALE_ATTRIBUTES)),
        )
        self._spell = Fields(
            watch,
            casting=slider("Casting Attribute", 1, 1, MAX_ATTRIBUTE),
            step=slider("Spell Step", 1, 1, TOP_STEP),
            reach=dropdown("Spell reach", titled(REACHES)),
        )
        self._casts = watch(checkbox("Can cast an attack spell"))
        spell = box("rb-sides", *self._spell.values())
        show(spell, False)
        self._casts.observe(lambda change: show(spell, change.new), "value")

        scores = hero.pick("strength", "dexterity", "hp", "soak", "weapon_step")
        menus = hero.pick("fray_die", "reach", "trait", "defends_with")
        (scores if at_table else menus).insert(0, hero["name"])
        self.main = box("rb-side", *scores)
        self.more = fold(
            "More about the hero",
            box("rb-sides", *hero.pick("wisdom", "charisma")),
            box("rb-pairs", *menus, hero["breaks_morale_with"]),
            self._casts,
            spell,
        )

    def value(self) -> Hero:
        spell = Spell(**self._spell.read()) if self._casts.value else None
        return Hero(**self._hero.read(), spell=spell)

    def load(self, hero: Hero) -> None:
        self._hero.load(hero)
        self._spell.load(hero.spell or _FIRST_SPELL)
        self._casts.value = hero.spell is not None
