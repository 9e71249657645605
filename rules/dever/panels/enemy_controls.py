"""The controls that describe one Dever enemy."""

from dataclasses import replace
from typing import Any

from rules.core import errors
from rules.dever import Enemy
from rules.dever.bench import TOP_SKILL, TOP_STAMINA
from rules.dever.combatants import MAX_STAMINA, summary
from rules.widgets import controls
from rules.widgets.form import Form
from rules.widgets.rolled_score import RolledScore
from rules.widgets.saving.shared_setting import SharedSetting
from rules.widgets.search_picker import SearchPicker


class EnemyControls:
    """Its name and scores, and a search of the reader's own enemies to fill them in from."""

    def __init__(
        self,
        label: str,
        enemy: Enemy,
        form: Form[Any],
        own: SharedSetting[tuple[Enemy, ...]],
        *,
        at_table: bool,
    ) -> None:
        self._form, self._own, self._at_table = form, own, at_table
        self._search = SearchPicker(f"{label} from your list", self._pick)
        self._name = form.watch(controls.text(f"{label} name"))
        self._name.placeholder = "Optional"
        self._skill = form.watch(controls.slider(f"{label} SKILL", 1, 1, TOP_SKILL))
        self._stamina = RolledScore(
            form, f"{label} STAMINA", TOP_STAMINA, MAX_STAMINA, at_table=at_table
        )
        self._immune = form.watch(controls.checkbox(f"{label} is immune to your weapon"))
        self._renewal = controls.button("Use your list's scores", self._renew)
        scores = self._skill, self._stamina.widget, self._immune
        self.widget = controls.box("rb-side", self._search, self._name, *scores, self._renewal)
        self.controls = {self._name, *scores, *self._stamina.widget.children}
        self.latest = enemy
        """As it last stood, when nothing that was typed for it was refused."""
        self._relist()
        with form.quietly():
            self.load(enemy, enemy.name)
        own.changed.add(self._relist)

    def value(self, unnamed: str) -> Enemy:
        name = errors.name(self._name.description, self._name.value.strip() or unnamed)
        stamina, dice = self._stamina.read()
        self.latest = Enemy(self._skill.value, stamina, self._immune.value, name, stamina_dice=dice)
        self._compare()
        return self.latest

    def load(self, enemy: Enemy, unnamed: str = "") -> None:
        self._name.value = "" if enemy.name == unnamed else enemy.name
        controls.put(self._skill, enemy.skill)
        self._stamina.load(enemy.stamina, enemy.stamina_dice)
        self._immune.value = enemy.immune
        self.value(enemy.name)

    def _relist(self) -> None:
        self._listed = {each.name: each for each in self._own.value}
        self._search.offer({name: summary(each) for name, each in self._listed.items()})
        self._compare()

    @property
    def _saved(self) -> Enemy | None:
        return self._listed.get(self._name.value.strip())

    def _compare(self) -> None:
        """The sliders or the list may have changed since, and only the reader knows which holds."""
        controls.show(self._renewal, self._saved not in {None, self.latest})
        controls.show(self._name, self._at_table or self._name.value)

    def _pick(self, name: str) -> None:
        enemy = self._listed[name]
        if self.latest in {self._saved, replace(enemy, name=self.latest.name)}:  # Nothing is lost.
            self._take(enemy)
        else:
            words = f"{name} has replaced the scores that were set here."
            self._form.replace(words, lambda: self._take(enemy))

    def _renew(self) -> None:
        if saved := self._saved:
            words = "Your list's scores have replaced the ones that were set here."
            self._form.replace(words, lambda: self._take(saved))

    def _take(self, enemy: Enemy) -> None:
        with self._form.editing():
            self.load(enemy)
