"""The controls that describe a Dever fight."""

from collections.abc import Callable, Sequence

from ipywidgets import Widget

from rules.dever import Enemy, Hero, Rulings
from rules.dever.fight import Setup
from rules.studies.arenas.dever import TOP_SKILL, TOP_STAMINA
from rules.widgets import controls
from rules.widgets.explorer import Explorer
from rules.widgets.form import Form, Switchboard

TOP_LUCK = 12
MOST_FOES = 6

# A close fight: one point of SKILL behind is the even match.
HERO = Hero(skill=9, stamina=12)
LUCKY_HERO = Hero(skill=9, stamina=12, luck=9)
ENEMY = Enemy(skill=10, stamina=12)


class _EnemyControls:
    def __init__(self, name: str, enemy: Enemy, watch: Callable[[Widget], Widget]) -> None:
        self.skill = watch(controls.slider(f"{name} SKILL", enemy.skill, 1, TOP_SKILL))
        self.stamina = watch(controls.slider(f"{name} STAMINA", enemy.stamina, 1, TOP_STAMINA))
        self.immune = watch(controls.checkbox(f"{name} is immune to your weapon"))
        self.widget = controls.box("rb-side", self.skill, self.stamina, self.immune)

    def value(self, name: str) -> Enemy:
        return Enemy(self.skill.value, self.stamina.value, self.immune.value, name)

    def load(self, enemy: Enemy) -> None:
        self.skill.value = enemy.skill
        self.stamina.value = enemy.stamina
        self.immune.value = enemy.immune


class FightForm(Form[Setup]):
    """A hero, one enemy or a line of them, and the switches.

    `labels` begin the names of the two sides' controls. The chapter's main explorer has names
    of its own, so that somebody who cannot see the page can tell its sliders from the rest.
    """

    def __init__(
        self,
        hero: Hero,
        enemies: Sequence[Enemy],
        *,
        labels: tuple[str, str] = ("Your", "Foe"),
        several: bool = False,
    ) -> None:
        super().__init__()
        you, self._foe = labels
        self._skill = self.watch(controls.slider(f"{you} SKILL", hero.skill, 1, TOP_SKILL))
        self._stamina = self.watch(controls.slider(f"{you} STAMINA", hero.stamina, 1, TOP_STAMINA))
        self._luck = self.watch(controls.slider(f"{you} LUCK", hero.luck, 0, TOP_LUCK))
        self._hero = controls.box("rb-side", self._skill, self._stamina, self._luck)
        self._sides = controls.box("rb-sides")
        self._switches = Switchboard(Rulings, self.watch)
        self.main = [self._sides]
        self.extras = [self._switches.widget]

        self._count = None
        if several:
            self._count = controls.slider("Number of foes", len(enemies), 1, MOST_FOES)
            self._count.observe(self._line_up, "value")
            self.main.insert(0, self.watch(self._count))
        self._enemies: list[_EnemyControls] = []
        for enemy in enemies:
            self._add(enemy)
        self._line_up()

    def value(self) -> Setup:
        hero = Hero(self._skill.value, self._stamina.value, self._luck.value)
        line = self._line
        enemies = [
            each.value(f"Foe {place}" if len(line) > 1 else "Foe")
            for place, each in enumerate(line, start=1)
        ]
        return Setup.of(hero, enemies, self._switches.value())

    def settings(self) -> dict[str, str]:
        benched = self._enemies[len(self._line) :]
        hidden = {control for each in benched for control in each.widget.children}
        return controls.readings(each for each in self._watched if each not in hidden)

    def offer_copy(self, label: str, source: Explorer[Setup] | None) -> None:
        """Add a button that fetches the fight from another panel, if there is one."""
        if source is not None:
            self.extras.append(controls.button(label, lambda: self.load(source.setup)))

    @property
    def _line(self) -> list[_EnemyControls]:
        return self._enemies[: self._count.value if self._count else 1]

    def load(self, setup: Setup) -> None:
        with self.one_change():
            self._skill.value = setup.hero.skill
            self._stamina.value = setup.hero.stamina
            self._luck.value = setup.hero.luck
            self._switches.load(setup.rulings)
            if self._count:
                self._count.value = len(setup.enemies)
            for each, enemy in zip(self._line, setup.enemies, strict=False):
                each.load(enemy)

    def _add(self, enemy: Enemy) -> None:
        name = f"{self._foe} {len(self._enemies) + 1}" if self._count else self._foe
        self._enemies.append(_EnemyControls(name, enemy, self.watch))

    def _line_up(self, _change: object = None) -> None:
        """Show as many foes as are wanted. One that is hidden keeps its scores."""
        while self._count and len(self._enemies) < self._count.value:
            self._add(self._enemies[-1].value("Foe"))
        self._sides.children = [self._hero, *(each.widget for each in self._line)]
