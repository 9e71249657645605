"""The controls that describe one kind of enemy."""

from collections.abc import Callable
from types import SimpleNamespace

from ipywidgets import HTML

from rules.one_hero import Enemy, Tables, Trait
from rules.one_hero.bench import TOP_HP
from rules.one_hero.combatants import MAX_HP
from rules.one_hero.ranges import BANDS, REACHES
from rules.one_hero.samples import TRAITS
from rules.one_hero.tables import DIFFICULTIES, RANKS, RESOLVES
from rules.one_hero.traits import ATTRIBUTES, EFFECTS, FAVOURS_IT
from rules.widgets.controls import box, checkbox, dropdown, fold, offer, show, slider, text, titled
from rules.widgets.fields import Fields
from rules.widgets.inputs import Inputs
from rules.widgets.markup import tag
from rules.widgets.rolled_score import RolledScore

TOP_SOAK = 10
TOP_EXTRA = 10

_COVERS = [("Exposed", None), ("Not exposed", "unexposed"), ("Behind a barrier", "barrier")]
_OCCASIONS = [
    ("Always", "always"),
    ("First attack", "first_attack"),
    ("In a pack", "in_a_pack"),
    ("After you are hit", "after_a_hit"),
]
_DIFFICULTIES = [("Ordinary", None), *titled(DIFFICULTIES), ("Favours the enemy", FAVOURS_IT)]
_NO_TRAIT = SimpleNamespace(
    name="New Trait", when="always", attribute=None, difficulty=None, extra_damage=0, pushes=False
)


class EnemyEditor:
    """Its scores, the post's four Traits, and one Trait of the reader's own."""

    def __init__(self, inputs: Inputs, tables: Callable[[], Tables], *, at_table: bool) -> None:
        self._tables, watch = tables, inputs.watch
        self._hp = RolledScore(inputs, "Its HP", TOP_HP, MAX_HP, at_table=at_table)
        self._enemy = enemy = Fields(
            watch,
            name=text("Its name"),
            rank=dropdown("Rank", titled(RANKS)),
            damage=text("Damage dice"),
            resolve=dropdown("Resolve", titled(RESOLVES)),
            reach=dropdown("Its reach", titled(REACHES)),
            start=dropdown("It starts", [("With the rest", None), *titled(BANDS)]),
            cover=dropdown("Against Fray, it is", _COVERS),
            soak=slider("Its Soak", 0, 0, TOP_SOAK),
        )
        self._ticks = {trait: watch(checkbox(trait.name)) for trait in TRAITS}
        self._own = own = Fields(
            watch,
            name=text("Trait name"),
            when=dropdown("It applies", _OCCASIONS),
            attribute=dropdown("You defend with", [("The usual", None), *titled(ATTRIBUTES)]),
            difficulty=dropdown("Your Defence is", _DIFFICULTIES),
            extra_damage=slider("Extra damage on a hit", 0, 0, TOP_EXTRA),
            pushes=checkbox("A hit pushes you back"),
        )
        self._own_rule = HTML()
        self._loaded: dict[Enemy, Enemy] = {}
        self.widgets = [
            box("rb-pairs", *enemy.pick("name", "rank", "damage", "resolve", "reach", "start")),
            box("rb-sides", self._hp.widget, *enemy.pick("cover", "soak")),
            box("rb-pairs", *self._ticks.values()),
            fold(
                "A Trait of your own",
                box("rb-pairs", *own.pick("name", "when", "attribute", "difficulty")),
                *own.pick("extra_damage", "pushes"),
                self._own_rule,
            ),
        ]

    def value(self) -> Enemy:
        """Untouched, it is the enemy that was loaded, even if the controls cannot show it all."""
        shown = self._shown()
        return self._loaded.get(shown, shown)

    def _shown(self) -> Enemy:
        scores, own = self._enemy.read(), self._own.read()
        is_minion = scores["rank"] == "minion"
        show(self._hp.widget, not is_minion)
        show(self._enemy["cover"], is_minion)
        if not is_minion:
            scores["hp"], scores["hp_dice"] = self._hp.read()
        traits = [trait for trait, tick in self._ticks.items() if tick.value]
        rule = "Choose at least one effect to give this enemy the Trait."
        if any(own[effect] for effect in EFFECTS):
            traits.append(Trait(**own))
            rule = traits[-1].rule_with(self._tables())
        self._own_rule.value = tag("p", rule, class_="rb-hint")
        return Enemy(**scores, traits=traits)

    def load(self, enemy: Enemy) -> None:
        score = [] if enemy.resolve in RESOLVES else [(str(enemy.resolve), enemy.resolve)]
        offer(self._enemy["resolve"], [*titled(RESOLVES), *score])
        self._enemy.load(enemy)
        self._hp.load(enemy.hp, enemy.hp_dice)
        for trait, tick in self._ticks.items():
            tick.value = trait in enemy.traits
        self._own.load(next((each for each in enemy.traits if each not in TRAITS), _NO_TRAIT))
        self._loaded = {self._shown(): enemy}
