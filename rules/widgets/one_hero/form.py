"""The controls that describe a One Hero fight."""

from collections import Counter
from dataclasses import replace

from rules.one_hero import Enemy, Rulings, Tables
from rules.one_hero.fight import Setup
from rules.one_hero.ranges import REACHES
from rules.one_hero.samples import ENEMIES
from rules.studies.arenas.one_hero import MOST_OF_A_KIND
from rules.widgets import controls
from rules.widgets.form import Form, Switchboard
from rules.widgets.one_hero.enemy_editor import EnemyEditor
from rules.widgets.one_hero.hero_controls import HeroControls
from rules.widgets.one_hero.tables import summary
from rules.widgets.one_hero.tables_panel import TablesPanel

_TACTICS = [("Just attack", "attack"), ("Best play", "best")]
_KINDS = (*ENEMIES, Enemy("standard", 8, "1d6", name="Your own enemy"))
_SURPRISES = [("You act first", "none"), ("Uncertain", "uncertain"), ("Surprised", "surprised")]


class FightForm(Form[Setup]):
    """A hero, a count for each kind of enemy, and one editor that serves every kind."""

    def __init__(self, fight: Setup, you: str, tables: TablesPanel | None) -> None:
        super().__init__()
        self._tables = tables
        self._at_table = fight.at_table
        self._kinds = list(_KINDS)
        self._hero = HeroControls(you, self.watch)
        self._counts = [self.watch(controls.slider("", 0, 0, MOST_OF_A_KIND)) for _ in _KINDS]
        watched = len(self._watched)
        self._editor = EnemyEditor(self.watch)
        self._editors = self._watched[watched:]
        self._editing = controls.dropdown("Enemy to change", self._menu())
        self._leader = self.watch(controls.dropdown("Their leader", self._leaders()))
        self._start = self.watch(controls.dropdown("Starting range", controls.titled(REACHES)))
        self._surprise = self.watch(controls.dropdown("Surprise", _SURPRISES))
        self._switches = Switchboard(Rulings, self.watch)
        self._editing.observe(self._edit_another, "value")

        self._tactic = controls.dropdown("Tactic", _TACTICS)
        menus = [] if fight.at_table else [self.watch(self._tactic)]
        self.main = [
            controls.box("rb-sides", self._hero.main, controls.box("rb-side", *self._counts)),
            self._hero.more,
            controls.fold("Change an enemy", self._editing, *self._editor.widgets),
            controls.box("rb-pairs", *menus, self._start, self._surprise, self._leader),
        ]
        self.extras = [self._switches.widget]
        self.load(fight)
        if tables:
            tables.follow(lambda: self.on_change())  # noqa: PLW0108 - a panel sets it later.

    def value(self) -> Setup:
        self._keep_the_edit()
        enemies = [
            replace(kind, leader=True) if place == self._leader.value and not number else kind
            for place, kind in enumerate(self._kinds)
            for number in range(self._counts[place].value)
        ]
        setup = Setup.of(
            self._hero.value(),
            enemies,
            self._switches.value(),
            self._tables.tables if self._tables else Tables(),
            self._start.value,
            self._surprise.value,
        )
        return replace(setup, at_table=self._at_table, tactic=self._tactic.value)

    def settings(self) -> dict[str, str]:
        """The editor shows one kind at a time, so each kind is summed up in its place."""
        kinds = zip(self._kinds, self._counts, strict=True)
        return (
            controls.readings(each for each in self._watched if each not in self._editors)
            | {f"Each {kind.name}": summary(kind) for kind, count in kinds if count.value}
            | (self._tables.settings if self._tables else {})
        )

    def load(self, fight: Setup) -> None:
        """Show a fight that a form such as this one could have made."""
        counts = Counter(replace(enemy, leader=False) for enemy in fight.enemies)
        if [kind for kind in self._kinds if kind in counts] != list(counts):
            names = {kind.name for kind in counts}
            spare = [kind for kind in (*self._kinds, *_KINDS) if kind.name not in names]
            self._kinds = [*counts, *spare][: len(_KINDS)]
        leader = next((replace(e, leader=False) for e in fight.enemies if e.leader), None)
        with self.one_change():
            self._hero.load(fight.hero)
            for slider, kind in zip(self._counts, self._kinds, strict=True):
                slider.value = counts.pop(kind, 0)
            self._leader.value = self._kinds.index(leader) if leader else None
            self._start.value, self._surprise.value = fight.band, fight.surprise
            self._tactic.value = "attack" if self._at_table else fight.tactic
            self._switches.load(fight.rulings)
            self._editor.load(self._kinds[self._editing.value])

    def _keep_the_edit(self) -> None:
        """Store what the editor holds, and name each kind's controls after it."""
        self._kinds[self._editing.value] = self._editor.value()
        for slider, kind in zip(self._counts, self._kinds, strict=True):
            slider.description = f"{kind.name} ({kind.rank.title()})"
        with self.unheard():
            controls.offer(self._editing, self._menu())
            controls.offer(self._leader, self._leaders())

    def _edit_another(self, _change: object) -> None:
        if not self._paused:
            with self.one_change():
                self._editor.load(self._kinds[self._editing.value])

    def _menu(self) -> list[tuple[str, int | None]]:
        return [(kind.name, place) for place, kind in enumerate(self._kinds)]

    def _leaders(self) -> list[tuple[str, int | None]]:
        return [("Nobody", None), *self._menu()]
